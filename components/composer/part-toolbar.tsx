import { ArrowDown, ArrowUp, CirclePlus, ImagePlus, Link2, Quote, Scissors, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button, IconButton } from '@/components/ui/button'
import { MAX_THREAD_PARTS } from '@/lib/contract/content'
import type { TextAnalysis } from '@/lib/core/rich-text'
import { useComposer } from './composer-context'
import { AddressDialog } from './embeds/address-dialog'
import { FilePicker } from './media/file-picker'
import { changePart } from './model/edits'
import { CounterRing } from './text/counter-ring'
import type { PartPlace } from './thread-part'
import { usePartActions } from './use-part-actions'

interface PartToolbarProps extends PartPlace {
  analysis: TextAnalysis
  counterId: string
  onFiles: (files: File[]) => void
}

export function PartToolbar({ analysis, counterId, onFiles, ...place }: PartToolbarProps): ReactNode {
  const { part, index, count } = place
  const { edit } = useComposer()
  const { addBelow, split, move, remove } = usePartActions(place)
  const [asking, setAsking] = useState<'link' | 'quote'>()
  const isFull = count >= MAX_THREAD_PARTS

  return (
    <>
      {analysis.overflowAt !== null && !isFull && (
        <Button size="sm" icon={Scissors} onClick={split} className="self-start">
          Split into a thread
        </Button>
      )}
      <fieldset aria-label={`Tools for part ${index + 1}`} className="-ml-2 flex min-w-0 items-center">
        <FilePicker accept="image/*,.heic,video/mp4,video/quicktime" multiple onFiles={onFiles}>
          {(open) => <IconButton size="sm" icon={ImagePlus} label="Add images or a video" onClick={open} />}
        </FilePicker>
        <IconButton
          size="sm"
          icon={Link2}
          label="Add a link card"
          disabled={Boolean(part.media?.length)}
          onClick={() => setAsking('link')}
        />
        <IconButton size="sm" icon={Quote} label="Quote a post" onClick={() => setAsking('quote')} />
        {count === 1 ? (
          <Button size="sm" variant="ghost" icon={CirclePlus} className="px-2!" onClick={addBelow}>
            Add to thread
          </Button>
        ) : (
          <IconButton
            size="sm"
            icon={CirclePlus}
            label="Add to thread"
            disabled={isFull}
            onClick={addBelow}
          />
        )}
        {count > 1 && (
          <span className="flex pointer-fine:opacity-0 group-focus-within/part:opacity-100 group-hover/part:opacity-100">
            <IconButton
              size="sm"
              icon={ArrowUp}
              label="Move up"
              disabled={index === 0}
              onClick={() => move(-1)}
            />
            <IconButton
              size="sm"
              icon={ArrowDown}
              label="Move down"
              disabled={index === count - 1}
              onClick={() => move(1)}
            />
            <IconButton size="sm" icon={Trash2} label="Remove this part" onClick={remove} />
          </span>
        )}
        <CounterRing id={counterId} analysis={analysis} />
      </fieldset>
      {asking && (
        <AddressDialog
          kind={asking}
          onClose={() => setAsking(undefined)}
          onChoose={(address) => edit(changePart(part.key, { [asking]: address }))}
        />
      )}
    </>
  )
}
