import { and, desc, eq, lt } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Import, ListImportsInput } from '@/lib/contract/imports'
import { notFound } from '@/lib/contract/problems'
import { type ImportRecord, imports } from '@/lib/db/schema/imports'
import type { Actor } from '../actor'
import { pageOf } from '../paging'

export async function getImport(ctx: Context, actor: Actor, importId: string): Promise<Import> {
  const [record] = await ctx.db
    .select()
    .from(imports)
    .where(and(eq(imports.id, importId), eq(imports.projectId, actor.projectId)))
  if (!record) throw notFound('import', importId)
  return toImport(record)
}

export async function listImports(
  ctx: Context,
  actor: Actor,
  { reference, limit, cursor }: ListImportsInput,
): Promise<{ imports: Import[]; nextCursor: string | null }> {
  const found = await ctx.db
    .select()
    .from(imports)
    .where(
      and(
        eq(imports.projectId, actor.projectId),
        reference ? eq(imports.reference, reference) : undefined,
        cursor ? lt(imports.id, cursor) : undefined,
      ),
    )
    .orderBy(desc(imports.id))
    .limit(limit + 1)
  const { items, nextCursor } = pageOf(found, limit, ({ id }) => id)
  return { imports: items.map(toImport), nextCursor }
}

function toImport(record: ImportRecord): Import {
  const { id, name, total, done, author, createdAt } = record
  return { id, name, status: statusOf(record), total, done, author, createdAt: createdAt.toISOString() }
}

function statusOf({ undoneAt, done, total, aliveUntil }: ImportRecord): Import['status'] {
  if (undoneAt) return 'undone'
  if (done === total) return 'finished'
  return aliveUntil > new Date() ? 'running' : 'interrupted'
}
