import type { ReactNode } from 'react'
import type { ContentInput } from '@/lib/contract/content'
import { CheckboxList } from './checkbox-list'

type Labels = ContentInput['labels']

/** As Bluesky's own app calls them. */
export const labelNames = {
  sexual: 'Suggestive',
  nudity: 'Nudity',
  porn: 'Adult',
  'graphic-media': 'Graphic media',
}

export function LabelsField({
  value = [],
  onChange,
}: {
  value: Labels
  onChange: (labels: Labels) => void
}): ReactNode {
  return (
    <fieldset className="flex flex-col gap-1.5">
      <legend className="mb-1.5 font-semibold text-sm">Content labels</legend>
      <CheckboxList
        names={labelNames}
        value={value}
        onChange={(labels) => onChange(labels.length > 0 ? labels : undefined)}
      />
    </fieldset>
  )
}
