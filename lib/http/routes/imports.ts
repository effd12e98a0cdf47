import { batchesOf } from '@/lib/async/pacing'
import { type ImportResult, type importOperations, MAX_IMPORT_BYTES } from '@/lib/contract/imports'
import { Problem } from '@/lib/contract/problems'
import { uploadedFile } from '@/lib/media/uploaded-file'
import { createImport } from '@/lib/services/imports/create'
import { listImports } from '@/lib/services/imports/get'
import { undoImport } from '@/lib/services/imports/undo'
import type { Handlers } from '../handler'
import { textStream } from '../text-stream'

const ROWS_IN_PIECE = 500

export const importHandlers: Handlers<typeof importOperations> = {
  async createImport(ctx, { actor, input, request }) {
    const result = await createImport(ctx, actor, await readUpload(request), input)
    return new Response(textStream(inPieces(result)), { headers: { 'Content-Type': 'application/json' } })
  },
  listImports: (ctx, { actor, input }) => listImports(ctx, actor, input),
  undoImport: (ctx, { actor, input }) => undoImport(ctx, actor, input.importId),
}

async function readUpload(request: Request): Promise<Buffer> {
  const { chunks, declaredBytes = 0 } = uploadedFile(request)
  const received: Uint8Array[] = []
  let bytes = 0
  assertSize(declaredBytes)
  for await (const chunk of chunks) {
    bytes += chunk.length
    assertSize(bytes)
    received.push(chunk)
  }
  return Buffer.concat(received)
}

function assertSize(bytes: number): void {
  if (bytes > MAX_IMPORT_BYTES)
    throw new Problem(
      'too_large',
      `The file is over the limit of ${MAX_IMPORT_BYTES / 2 ** 20} MB. Split it and import each part.`,
    )
}

/** 100,000 rows are too many to turn into JSON in one go. */
function* inPieces({ rows, ...summary }: ImportResult): Generator<string> {
  yield `${JSON.stringify(summary).slice(0, -1)},"rows":[`
  let separator = ''
  for (const batch of batchesOf(rows, ROWS_IN_PIECE)) {
    yield separator + JSON.stringify(batch).slice(1, -1)
    separator = ','
  }
  yield ']}'
}
