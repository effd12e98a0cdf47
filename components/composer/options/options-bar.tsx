import { Globe, Hourglass, type LucideIcon, MessageCircle, Reply, ShieldAlert } from 'lucide-react'
import { memo, type ReactNode, useState } from 'react'
import { formatLateness } from '@/components/posts/lateness'
import { Button } from '@/components/ui/button'
import { Switch } from '@/components/ui/choice'
import { Popover } from '@/components/ui/popover'
import { useComposer } from '../composer-context'
import { AddressDialog } from '../embeds/address-dialog'
import type { Settings } from '../model/composition'
import { changeSettings } from '../model/edits'
import { LabelsField, labelNames } from './labels-field'
import { languageName } from './languages'
import { LanguagesField } from './languages-field'
import { LatenessField } from './lateness-field'
import { audienceOf, ReplyGateField } from './reply-gate-field'

const replySummaries = { everybody: 'Anyone can reply', some: 'Some can reply', nobody: 'No replies' }
const chip = { size: 'sm', variant: 'ghost', className: 'max-w-full px-2!' } as const

/** Each button says what is set, so that nothing about the post is hidden behind it. */
export const OptionsBar = memo(function OptionsBar({ settings }: { settings: Settings }): ReactNode {
  const { replyTo, langs, labels, replyGate, allowQuotes = true, maxDelaySeconds } = settings
  const { edit } = useComposer()
  const [isAskingReply, setIsAskingReply] = useState(false)
  const set = (change: Partial<Settings>): void => edit(changeSettings(change))

  return (
    <div className="flex flex-wrap gap-x-1 border-t px-1.5 py-2 sm:px-3">
      <Option icon={Globe} name="Language" summary={langs?.map(languageName).join(', ')}>
        <LanguagesField value={langs} onChange={(to) => set({ langs: to })} />
      </Option>
      <Option
        icon={MessageCircle}
        name="Replies and quotes"
        summary={
          (replyTo ? 'Replies as the thread allows' : replySummaries[audienceOf(replyGate)]) +
          (allowQuotes ? '' : ', no quotes')
        }
      >
        {!replyTo && <ReplyGateField value={replyGate} onChange={(to) => set({ replyGate: to })} />}
        <Switch
          label="Allow quotes"
          checked={allowQuotes}
          onChange={(to) => set({ allowQuotes: to ? undefined : false })}
        />
      </Option>
      <Option icon={ShieldAlert} name="Labels" summary={labels?.map((label) => labelNames[label]).join(', ')}>
        <LabelsField value={labels} onChange={(to) => set({ labels: to })} />
      </Option>
      <Option
        icon={Hourglass}
        name="If late"
        summary={maxDelaySeconds ? `Up to ${formatLateness(maxDelaySeconds)} late` : undefined}
      >
        <LatenessField value={maxDelaySeconds} onChange={(to) => set({ maxDelaySeconds: to })} />
      </Option>
      <Button {...chip} icon={Reply} onClick={() => setIsAskingReply(true)}>
        Reply to…
      </Button>
      {isAskingReply && (
        <AddressDialog
          kind="reply"
          onChoose={(to) => set({ replyTo: to })}
          onClose={() => setIsAskingReply(false)}
        />
      )}
    </div>
  )
})

interface OptionProps {
  icon: LucideIcon
  name: string
  summary: string | undefined
  children: ReactNode
}

function Option({ icon, name, summary, children }: OptionProps): ReactNode {
  const trigger = (
    <Button {...chip} icon={icon}>
      {summary && <span className="sr-only">{name}:</span>}
      <span className="truncate">{summary || name}</span>
    </Button>
  )
  return (
    <Popover label={name} trigger={trigger} className="flex flex-col gap-4">
      {children}
    </Popover>
  )
}
