import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { unzipSync } from 'fflate'
import pLimit from 'p-limit'
import { Problem } from '@/lib/contract/problems'
import { addRow, type Row, type Sheet } from './sheet'

const READER = fileURLToPath(new URL('./xlsx-process.js', import.meta.url))
const MAX_UNPACKED_MB = 128
const MAX_ENTRIES = 5000
const MAX_HEAP_MB = 512
const TIMEOUT_MS = 60_000

const oneAtATime = pLimit(1)

const unreadable = (): Problem =>
  new Problem(
    'invalid_file',
    'The file cannot be read as an Excel workbook. Save it again as .xlsx or as "CSV UTF-8".',
  )

const tooLarge = (): Problem =>
  new Problem(
    'too_large',
    `The workbook unpacks to more than ${MAX_UNPACKED_MB} MB. Copy the posts into a new one.`,
  )

export function isZip(file: Buffer): boolean {
  return file.toString('latin1', 0, 4) === 'PK\x03\x04'
}

/** The library reads a workbook whole, so it gets a process whose memory and time are bounded. */
export async function readXlsx(file: Buffer): Promise<Sheet[]> {
  checkUnpackedSize(file)
  return oneAtATime(() => readInProcess(file))
}

async function readInProcess(file: Buffer): Promise<Sheet[]> {
  const reader = spawn(process.execPath, [`--max-old-space-size=${MAX_HEAP_MB}`, READER], {
    stdio: ['pipe', 'pipe', 'ignore'],
    timeout: TIMEOUT_MS,
  })
  // A reader that died early says so by its exit status.
  reader.stdin.on('error', () => {}).end(file)
  try {
    const [sheets, [status]] = await Promise.all([collectSheets(reader.stdout), once(reader, 'close')])
    if (status !== 0) throw reader.signalCode ? tooLarge() : unreadable()
    return sheets
  } finally {
    reader.kill()
  }
}

async function collectSheets(input: NodeJS.ReadableStream): Promise<Sheet[]> {
  const sheets: Sheet[] = []
  let rows: Row[] = []
  let length = 0
  for await (const line of createInterface({ input })) {
    // Cells share their strings, so the text can be far larger than the XML.
    length += line.length
    if (length > MAX_UNPACKED_MB * 2 ** 20) throw tooLarge()
    const nameOrRow: string | Row = JSON.parse(line)
    if (typeof nameOrRow === 'string') {
      rows = []
      sheets.push({ name: nameOrRow, rows })
    } else addRow(rows, nameOrRow.number, nameOrRow.cells)
  }
  return sheets
}

/** Reads the archive's directory alone. The reader unpacks no more than that declares. */
function checkUnpackedSize(file: Buffer): void {
  let bytes = 0
  let entries = 0
  try {
    unzipSync(file, {
      filter: ({ originalSize }) => {
        bytes += originalSize
        if (bytes > MAX_UNPACKED_MB * 2 ** 20 || ++entries > MAX_ENTRIES) throw tooLarge()
        return false
      },
    })
  } catch (error) {
    throw error instanceof Problem ? error : unreadable()
  }
}
