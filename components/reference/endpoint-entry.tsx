import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge'
import { CodeBlock } from '@/components/ui/code-block'
import { Disclosure } from '@/components/ui/disclosure'
import type { Tone } from '@/components/ui/tone'
import { curlFor } from './curl'
import { type ApiDocument, type Content, type Endpoint, nameInRef } from './document'
import { FieldList } from './field-list'
import { Prose } from './prose'
import { fieldsOf } from './schema-fields'

const methodTones: Record<string, Tone> = { GET: 'info', POST: 'success', DELETE: 'danger' }
const places = { path: 'Path', query: 'Query', header: 'Headers' }

interface EndpointProps {
  document: ApiDocument
  endpoint: Endpoint
}

export function EndpointEntry({ document, endpoint }: EndpointProps): ReactNode {
  const { operationId, method, path, summary } = endpoint
  return (
    <Disclosure
      id={operationId}
      defaultOpen={location.hash === `#${operationId}`}
      summaryClassName="px-4 py-3"
      summary={
        <span className="grid min-w-0 grid-cols-[4.25rem_1fr] items-start text-sm">
          <span>
            <Badge tone={methodTones[method] ?? 'warning'}>{method}</Badge>
          </span>
          <code className="wrap-anywhere font-mono font-semibold">{path}</code>
          <span className="col-start-2 text-muted">{summary}</span>
        </span>
      }
    >
      <EndpointDetails document={document} endpoint={endpoint} />
    </Disclosure>
  )
}

function EndpointDetails({ document, endpoint }: EndpointProps): ReactNode {
  const { operationId, description, parameters = [], requestBody, responses, isEvent } = endpoint
  const curl = curlFor(endpoint, location.origin + document.servers[0].url)
  const answers = Object.entries(responses).map(([status, answer]) => ({
    status,
    ...(answer.$ref ? document.components.responses[nameInRef(answer.$ref)] : answer),
  }))
  return (
    <div className="flex flex-col gap-5 border-t p-4 text-sm sm:pl-10">
      {description && (
        <p className="text-muted">
          <Prose text={`${description} In the client: \`${operationId}()\`.`} />
        </p>
      )}
      {curl && <CodeBlock label={`Example of ${operationId}`} code={curl} />}
      {Object.entries(places).map(([place, title]) => {
        const fields = parameters
          .filter((parameter) => parameter.in === place)
          .map(({ name, required = false, description, schema }) => ({
            name,
            required,
            schema: { description, ...schema },
          }))
        return (
          fields.length > 0 && (
            <Part key={place} title={title}>
              <FieldList document={document} fields={fields} mark="required" />
            </Part>
          )
        )
      })}
      {requestBody && (
        <Part title="Body">
          <Body document={document} content={requestBody.content} mark={isEvent ? 'optional' : 'required'} />
        </Part>
      )}
      <Part title="Answers">
        {answers.map(({ status, description = '' }) => (
          <p key={status} className="py-1 text-muted">
            <code className="mr-2.5 font-mono font-semibold text-ink">{status}</code>
            <Prose text={description} />
          </p>
        ))}
        {answers[0]?.content && <Body document={document} content={answers[0].content} mark="optional" />}
      </Part>
    </div>
  )
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <h3 className="border-b pb-1.5 font-semibold text-muted text-xs uppercase tracking-wide">{title}</h3>
      {children}
    </div>
  )
}

function Body({
  document,
  content,
  mark,
}: {
  document: ApiDocument
  content: Content
  mark: 'required' | 'optional'
}): ReactNode {
  const json = content['application/json']
  if (!json) return <p className="py-2 text-muted">A file ({Object.keys(content)[0]}).</p>
  return <FieldList document={document} fields={fieldsOf(document, json.schema)} mark={mark} />
}
