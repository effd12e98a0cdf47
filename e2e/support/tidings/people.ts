import { randomUUID } from 'node:crypto'
import { encode } from 'next-auth/jwt'
import { type Client, type ClientOptions, createClient } from '@/lib/client'
import type { Role } from '@/lib/contract/projects'
import { fromNow, HOUR } from '@/lib/core/durations'
import { newId } from '@/lib/core/ids'
import { members } from '@/lib/db/schema/projects'
import { logins } from '@/lib/db/schema/users'
import { cookieSettings } from '@/lib/http/cookie-login'
import { createUser } from '@/lib/services/users/create'
import { hashPassword } from '@/lib/services/users/passwords'
import type { Tidings } from './in-process'

export const PASSWORD = 'tidings-on-time'

/** Someone who is signed in, on a Tidings that has no pages to sign in with. */
export interface Person {
  id: string
  email: string
  /** Calls the API with their cookie, in this project. */
  clientIn(projectId?: string, send?: ClientOptions['fetch']): Client
}

let passwordHash: Promise<string> | undefined

export async function addPerson(
  tidings: Tidings,
  membership?: { projectId: string; role: Role },
): Promise<Person> {
  const { ctx, url: baseUrl } = tidings
  passwordHash ??= hashPassword(PASSWORD)
  const user = await createUser(ctx.db, {
    email: newEmail(membership?.role),
    passwordHash: await passwordHash,
  })
  if (membership) await ctx.db.insert(members).values({ ...membership, userId: user.id })

  const { cookieName, cookieSecret } = cookieSettings(ctx)
  const token = { loginId: await addLogin(tidings, user.id) }
  const cookie = `${cookieName}=${await encode({ token, secret: cookieSecret, salt: cookieName })}`
  return {
    ...user,
    clientIn: (projectId, send = fetch) =>
      createClient({
        baseUrl,
        projectId,
        retries: 0,
        fetch: (url, init) => send(url, { ...init, headers: { ...init.headers, cookie } }),
      }),
  }
}

export async function addLogin({ ctx }: Tidings, userId: string): Promise<string> {
  const id = newId('lgn')
  await ctx.db.insert(logins).values({ id, userId, userAgent: 'Tests', expiresAt: fromNow(HOUR) })
  return id
}

export function newEmail(name = 'member'): string {
  return `${name}-${randomUUID().slice(0, 8)}@example.com`
}

export function tokenOf(link: string): string {
  return new URL(link).searchParams.get('token') ?? ''
}
