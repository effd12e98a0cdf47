import { json } from 'node:stream/consumers'
import { z } from 'zod'
import { OperatorError } from '@/lib/operator-error'
import { readArchive } from './archive'

// A backup holds, in this order: manifest.json, tables/<table>/<n>.json and media/<key>.
export const MANIFEST = 'manifest.json'

const manifestSchema = z.object({
  format: z.literal(1),
  createdAt: z.iso.datetime(),
  /** The hashes of the migrations that the rows were written under. */
  migrations: z.array(z.string()),
  keyFingerprint: z.string(),
  /** Only a key that Tidings generated, since nothing else has a copy of it. */
  secretKey: z.string().optional(),
})
export type Manifest = z.infer<typeof manifestSchema>

/** Reads the whole file, so that damage is found before anything is replaced. */
export async function verifyBackup(path: string): Promise<Manifest> {
  let manifest: unknown
  try {
    await readArchive(path, async ({ name, body }) => {
      if (name === MANIFEST) manifest = await json(body)
    })
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException
    const fault = syscall ? 'cannot be read' : 'is damaged, or is not a Tidings backup'
    throw new OperatorError(`${path} ${fault} (${message}).`)
  }
  const parsed = manifestSchema.safeParse(manifest)
  if (!parsed.success) throw new OperatorError(`${path} is not a backup that this version of Tidings knows.`)
  return parsed.data
}
