import type { MediaKind } from '@/lib/contract/media'
import { Problem } from '@/lib/contract/problems'

export const SNIFFED_BYTES = 64

export interface FileType {
  kind: MediaKind
  contentType: string
}

/** Matched against the first bytes, read as Latin-1. AVIF, HEIC, MOV and MP4 share a container: order matters. */
const SIGNATURES: [RegExp, MediaKind, string][] = [
  [/^\xff\xd8\xff/, 'image', 'image/jpeg'],
  [/^\x89PNG/, 'image', 'image/png'],
  [/^GIF8[79]a/, 'image', 'image/gif'],
  [/^RIFF.{4}WEBP/s, 'image', 'image/webp'],
  [/^.{4}ftyp(?:.{4})*?avi[fs]/s, 'image', 'image/avif'],
  [/^.{4}ftyp(?:hei[cx]|hev[cx]|m[is]f1)/s, 'image', 'image/heic'],
  [/^.{4}ftypqt {2}/s, 'video', 'video/quicktime'],
  [/^.{4}ftyp/s, 'video', 'video/mp4'],
  [/^(?:\xef\xbb\xbf)?WEBVTT(?:\s|$)/, 'captions', 'text/vtt'],
  [/^(?:\xef\xbb\xbf)?\s*\d+\s+\d+:\d\d:\d\d,\d{3} +-->/, 'captions', 'text/vtt'],
]

/** What people send by mistake, and what to tell them. */
const MISTAKES: [RegExp, string][] = [
  [/^$/, 'The file is empty.'],
  [/^\s*<(?:!doctype html|html)/i, 'This is a web page. Use the address of the image or video itself.'],
  [/^(?:\xff\xfe|\xfe\xff)/, 'This is UTF-16 text. Save captions in UTF-8.'],
]

const UNKNOWN =
  'This is not a file that can be posted. Use an image (JPEG, PNG, WebP, GIF, AVIF or HEIC), a video (MP4 or MOV) or captions (WebVTT or SubRip).'

/** Only the content counts: names and declared types are too often wrong. */
export function sniff(head: Buffer): FileType {
  const text = head.toString('latin1', 0, SNIFFED_BYTES)
  const known = SIGNATURES.find(([signature]) => signature.test(text))
  if (known) return { kind: known[1], contentType: known[2] }
  throw new Problem('invalid_media', MISTAKES.find(([signature]) => signature.test(text))?.[1] ?? UNKNOWN)
}
