import type { Operation } from '@/lib/contract/operation'

export const INTRODUCTION = [
  'Send an API key as `Authorization: Bearer <key>`. A key belongs to one project, and the ids of other projects answer 404.',
  'Give each post an `idempotencyKey` that names it, and send the request as often as you need: it is published once. Poll `GET /posts/{postId}` while any target is `pending`.',
  'Instants are RFC 3339, with `Z` or an offset. Unknown fields are refused. Errors are `application/problem+json`, with a stable `code`.',
].join('\n\n')

/** In the order that readers see. An operation belongs to the last one whose pattern matches its path. */
const sections = [
  { name: 'Posts', path: /^\/(post|calendar)/, description: 'A post has one target for each account.' },
  { name: 'Media', path: /^\/(media|cards)/, description: 'Images, video, captions and link cards.' },
  { name: 'Accounts', path: /^\/accounts/, description: 'The Bluesky accounts that posts go to.' },
  { name: 'Follow-ups', path: /repost|follow-ups/, description: 'Reposts and deletions, now or later.' },
  { name: 'Planning', path: /slots|series|occurrences/, description: 'Weekly slots and repeating posts.' },
  { name: 'Drafts', path: /^\/drafts/, description: 'Posts that are still being written.' },
  { name: 'Spreadsheets', path: /^\/(imports|exports)/, description: 'Import CSV or XLSX, and export CSV.' },
  { name: 'Webhooks', path: /^\/webhooks/, description: 'Signed requests that tell your server of events.' },
  { name: 'Project', path: /^\/(project|usage|keys)/, description: 'Settings, pause, usage and API keys.' },
  { name: 'Team', path: /^\/(member|invitations)/, description: 'Members, their roles, and invitations.' },
]
const lastSection = { name: 'Server', description: 'Setup, logins and this document.' }

export const tags = [...sections, lastSection]

export function tagOf(operation: Operation): string {
  return (sections.findLast(({ path }) => path.test(operation.path)) ?? lastSection).name
}

export const whoMayCall: Record<Operation['access'], string> = {
  public: 'Needs no key.',
  user: 'For a signed-in person. API keys are refused.',
  read: 'For any key, and any member.',
  write: 'For a key that can write, editors and owners.',
  manage: 'For a key that can write, and owners.',
  own: 'For a signed-in owner. API keys are refused.',
}
