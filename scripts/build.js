import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { root, setUp } from './shell.js'

const sharedInputs = ['package.json', 'package-lock.json', 'tsconfig.json', 'scripts/build.js']
const pageInputs = [
  ...['app', 'components', 'public', 'lib/web', 'lib/client', 'lib/contract', 'lib/core'],
  ...['next.config.js', 'postcss.config.mjs', 'proxy.ts', 'instrumentation-client.ts'],
]

/** Bundles the `tidings` command into dist/. */
export function buildCommand() {
  return whenStale('dist', ['lib', 'scripts/bundle.js'], () =>
    setUp('Building the command…', 'node', ['scripts/bundle.js']),
  )
}

export function buildPages() {
  return whenStale('.next', pageInputs, async () => {
    await setUp('Building the web app…', 'next', ['build'], { NODE_ENV: 'production' })
    for (const file of sourceFiles('.next/static').filter((path) => /\.(js|css)$/.test(path)))
      writeFileSync(join(root, `${file}.gz`), gzipSync(readFileSync(join(root, file)), { level: 9 }))
  })
}

/** Runs `build` unless `output` was made from these very inputs. */
async function whenStale(output, inputs, build) {
  const stamp = join(root, output, 'inputs.sha256')
  const digest = digestOf([...sharedInputs, ...inputs])
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return
  rmSync(stamp, { force: true })
  await build()
  writeFileSync(stamp, digest)
}

function digestOf(paths) {
  const hash = createHash('sha256')
  for (const file of paths.flatMap(sourceFiles))
    hash.update(`${file}\0`).update(readFileSync(join(root, file)))
  return hash.digest('hex')
}

function sourceFiles(path) {
  const found = statSync(join(root, path), { throwIfNoEntry: false })
  if (!found || /\.test\.tsx?$/.test(path)) return []
  if (found.isFile()) return [path]
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => sourceFiles(join(path, name)))
}
