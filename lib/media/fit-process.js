// Prints the fitted image for the job that is its argument: see fit-image.ts.
// In a checkout Node runs this as it is, so what it imports uses no path alias and names each file in full.
import { getPriority, setPriority } from 'node:os'
import { TOO_LARGE_STATUS, TooLarge } from './fitting/decode.ts'
import { fit } from './fitting/fit.ts'

// A post that is due gets the cores first.
setPriority(Math.max(getPriority(), 5))

try {
  process.stdout.write(await fit(JSON.parse(process.argv[2] ?? '')))
} catch (error) {
  if (!(error instanceof TooLarge)) throw error
  process.stdout.write(error.message)
  process.exitCode = TOO_LARGE_STATUS
}
