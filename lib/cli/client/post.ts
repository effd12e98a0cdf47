import { isUtf8 } from 'node:buffer'
import { buffer } from 'node:stream/consumers'
import type { Client } from '@/lib/client'
import type { ContentInput } from '@/lib/contract/content'
import { isRefused } from '@/lib/contract/problems'
import { OperatorError } from '@/lib/operator-error'
import { allAccounts, findAccountIds } from './accounts'
import { openFile } from './files'
import { boundedWait, reportOutcome } from './outcome'
import type { Session } from './session'
import { note, withProgress } from './terminal'

interface PostOptions {
  account: string[]
  at?: string
  key?: string
  media?: string[]
  alt?: string[]
  thread?: string[]
  link?: string | false
  quote?: string
  replyTo?: string
  lang?: string[]
  label?: ContentInput['labels']
  wait?: boolean
}

export async function post(session: Session, typed: string | undefined, options: PostOptions): Promise<void> {
  const { client } = session
  const text = await readText(typed)
  const accounts = await allAccounts(client)
  const idempotencyKey = options.key ?? crypto.randomUUID()
  const input = {
    accountIds: findAccountIds(accounts, options.account),
    idempotencyKey,
    text,
    media: await uploadMedia(client, options),
    thread: options.thread?.map((part) => ({ text: part, link: options.link === false ? null : undefined })),
    link: options.link === false ? null : options.link,
    quote: options.quote,
    replyTo: options.replyTo,
    langs: options.lang,
    labels: options.label,
    ...(options.at === 'next-slot' ? { slot: 'next' as const } : { publishAt: options.at }),
  }
  try {
    await reportOutcome(session, client.createPost(input, boundedWait), { accounts, wait: options.wait })
  } catch (error) {
    if (!isRefused(error))
      note(`The post may have been made. It is safe to run this again with --key ${idempotencyKey}`)
    throw error
  }
}

async function readText(typed: string | undefined): Promise<string> {
  if (typed !== undefined && typed !== '-') return typed
  if (typed === undefined && process.stdin.isTTY) return ''
  const bytes = await buffer(process.stdin)
  if (!isUtf8(bytes)) throw new OperatorError('Standard input is not UTF-8 text. Save it as UTF-8.')
  return new TextDecoder().decode(bytes).replaceAll('\r\n', '\n').trimEnd()
}

async function uploadMedia(
  client: Client,
  { media = [], alt = [] }: PostOptions,
): Promise<ContentInput['media']> {
  if (alt.length > media.length) throw new OperatorError('There are more --alt texts than --media files.')
  const attached: NonNullable<ContentInput['media']> = []
  for (const [index, source] of media.entries()) {
    const place = /^https?:\/\//.test(source) ? { url: source } : { id: await upload(client, source) }
    attached.push({ ...place, alt: alt[index] })
  }
  return attached.length > 0 ? attached : undefined
}

async function upload(client: Client, path: string): Promise<string> {
  const file = await openFile(path)
  const megabytes = (file.size / 1e6).toFixed(1)
  const { media } = await withProgress(
    client.uploadMedia({ file }),
    () => `Uploading ${path}, ${megabytes} MB`,
  )
  return media.id
}
