import type { ReactNode } from 'react'
import type { Usage } from '@/lib/contract/usage'
import { countOf, formatNumber } from '@/lib/core/format'
import { formatDate } from '@/lib/web/time'
import { NO_USAGE, sumUsage } from './usage-sums'

/** With a time and no offset, a date is read in the user's zone and so keeps its day when it is shown. */
function formatDay(day: string | undefined): string {
  return formatDate(`${day}T12:00`)
}

export function UsageChart({ usage, days }: { usage: Usage; days: string[] }): ReactNode {
  const byDay = sumUsage(usage.rows, 'day')
  // An even top gives the middle line a whole number.
  const top = 2 * Math.ceil(Math.max(...[...byDay.values()].map(({ total }) => total)) / 2)
  const heightOf = (count: number): { height: string } => ({ height: `${(100 * count) / top}%` })

  return (
    <>
      <dl className="flex gap-10">
        <Total label="Total" value={usage.total} />
        <Total label="Posts" value={usage.posts} swatch="bg-accent" />
        <Total label="Reposts" value={usage.reposts} swatch="bg-sun" />
      </dl>
      <div className="mt-8 grid grid-cols-[auto_1fr] gap-x-3 gap-y-2 text-muted text-xs tabular-nums">
        <div aria-hidden className="-my-2 flex flex-col items-end justify-between">
          <span>{formatNumber(top)}</span>
          <span>{formatNumber(top / 2)}</span>
          <span>0</span>
        </div>
        <ol
          aria-label="Usage by day"
          className="relative flex h-44 border-y before:absolute before:inset-x-0 before:top-1/2 before:border-t"
        >
          {days.map((day) => {
            const { posts, reposts } = byDay.get(day) ?? NO_USAGE
            const summary = `${formatDay(day)}: ${countOf(posts, 'post')}, ${countOf(reposts, 'repost')}`
            return (
              <li
                key={day}
                title={summary}
                className="relative flex flex-1 flex-col items-center justify-end *:w-7/10 *:max-w-10 hover:bg-subtle"
              >
                <span className="bg-sun" style={heightOf(reposts)} />
                <span className="bg-accent" style={heightOf(posts)}>
                  <span className="sr-only">{summary}</span>
                </span>
              </li>
            )
          })}
        </ol>
        <div aria-hidden className="col-start-2 flex justify-between">
          <span>{formatDay(days[0])}</span>
          <span>{formatDay(days.at(-1))}</span>
        </div>
      </div>
    </>
  )
}

function Total({ label, value, swatch }: { label: string; value: number; swatch?: string }): ReactNode {
  return (
    <div>
      <dt className="flex items-center gap-1.5 text-muted text-sm">
        {swatch && <span className={`size-2.5 rounded-xs ${swatch}`} />}
        {label}
      </dt>
      <dd className="font-display font-semibold text-3xl">{formatNumber(value)}</dd>
    </div>
  )
}
