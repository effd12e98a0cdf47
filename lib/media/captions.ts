import { isUtf8 } from 'node:buffer'
import { Problem } from '@/lib/contract/problems'

const HEADER = /^\uFEFF?WEBVTT/
const SUBRIP_TIMES = /^(\d+:\d\d:\d\d),(\d{3} +--> +\d+:\d\d:\d\d),(\d{3})/gm

/** SubRip is WebVTT but for its header and a comma, with which a player would pass over every caption. */
export function toWebVtt(file: Buffer): Buffer {
  if (!isUtf8(file))
    throw new Problem('invalid_media', 'The captions are not valid UTF-8. Save them as UTF-8.')
  const text = String(file).replace(SUBRIP_TIMES, '$1.$2.$3')
  return Buffer.from(HEADER.test(text) ? text : `WEBVTT\n\n${text.trimStart()}`)
}
