import { SearchX } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { Card } from '@/components/ui/card'
import { Input } from '@/components/ui/field'
import { Section } from '@/components/ui/page'
import { EmptyState } from '@/components/ui/states'
import { type ApiDocument, type Chapter, chaptersOf } from './document'
import { EndpointEntry } from './endpoint-entry'
import { Prose } from './prose'

export function Reference({ document }: { document: ApiDocument }): ReactNode {
  const [search, setSearch] = useState('')
  const chapters = filterChapters(chaptersOf(document), search)

  // The browser looked for the anchor before the document had loaded.
  useEffect(() => window.document.getElementById(location.hash.slice(1))?.scrollIntoView(), [])

  return (
    <div className="grid items-start gap-x-10 gap-y-6 lg:grid-cols-[12rem_1fr]">
      <nav aria-label="Sections" className="flex flex-col gap-3 lg:sticky lg:top-6">
        <Input
          type="search"
          aria-label="Search the reference"
          placeholder="Search"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <div className="flex flex-wrap lg:flex-col">
          {chapters.map(({ name }) => (
            <a
              key={name}
              href={`#${name}`}
              className="rounded-lg px-3 py-1.5 font-medium text-muted text-sm hover:bg-subtle hover:text-ink"
            >
              {name}
            </a>
          ))}
        </div>
      </nav>
      <div className="flex min-w-0 flex-col gap-8">
        {search === '' && (
          <div className="flex flex-col gap-3 text-[0.9375rem]/relaxed">
            {document.info.description.split('\n\n').map((paragraph) => (
              <p key={paragraph}>
                <Prose text={paragraph} />
              </p>
            ))}
            <p>
              <Prose text="The examples work as pasted once their shell variables are set, beginning with `TIDINGS_API_KEY`." />
            </p>
          </div>
        )}
        {chapters.map(({ name, description, endpoints }) => (
          <div key={name} id={name} className="scroll-mt-6">
            <Section title={name} description={description}>
              <Card className="divide-y">
                {endpoints.map((endpoint) => (
                  <EndpointEntry key={endpoint.operationId} document={document} endpoint={endpoint} />
                ))}
              </Card>
            </Section>
          </div>
        ))}
        {chapters.length === 0 && (
          <EmptyState
            icon={SearchX}
            title="No call matches"
            description="Try a part of a path, such as /posts."
          />
        )}
      </div>
    </div>
  )
}

function filterChapters(chapters: Chapter[], search: string): Chapter[] {
  const words = search.toLowerCase().split(/\s+/)
  return chapters
    .map((chapter) => ({
      ...chapter,
      endpoints: chapter.endpoints.filter(({ method, path, summary, operationId }) => {
        const text = `${method} ${path} ${summary} ${operationId}`.toLowerCase()
        return words.every((word) => text.includes(word))
      }),
    }))
    .filter(({ endpoints }) => endpoints.length > 0)
}
