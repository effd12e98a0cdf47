import { readFileSync } from 'node:fs'

/** In kilobytes, for a process and all that it has started. */
function residentMemory(pid: number): number {
  try {
    const own = /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? []
    return children.reduce((sum, child) => sum + residentMemory(Number(child)), Number(own))
  } catch {
    // It has just ended.
    return 0
  }
}

/** Samples until the function that it gives is called, which gives the peak in kilobytes. */
export function watchMemory(pid: number): () => number {
  let peak = 0
  const sampling = setInterval(() => (peak = Math.max(peak, residentMemory(pid))), 20).unref()
  return () => {
    clearInterval(sampling)
    return peak
  }
}
