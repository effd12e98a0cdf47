import { and, eq, isNull, sql } from 'drizzle-orm'
import { paced } from '@/lib/async/pacing'
import { repeat } from '@/lib/async/repeat'
import type { Context } from '@/lib/context'
import type { Import, ImportColumn, ImportInput } from '@/lib/contract/imports'
import { Problem } from '@/lib/contract/problems'
import { fromNow, SECOND } from '@/lib/core/durations'
import { newId } from '@/lib/core/ids'
import type { Transaction } from '@/lib/db/database'
import { imports } from '@/lib/db/schema/imports'
import type { Actor } from '../actor'
import { findTakenByPosts, lockSlots } from '../slots/taken'
import type { Entry } from './entry'
import { getImport } from './get'
import { type Prepared, prepareBatch } from './prepare'
import type { SlotDealer } from './slot-dealer'
import { storeBatch } from './store'

/** Few enough that a transaction never holds up a post that is due. */
const TARGETS_IN_BATCH = 25
/** A replacement takes about as long as this many new targets. */
const COST_OF_REPLACING = 8
const SIGN_OF_LIFE = 10 * SECOND

interface Work {
  entries: Entry[]
  columns: ImportColumn[]
  dealer: SlotDealer
}

/** What one import carries from batch to batch. */
export interface Writing extends Work {
  ctx: Context
  actor: Actor
  importId: string
  /** The upload that each URL has become, so that a file in many rows is fetched once. */
  mediaIds: Map<string, string>
}

/** Each batch is committed whole, so an import that is cut off is finished by sending its file again. */
export async function writeImport(
  ctx: Context,
  actor: Actor,
  work: Work,
  { name, reference }: ImportInput,
): Promise<Import> {
  const { projectId, author } = actor
  const id = newId('imp')
  await ctx.db.insert(imports).values({
    id,
    projectId,
    author,
    name,
    reference,
    total: work.entries.length,
    aliveUntil: fromNow(SIGN_OF_LIFE),
  })
  const aliveFor = async (time: number): Promise<unknown> =>
    ctx.db
      .update(imports)
      .set({ aliveUntil: fromNow(time) })
      .where(eq(imports.id, id))
  const stopSigning = repeat(ctx.log, 'renewing an import', SIGN_OF_LIFE / 4, () => aliveFor(SIGN_OF_LIFE))

  const writing = { ...work, ctx, actor, importId: id, mediaIds: new Map() }
  try {
    for await (const batch of paced(evenBatches(work.entries))) await writeBatch(writing, batch)
  } finally {
    await stopSigning()
    await aliveFor(0)
  }
  return getImport(ctx, actor, id)
}

function* evenBatches(entries: Entry[]): Generator<Entry[]> {
  let batch: Entry[] = []
  let cost = 0
  for (const entry of entries) {
    batch.push(entry)
    cost += Math.max(entry.accountIds.length, 1) + (entry.earlier ? COST_OF_REPLACING : 0)
    if (cost < TARGETS_IN_BATCH && entry !== entries.at(-1)) continue
    yield batch
    batch = []
    cost = 0
  }
}

async function writeBatch(writing: Writing, batch: Entry[]): Promise<void> {
  const { ctx, importId, dealer } = writing
  if (ctx.stopping.aborted)
    throw new Problem('unavailable', 'The server is stopping. Send the file again to import the rest.')
  const prepared = await prepareBatch(writing, batch)
  const displaced = await ctx.db.transaction(async (tx) => {
    const displaced = await findDisplaced(tx, prepared)
    await countProgress(tx, importId, batch.length - displaced.length)
    await storeBatch(
      tx,
      writing,
      prepared.filter(({ entry }) => !displaced.includes(entry)),
    )
    return displaced
  })
  if (displaced.length === 0) return
  for (const entry of displaced) await dealer.deal(entry)
  await writeBatch(writing, displaced)
}

/** The rows whose slots somebody has taken since they were dealt. The others' slots are ours until we commit. */
async function findDisplaced(tx: Transaction, prepared: Prepared[]): Promise<Entry[]> {
  const slotted = prepared.flatMap(({ entry }) =>
    entry.needsSlot && entry.publishAt ? { entry, at: +entry.publishAt } : [],
  )
  if (slotted.length === 0) return []
  const accountIds = [...new Set(slotted.flatMap(({ entry }) => entry.accountIds))]
  const times = slotted.map(({ at }) => at)
  await lockSlots(tx, accountIds)
  const taken = await findTakenByPosts(tx, accountIds, {
    from: new Date(Math.min(...times)),
    to: new Date(Math.max(...times) + 1),
  })
  return slotted.filter(({ entry, at }) => !taken.isFree(entry.accountIds, at)).map(({ entry }) => entry)
}

/** It competes with an undo for the import's row, so nothing is added once that has begun. */
async function countProgress(tx: Transaction, importId: string, rows: number): Promise<void> {
  const counted = await tx
    .update(imports)
    .set({ done: sql`${imports.done} + ${rows}` })
    .where(and(eq(imports.id, importId), isNull(imports.undoneAt)))
    .returning({ id: imports.id })
  if (counted.length === 0) throw new Problem('conflict', 'The import was undone while it was running.')
}
