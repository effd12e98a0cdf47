import type { ReactNode } from 'react'
import { PostText } from '@/components/posts/post-text'
import { Banner } from '@/components/ui/banner'
import { Button } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { type PartInput, partsOf } from '@/lib/contract/content'
import type { Draft } from '@/lib/contract/drafts'
import { formatRelative } from '@/lib/web/time'
import { DraftFacts } from '../drafts/draft-facts'
import type { Resolution } from './draft/session'

interface ConflictPanelProps {
  theirs: Draft
  onResolve: (resolution: Resolution) => void
}

/** Not a dialog: it can appear in the middle of a sentence, and must not take the keys that follow. */
export function ConflictPanel({ theirs, onResolve }: ConflictPanelProps): ReactNode {
  const text = partsOf<PartInput>(theirs.content)
    .map((part) => part.text)
    .join('\n\n')
  return (
    <Card role="group" aria-label="Two versions of this draft" className="flex flex-col gap-3 p-3">
      <Banner tone="warning">
        <strong className="font-semibold">This draft was changed elsewhere</strong> by {theirs.author.name},{' '}
        {formatRelative(theirs.updatedAt)}. Their version follows, and yours is in the editor.
      </Banner>
      <div className="flex flex-col gap-2 px-2">
        <PostText text={text} />
        <DraftFacts content={theirs.content} />
      </div>
      <div className="flex flex-wrap justify-end gap-2 max-sm:*:grow">
        <Button size="sm" onClick={() => onResolve('theirs')}>
          Use theirs
        </Button>
        <Button size="sm" onClick={() => onResolve('mine')}>
          Use mine
        </Button>
        <Button size="sm" variant="primary" onClick={() => onResolve('both')}>
          Keep both
        </Button>
      </div>
    </Card>
  )
}
