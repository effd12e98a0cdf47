import type { Post } from '@/lib/client'
import { partsOf } from '@/lib/contract/content'
import type { PostStatus } from '@/lib/contract/post'
import { allAccounts, findAccountIds } from './accounts'
import { describePost, handleOf, shortText } from './describe'
import type { Session } from './session'
import { table } from './terminal'

interface ListOptions {
  account?: string[]
  status?: PostStatus[]
  from?: string
  to?: string
  search?: string
  limit: number
  cursor?: string
}

export async function list({ client, print }: Session, options: ListOptions): Promise<void> {
  const { account = [], search, status, from, to, limit, cursor } = options
  const accounts = await allAccounts(client)
  const accountId = findAccountIds(accounts, account)
  const page = await client.listPosts({ accountId, q: search, status, from, to, limit, cursor })
  const toRow = (post: Post): string[] => [
    post.id,
    post.status,
    post.dueAt,
    post.targets.map((target) => handleOf(target, accounts)).join(','),
    shortText(post.text),
  ]
  await print(page, () => {
    if (page.posts.length === 0) return ['No posts.']
    const lines = table(['ID', 'STATUS', 'DUE', 'ACCOUNTS', 'TEXT'], page.posts.map(toRow))
    return page.nextCursor ? [...lines, `For more, add --cursor ${page.nextCursor}`] : lines
  })
}

export async function show({ client, print }: Session, postId: string): Promise<void> {
  const { post } = await client.getPost({ postId })
  const { attempts } = await client.listAttempts({ postId })
  await print({ post, attempts }, async () => {
    const accounts = await allAccounts(client)
    const handles = new Map(post.targets.map((target) => [target.id, handleOf(target, accounts)]))
    const log = attempts.map(({ at, targetId, message }) => [at, handles.get(targetId) ?? targetId, message])
    return [
      ...describePost(post, accounts),
      `  by ${post.author.name}${post.idempotencyKey ? `, with the key ${post.idempotencyKey}` : ''}`,
      ...partsOf<{ text: string }>(post).flatMap(({ text }) => ['', text]),
      ...(log.length > 0 ? ['', ...table(['AT', 'ACCOUNT', 'ATTEMPT'], log)] : []),
    ]
  })
}
