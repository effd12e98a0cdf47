import { crc32, deflateSync } from 'node:zlib'

/** The signature and the IHDR chunk. */
const HEADER_BYTES = 33

/** Says which colour space a PNG's pixels are already in. sharp can only convert to a profile, not assign one. */
export function withProfile(png: Buffer, icc: Buffer): Buffer {
  const typeAndData = Buffer.concat([Buffer.from('iCCPprofile\0\0'), deflateSync(icc)])
  const chunk = Buffer.alloc(4 + typeAndData.length + 4)
  chunk.writeUInt32BE(typeAndData.length - 4)
  typeAndData.copy(chunk, 4)
  chunk.writeUInt32BE(crc32(typeAndData), chunk.length - 4)
  return Buffer.concat([png.subarray(0, HEADER_BYTES), chunk, png.subarray(HEADER_BYTES)])
}
