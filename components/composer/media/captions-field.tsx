import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton } from '@/components/ui/button'
import { Select } from '@/components/ui/field'
import type { Attachment } from '../model/composition'
import { browserLanguage } from '../options/languages'
import { LanguageOptions } from '../options/languages-field'
import { UploadButton } from './upload-button'

type Captions = NonNullable<Attachment['captions']>

export function CaptionsField({
  value,
  onChange,
}: {
  value: Captions
  onChange: (captions: Captions) => void
}): ReactNode {
  return (
    <fieldset className="flex min-w-0 flex-wrap gap-2">
      <legend className="mb-1.5 font-semibold text-sm">Captions</legend>
      {value.map((caption, index) => (
        <div key={index} className="flex w-full gap-2">
          <Select
            aria-label={`Language of captions ${index + 1}`}
            className="flex-1"
            value={caption.lang}
            onChange={(event) => onChange(value.with(index, { ...caption, lang: event.target.value }))}
          >
            <LanguageOptions including={caption.lang} />
          </Select>
          <IconButton
            icon={X}
            label={`Remove captions ${index + 1}`}
            onClick={() => onChange(value.toSpliced(index, 1))}
          />
        </div>
      ))}
      <UploadButton
        accept=".vtt,.srt,text/vtt"
        onUploaded={(mediaId) => onChange([...value, { lang: browserLanguage(), mediaId }])}
      >
        Add a VTT or SRT file
      </UploadButton>
    </fieldset>
  )
}
