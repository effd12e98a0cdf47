import { memo, type ReactNode } from 'react'
import { AccountPicker } from '@/components/posts/account-picker'
import { Button } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { useAccounts } from '@/lib/web/workspace'
import { useComposer } from './composer-context'
import type { Settings } from './model/composition'
import { chooseAccounts } from './model/defaults'
import { browserLanguage } from './options/languages'
import { submitLabel } from './timing/timing'
import { TimingFields } from './timing/timing-fields'

interface PublishPanelProps {
  settings: Settings
  submitting: boolean
  failure: ReactNode
  onSubmit: () => void
}

export function PublishPanel({ settings, submitting, failure, onSubmit }: PublishPanelProps): ReactNode {
  const modifier = /Mac|iP/.test(navigator.platform) ? '⌘' : 'Ctrl'
  return (
    <Card className="flex flex-col gap-5 p-4 md:sticky md:top-6">
      <WhereAndWhen settings={settings} />
      <div className="flex flex-col gap-2">
        {failure}
        <Button
          variant="primary"
          loading={submitting}
          // By the second half of a double click, the next draft may be on screen.
          onClick={({ detail: clicks }) => clicks < 2 && onSubmit()}
          aria-keyshortcuts="Control+Enter Meta+Enter"
        >
          {submitLabel(settings)}
        </Button>
        <p aria-hidden className="pointer-coarse:hidden text-center text-muted text-xs max-md:hidden">
          or press {modifier} + Enter
        </p>
      </div>
    </Card>
  )
}

const WhereAndWhen = memo(function WhereAndWhen({ settings }: { settings: Settings }): ReactNode {
  const { edit } = useComposer()
  const accounts = useAccounts()
  return (
    <>
      <div className="flex flex-col gap-2">
        <h2 className="font-semibold text-sm">Post to</h2>
        <AccountPicker
          value={settings.accountIds}
          onChange={(accountIds) => edit(chooseAccounts(accounts, accountIds, browserLanguage()))}
        />
      </div>
      <TimingFields settings={settings} />
    </>
  )
})
