// Preloaded into a server. The file that DISK_STATE names says how its disk behaves:
// `full` has no space, and `failing` claims to have some but refuses every write.
import fs from 'node:fs'

const { statfsSync, writeSync } = fs
const state = () => fs.readFileSync(process.env.DISK_STATE, 'utf8')

fs.statfsSync = (path) => ({ ...statfsSync(path), ...(state() === 'full' && { bavail: 0 }) })
fs.writeSync = (descriptor, ...rest) => {
  if (state() === 'failing' && fs.fstatSync(descriptor).isFile()) {
    throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' })
  }
  return writeSync(descriptor, ...rest)
}
