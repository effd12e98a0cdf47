import { expect } from 'vitest'
import type { Post, Target } from '@/lib/client'
import type { TargetError } from '@/lib/contract/post'
import { eventually } from './eventually'
import type { ConnectedAccount, TestProject } from './tidings/project'
import { unitsUsed } from './usage'

// Each of these is about an account that has been given this one post.

export async function expectPublishedOnce(
  project: TestProject,
  account: ConnectedAccount,
  post: Post,
): Promise<Target> {
  const target = targetOf(await project.settled(post), account)
  expect(target).toMatchObject({ status: 'published', error: null })
  expect(await account.posts()).toMatchObject([
    { uri: target.uri, cid: target.cid, value: { text: post.text } },
  ])
  expect(await unitsUsed(project, account)).toBe(1)
  return target
}

export async function expectNeverPublished(
  project: TestProject,
  account: ConnectedAccount,
  post: Post,
  code: TargetError['code'],
): Promise<Target> {
  const target = targetOf(await project.settled(post), account)
  expect(target).toMatchObject({ status: 'failed', cid: null, publishedAt: null, error: { code } })
  expect(await account.posts()).toEqual([])
  expect(await unitsUsed(project, account)).toBe(0)
  return target
}

/** Waits until the post's first target is pending for this reason. */
export function waitingFor({ client }: TestProject, post: Post, code: TargetError['code']): Promise<Target> {
  return eventually(async () => {
    const [target] = (await client.getPost({ postId: post.id })).post.targets
    expect(target).toMatchObject({ status: 'pending', error: { code } })
    return target ?? false
  })
}

export function targetOf(post: Post, account: { id: string }): Target {
  const target = post.targets.find(({ accountId }) => accountId === account.id)
  if (!target) throw new Error(`${post.id} has no target for ${account.id}.`)
  return target
}
