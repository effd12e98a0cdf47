import { eachUntilFailure } from '@/lib/async/each-until-failure'
import { isRefusal } from '@/lib/bluesky/errors'
import type { Login } from '@/lib/bluesky/login'
import type { OpenPreparation } from '@/lib/bluesky/preparation'
import type { Context } from '@/lib/context'
import { type Content, type Part, partsOf } from '@/lib/contract/content'
import type { TargetError } from '@/lib/contract/post'
import { cardLinkOf } from '@/lib/core/card-link'
import { analyseText } from '@/lib/core/rich-text'
import { prepareCard } from './content/card'
import { prepareFile } from './content/files'
import { prepareNonce } from './content/nonce'
import { prepareMention, prepareQuote, prepareReply } from './content/references'
import { type AskAgainAt, Blocked, type Work } from './content/step'
import { prepareVideo } from './content/video'
import type { Delivery } from './delivery'

export type PreparationResult =
  | { state: 'ready' }
  | { state: 'working'; askAgainAt: Date }
  /** Shown at once and tried again until the due instant, when it fails the target. */
  | { state: 'blocked'; error: TargetError }

type Step = () => Promise<AskAgainAt>

const STEPS_AT_ONCE = 6

function stepsOf(work: Work, content: Content): Step[] {
  // By name, so that what several parts share is done once.
  const steps = new Map<string, Step>()
  const { replyTo } = content
  if (replyTo) steps.set('reply', () => prepareReply(work, replyTo))
  for (const [index, part] of partsOf<Part>(content).entries()) {
    const { quote, media = [] } = part
    if (quote) steps.set(quote, () => prepareQuote(work, quote))
    for (const { kind, value } of analyseText(part.text).spans) {
      if (kind === 'mention') steps.set(`@${value}`, () => prepareMention(work, value))
    }
    for (const { id, kind, captions = [] } of media) {
      steps.set(id, () => (kind === 'video' ? prepareVideo(work, id) : prepareFile(work, id)))
      for (const { mediaId } of captions) steps.set(mediaId, () => prepareFile(work, mediaId))
    }
    const link = cardLinkOf(part)
    if (link) steps.set(`card ${index}`, () => prepareCard(work, index, link))
  }
  return [...steps.values()]
}

/** Gives the earliest time at which a step wants to run again. */
async function runSteps(steps: Step[]): Promise<AskAgainAt> {
  const times = await eachUntilFailure(steps, STEPS_AT_ONCE, (step) => step())
  return times.toSorted((a, b) => Number(a) - Number(b))[0]
}

/** Adds to `done` what is missing. Trouble that may pass is thrown as a `BlueskyError`. */
export async function prepareContent(
  ctx: Context,
  login: Login,
  { target, account, content }: Delivery,
  done: OpenPreparation,
): Promise<PreparationResult> {
  const work = { ctx, login, target, done }
  try {
    const askAgainAt = (await runSteps(stepsOf(work, content))) ?? (await prepareNonce(work, account))
    return askAgainAt ? { state: 'working', askAgainAt } : { state: 'ready' }
  } catch (error) {
    if (isRefusal(error)) return { state: 'blocked', error: { code: 'rejected', message: error.message } }
    if (error instanceof Blocked)
      return { state: 'blocked', error: { code: error.code, message: error.message } }
    throw error
  }
}
