const TICK_MS = 1000
/** In a log, where a line cannot be redrawn. */
const TICKS_BETWEEN_LINES = 5

/** A post's text must not be able to move the cursor or recolour the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD')
}

/** Says something beside the result, on standard error. */
export function note(message: string): void {
  clearProgress()
  process.stderr.write(`${printable(message)}\n`)
}

export function table(header: string[], rows: string[][]): string[] {
  const all = [header, ...rows]
  const widths = header.map((_, column) =>
    all.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  )
  const pad = (cell: string, column: number): string => cell.padEnd(widths[column] ?? 0)
  return all.map((row) => row.map(pad).join('  ').trimEnd())
}

/** Shows what `describe` says for as long as the work lasts. Quick work shows nothing. */
export async function withProgress<Result>(
  work: Promise<Result>,
  describe: () => string | Promise<string>,
): Promise<Result> {
  let ticks = 0
  let working = true
  const timer = setInterval(async () => {
    const seconds = ++ticks
    if (!process.stderr.isTTY && seconds % TICKS_BETWEEN_LINES !== 1) return
    const line = printable(`${await describe()} (${seconds} s)`)
    if (!working) return
    clearProgress()
    process.stderr.write(
      process.stderr.isTTY ? line.slice(0, (process.stderr.columns || 80) - 1) : `${line}\n`,
    )
  }, TICK_MS)
  try {
    return await work
  } finally {
    working = false
    clearInterval(timer)
    clearProgress()
  }
}

function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K')
}
