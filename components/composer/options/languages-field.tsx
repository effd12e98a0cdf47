import { X } from 'lucide-react'
import { type ReactNode, useMemo } from 'react'
import { IconButton } from '@/components/ui/button'
import { Select } from '@/components/ui/field'
import { langsSchema } from '@/lib/contract/content'
import { languageName, listLanguages } from './languages'

export function LanguageOptions({ including }: { including?: string }): ReactNode {
  const known = useMemo(listLanguages, [])
  return (including && !known.includes(including) ? [including, ...known] : known).map((code) => (
    <option key={code} value={code}>
      {languageName(code)}
    </option>
  ))
}

interface LanguagesFieldProps {
  value: string[] | undefined
  onChange: (langs: string[] | undefined) => void
}

/** A list for each language, and an empty one while there is room for another. */
export function LanguagesField({ value = [], onChange }: LanguagesFieldProps): ReactNode {
  const rows = langsSchema.safeParse([...value, 'en']).success ? [...value, ''] : value
  function set(index: number, code: string): void {
    const langs = rows.with(index, code).filter(Boolean)
    onChange(langs.length > 0 ? langs : undefined)
  }

  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1.5 font-semibold text-sm">Languages</legend>
      {rows.map((code, index) => (
        <div key={index} className="flex gap-1">
          <Select
            aria-label={`Language ${index + 1}`}
            className="flex-1"
            value={code}
            onChange={(event) => set(index, event.target.value)}
          >
            {!code && <option value="">Add a language</option>}
            <LanguageOptions including={code} />
          </Select>
          {code && (
            <IconButton icon={X} label={`Remove ${languageName(code)}`} onClick={() => set(index, '')} />
          )}
        </div>
      ))}
    </fieldset>
  )
}
