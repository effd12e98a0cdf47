import type { ReactNode } from 'react'
import { DAY, HOUR, MINUTE, SECOND } from '@/lib/core/durations'
import { formatDuration } from '@/lib/web/time'

const USUAL_SECONDS = [5 * MINUTE, 15 * MINUTE, HOUR, 6 * HOUR, DAY, 7 * DAY].map((ms) => ms / SECOND)

export function formatLateness(seconds: number): string {
  return formatDuration(seconds * SECOND)
}

/** The usual lateness limits, and one that was set through the API. */
export function LatenessOptions({ including }: { including: number | undefined }): ReactNode {
  const limits = new Set(including ? [...USUAL_SECONDS, including] : USUAL_SECONDS)
  return [...limits]
    .sort((a, b) => a - b)
    .map((seconds) => (
      <option key={seconds} value={seconds}>
        {formatLateness(seconds)}
      </option>
    ))
}
