import type { Bench } from './topic'

const SMALL = {
  accounts: 3,
  publishedPosts: 100,
  waitingPosts: 20,
  /** Of those that wait, how many fell due during a pause. */
  heldPosts: 5,
  /** How far ahead one account's slots are all taken. */
  queuedDays: 2,
  drafts: 20,
  series: 5,
  /** Of the published posts, how many came from the oldest series. */
  seriesPosts: 20,
  followUps: 10,
  webhooks: 1,
  deliveries: 50,
  media: 20,
  members: 3,
  importedRows: 50,
  /** The rows of a file that is imported and undone. */
  fileRows: 100,
  threadParts: 2,
}
export type ProjectSize = typeof SMALL

/** Series and webhooks stay just below their limits, so that more can be made. */
const LARGE: ProjectSize = {
  accounts: 50,
  publishedPosts: 80_000,
  waitingPosts: 16_000,
  heldPosts: 2000,
  queuedDays: 365,
  drafts: 5000,
  series: 180,
  seriesPosts: 5000,
  followUps: 10_000,
  webhooks: 15,
  deliveries: 20_000,
  media: 2000,
  members: 100,
  importedRows: 10_000,
  fileRows: 1000,
  threadParts: 25,
}

export function projectSizes({ size }: Bench): { small: ProjectSize; large: ProjectSize } {
  return { small: SMALL, large: size(LARGE, SMALL) }
}

export function longThread({ threadParts }: ProjectSize): { text: string; thread: { text: string }[] } {
  const thread = Array.from({ length: threadParts - 1 }, (_, part) => ({
    text: `Step ${part + 1}: fold and rest.`,
  }))
  return { text: 'How the rye is made', thread }
}
