import type { Endpoint } from './document'

/** A command that works as pasted once its shell variables are set. Null for calls that no key can make. */
export function curlFor(endpoint: Endpoint, baseUrl: string): string | null {
  const { method, path, security, parameters = [], requestBody, responses } = endpoint
  const needsKey = security.some((scheme) => 'apiKey' in scheme)
  if (endpoint.isEvent || (security.length > 0 && !needsKey)) return null

  const url = baseUrl + path.replace(/\{(\w+)\}/g, (_, name: string) => variableFor(name))
  const query = parameters.filter((parameter) => parameter.in === 'query' && parameter.required)
  const json = requestBody?.content['application/json']
  const download = responses[200]?.content && !responses[200].content['application/json']
  return [
    `curl ${method === 'GET' ? '' : `-X ${method} `}"${url}"`,
    needsKey && '-H "Authorization: Bearer $TIDINGS_API_KEY"',
    ...query.map(({ name }) => `-G --data-urlencode "${name}=${variableFor(name)}"`),
    requestBody && `-H "Content-Type: ${Object.keys(requestBody.content)[0]}"`,
    requestBody && (json ? `-d ${quote(JSON.stringify(json.example, null, 2))}` : '--data-binary "@$FILE"'),
    download && '-o "$OUTPUT"',
  ]
    .filter(Boolean)
    .join(' \\\n  ')
}

function variableFor(name: string): string {
  return `$${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`
}

/** Single quotes, opened around each variable so that the shell fills it in. */
function quote(json: string): string {
  return `'${json
    .replaceAll("'", "'\\''")
    .replace(/\$[A-Z_]+/g, (variable) => `'"${variable}"'`)
    .replaceAll('\n', '\n  ')}'`
}
