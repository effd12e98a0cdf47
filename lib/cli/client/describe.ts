import type { Account, Post, Target } from '@/lib/client'
import { excerpt } from '@/lib/core/excerpt'

const EXCERPT_LENGTH = 60

export function describePost(post: Post, accounts: Account[]): string[] {
  const due = post.publishAt ? `, due ${post.publishAt}` : ''
  const replaced = post.replacedBy ? `, replaced by ${post.replacedBy}` : ''
  return [
    `${post.id} ${post.status}${due}${replaced}`,
    ...post.targets.map((target) => `  ${handleOf(target, accounts)}: ${describeTarget(target)}`),
  ]
}

function describeTarget({ status, url, error }: Target): string {
  return error ? `${status} (${error.code}) ${error.message}` : `${status} ${url}`
}

export function handleOf({ accountId }: { accountId: string }, accounts: Account[]): string {
  return accounts.find(({ id }) => id === accountId)?.handle ?? accountId
}

export function shortText(text: string): string {
  return excerpt(text, EXCERPT_LENGTH)
}
