import { and, eq, gt, inArray, isNull, lt, lte, max, min, type SQL } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { DAY } from '@/lib/core/durations'
import { alerts } from '@/lib/db/schema/alerts'
import { members } from '@/lib/db/schema/projects'
import { users } from '@/lib/db/schema/users'
import { untilNoRows } from '@/lib/db/until-no-rows'
import { getProject } from '../projects/get'
import { sendMail } from './mail'
import { type Section, writeMessage } from './message'
import { lookAgainSoon } from './queue'
import { raiseLoginAlerts } from './raise'
import { type Backlog, SAME_CAUSE_MS, timingOf } from './timing'

const KEPT_MS = 7 * DAY
const SHOWN_OF_A_KIND = 20
const BATCH_SIZE = 500

/** Sends each project whose alerts are due one message. One that cannot be sent is tried on the next run. */
export async function sendDueAlerts(ctx: Context): Promise<void> {
  if (!ctx.config.smtpUrl) return
  await raiseLoginAlerts(ctx)
  const now = new Date()
  for (const [projectId, backlogs] of await findBacklogs(ctx, now)) {
    const timing = timingOf(backlogs, now)
    if (timing === 'gather') await lookAgainSoon(ctx, ctx.db)
    if (timing !== 'send') continue
    const newest = new Date(Math.max(...backlogs.map((backlog) => backlog.newest.getTime())))
    const unsent = and(eq(alerts.projectId, projectId), isNull(alerts.sentAt), lte(alerts.createdAt, newest))
    await sendToProject(ctx, projectId, unsent).catch((error) => {
      ctx.log.error({ err: error, projectId }, 'An alert could not be sent by email')
    })
  }
  const old = batchOf(ctx, lt(alerts.createdAt, new Date(+now - KEPT_MS)))
  await ctx.db.delete(alerts).where(old)
}

async function findBacklogs(ctx: Context, now: Date): Promise<Map<string, Backlog[]>> {
  const { projectId, cause, createdAt, sentAt } = alerts
  const unsent = await ctx.db
    .select({ projectId, cause, oldest: min(createdAt), newest: max(createdAt) })
    .from(alerts)
    .where(isNull(sentAt))
    .groupBy(projectId, cause)
  const recent = await ctx.db
    .selectDistinct({ projectId, cause })
    .from(alerts)
    .where(gt(sentAt, new Date(+now - SAME_CAUSE_MS)))
  const told = new Set(recent.map((row) => row.projectId + row.cause))
  const backlogs = unsent.map((row) => ({
    projectId: row.projectId,
    oldest: row.oldest ?? now,
    newest: row.newest ?? now,
    told: told.has(row.projectId + row.cause),
  }))
  return Map.groupBy(backlogs, (backlog) => backlog.projectId)
}

async function sendToProject(ctx: Context, projectId: string, unsent: SQL | undefined): Promise<void> {
  const to = await findRecipients(ctx, projectId)
  if (to.length > 0) {
    const project = await getProject(ctx, projectId)
    await sendMail(ctx, {
      to,
      ...writeMessage(ctx.config.publicUrl, project, await readSections(ctx, unsent)),
    })
  }
  const sentAt = new Date()
  await untilNoRows(() =>
    ctx.db.update(alerts).set({ sentAt }).where(batchOf(ctx, unsent)).returning({ id: alerts.id }),
  )
}

async function findRecipients(ctx: Context, projectId: string): Promise<string[]> {
  const subscribed = await ctx.db
    .select({ email: users.email })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .where(and(eq(members.projectId, projectId), eq(members.emailAlerts, true)))
  return [...new Set([subscribed.map(({ email }) => email), ctx.config.alertEmail ?? []].flat())]
}

async function readSections(ctx: Context, unsent: SQL | undefined): Promise<Section[]> {
  const sections: Section[] = []
  for (const kind of alerts.kind.enumValues) {
    const ofKind = and(unsent, eq(alerts.kind, kind))
    const shown = await ctx.db.select().from(alerts).where(ofKind).orderBy(alerts.id).limit(SHOWN_OF_A_KIND)
    if (shown.length > 0) sections.push({ kind, shown, count: await ctx.db.$count(alerts, ofKind) })
  }
  return sections
}

function batchOf(ctx: Context, condition: SQL | undefined): SQL {
  return inArray(alerts.id, ctx.db.select({ id: alerts.id }).from(alerts).where(condition).limit(BATCH_SIZE))
}
