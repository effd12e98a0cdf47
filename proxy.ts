import { type NextRequest, NextResponse } from 'next/server'
import { REQUESTED_PATH_HEADER } from '@/lib/web/paths'

function contentSecurityPolicy(nonce: string): string {
  return [
    "default-src 'self'",
    `script-src 'nonce-${nonce}' 'strict-dynamic'`,
    // Popups, progress bars and the calendar are placed with style attributes.
    "style-src-attr 'unsafe-inline'",
    // The composer shows a file from memory while it uploads.
    "img-src 'self' blob: data:",
    "media-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ')
}

export function proxy(request: NextRequest): NextResponse {
  const policy = contentSecurityPolicy(btoa(crypto.randomUUID()))
  const headers = new Headers(request.headers)
  // Next takes the nonce from the request's policy and puts it on each script.
  headers.set('Content-Security-Policy', policy)
  headers.set(REQUESTED_PATH_HEADER, request.nextUrl.pathname + request.nextUrl.search)
  return NextResponse.next({ request: { headers }, headers: { 'Content-Security-Policy': policy } })
}

export const config = { matcher: '/((?!_next/static/).*)' }
