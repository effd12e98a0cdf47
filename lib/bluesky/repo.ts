import { z } from 'zod'
import { BlueskyError, isRefusal } from './errors'
import { type Endpoint, xrpc } from './xrpc'

interface RecordAddress {
  collection: string
  rkey: string
}

export interface NewRecord extends RecordAddress {
  value: object
}

export const cidSchema = z.string().regex(/^[a-zA-Z0-9]{8,200}$/)
const writtenSchema = z.object({ cid: cidSchema })
const foundSchema = z.object({ uri: z.string(), cid: cidSchema, value: z.record(z.string(), z.unknown()) })
export type FoundRecord = z.infer<typeof foundSchema>

/**
 * Creates the records in one commit, all or none, and gives the first one's CID. It never overwrites.
 * Nothing is sent after `notAfter`, however long this process was held up.
 */
export async function createRecords(
  login: Endpoint & { did: string },
  records: [NewRecord, ...NewRecord[]],
  notAfter: number,
): Promise<string> {
  const timeLeft = notAfter - Date.now()
  if (timeLeft <= 0) throw new BlueskyError({ kind: 'unsent' }, 'The server was held up just before sending.')
  const signal = AbortSignal.timeout(timeLeft)

  if (records.length === 1) {
    const [{ collection, rkey, value }] = records
    const json = { repo: login.did, collection, rkey, record: value, swapRecord: null }
    return (await xrpc(login, 'com.atproto.repo.putRecord', { json, signal, answer: writtenSchema })).cid
  }
  const writes = records.map((record) => ({ $type: 'com.atproto.repo.applyWrites#create', ...record }))
  const { results } = await xrpc(login, 'com.atproto.repo.applyWrites', {
    json: { repo: login.did, writes },
    signal,
    answer: z.object({ results: z.tuple([writtenSchema], z.unknown()) }),
  })
  return results[0].cid
}

/** Null only when the PDS says that there is no such record. Records are public, so this needs no login. */
export async function readRecord(
  pds: Endpoint,
  did: string,
  { collection, rkey }: RecordAddress,
): Promise<FoundRecord | null> {
  try {
    return await xrpc(pds, 'com.atproto.repo.getRecord', {
      params: { repo: did, collection, rkey },
      answer: foundSchema,
    })
  } catch (error) {
    if (isRefusal(error, 'RecordNotFound')) return null
    throw error
  }
}
