import type { Client, Post } from '@/lib/client'

/** Every page of a list. */
export async function allPosts(client: Client, filters: Parameters<Client['listPosts']>[0]): Promise<Post[]> {
  const posts: Post[] = []
  let cursor: string | undefined
  do {
    const page = await client.listPosts({ ...filters, limit: 500, cursor })
    posts.push(...page.posts)
    cursor = page.nextCursor ?? undefined
  } while (cursor)
  return posts
}
