import { memo, type ReactNode } from 'react'
import { useHandleOf } from '@/components/posts/account-avatar'
import { isSeriesId } from '@/components/posts/post-rules'
import { Banner } from '@/components/ui/banner'
import { Button } from '@/components/ui/button'
import { Link } from '@/components/ui/link'
import { isRefused } from '@/lib/contract/problems'
import { formatList } from '@/lib/core/format'
import { useAccounts } from '@/lib/web/workspace'
import { useComposer } from './composer-context'
import type { SessionState } from './draft/session'
import type { Settings } from './model/composition'
import { changeSettings } from './model/edits'
import { describeProblem } from './submit-failure'

interface NoticesProps {
  settings: Settings
  saveFailure: SessionState['saveFailure']
}

export const Notices = memo(function Notices({ settings, saveFailure }: NoticesProps): ReactNode {
  const { replaces, accountIds } = settings
  const { edit } = useComposer()
  const handleOf = useHandleOf()
  const accounts = useAccounts()
  const gone = accountIds.filter((accountId) => !accounts.some(({ id }) => id === accountId))

  const change = (label: string, to: Partial<Settings>): ReactNode => (
    <Button size="sm" onClick={() => edit(changeSettings(to))}>
      {label}
    </Button>
  )
  return (
    <>
      {isRefused(saveFailure) && (
        <Banner tone="warning">
          The draft cannot be saved to the project yet. {describeProblem(saveFailure)}
        </Banner>
      )}
      {replaces && (
        <Banner tone="info" action={change('Make it a new post', { replaces: undefined })}>
          {isSeriesId(replaces) ? (
            'Your changes apply to the posts still to come.'
          ) : (
            <>
              This will replace{' '}
              <Link href={`/posts/${encodeURIComponent(replaces)}`} className="link">
                the original
              </Link>
              , which stays as it is until then.
            </>
          )}
        </Banner>
      )}
      {gone.length > 0 && (
        <Banner
          tone="warning"
          action={change('Leave out', { accountIds: accountIds.filter((id) => !gone.includes(id)) })}
        >
          No longer connected: {formatList(gone.map(handleOf))}.
        </Banner>
      )}
    </>
  )
})
