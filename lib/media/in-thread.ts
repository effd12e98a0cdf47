import { once } from 'node:events'
import { createRequire } from 'node:module'
import { Worker } from 'node:worker_threads'

const TIME_LIMIT_MS = 60_000
const HEAP_LIMIT_MB = 256

/**
 * Runs a decoder that is written in JavaScript or WebAssembly on a thread of its own, where no file can hold up a
 * post that is due, and whose memory is given back afterwards. The task is sent as source text, so it can use
 * nothing but its arguments. A `data` array in its result is moved, not copied.
 */
export async function inThread<Library, Input, Result>(
  libraryName: string,
  input: Input,
  task: (library: Library, input: Input) => Promise<Result>,
): Promise<Result> {
  const source = `
    const { parentPort, workerData } = require('node:worker_threads')
    const task = ${task}
    task(require(workerData.library), workerData.input).then((result) => {
      parentPort.postMessage(result, result.data ? [result.data.buffer] : [])
    })`
  const worker = new Worker(source, {
    eval: true,
    execArgv: [],
    workerData: { library: createRequire(import.meta.url).resolve(libraryName), input },
    resourceLimits: { maxOldGenerationSizeMb: HEAP_LIMIT_MB },
    // Decoders print their complaints, which do not belong among the logs.
    stdout: true,
    stderr: true,
  })
  try {
    const [result] = await once(worker, 'message', { signal: AbortSignal.timeout(TIME_LIMIT_MS) })
    return result
  } finally {
    await worker.terminate()
  }
}
