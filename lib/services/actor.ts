import type { AccessLevel } from '@/lib/contract/operation'
import type { Author } from '@/lib/contract/post'

/** On whose behalf a service acts. Every query that it makes is bound to this project. */
export interface Actor {
  projectId: string
  access: AccessLevel
  author: Author
}

export interface SignedInUser {
  id: string
  email: string
  loginId: string
}
