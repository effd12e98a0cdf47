import { openAsBlob } from 'node:fs'
import { stat } from 'node:fs/promises'
import { OperatorError } from '@/lib/operator-error'

/** The file is read as it is sent, and again for a retry, so a video is never held in memory. */
export async function openFile(path: string): Promise<Blob> {
  const stats = await stat(path).catch((error: Error) => {
    throw new OperatorError(`Cannot read ${path}: ${error.message}`)
  })
  if (!stats.isFile()) throw new OperatorError(`Cannot read ${path}: it is not a file.`)
  return openAsBlob(path)
}
