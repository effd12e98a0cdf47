import { globSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { build } from 'esbuild'
import { run } from './shell.js'

const TYPES = 'dist/types'

rmSync('dist', { recursive: true, force: true })
await Promise.all([bundleCommand(), bundleClient(), declareClient()])

// Thousands of small modules take far more memory and time to load than a few large ones.
function bundleCommand() {
  return build({
    entryPoints: ['lib/cli/main.ts', 'lib/media/fit-process.js', 'lib/spreadsheets/xlsx-process.js'],
    entryNames: '[name]',
    outdir: 'dist',
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    target: 'node22',
    // These have native code, or find files of their own.
    external: ['next', 'sharp', '@electric-sql/pglite', 'pg-native'],
    // Bundled CommonJS packages call `require` for Node's own modules.
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
    logLevel: 'warning',
  })
}

function bundleClient() {
  return build({
    entryPoints: ['lib/client/index.ts'],
    outdir: 'dist/client',
    bundle: true,
    platform: 'neutral',
    external: ['zod'],
    mainFields: ['module', 'main'],
    logLevel: 'warning',
  })
}

/** The compiler leaves import paths as they were written. Other projects need them relative and whole. */
async function declareClient() {
  await run('tsc', ['--project', 'scripts/tsconfig.client.json'])
  for (const file of globSync(`${TYPES}/**/*.d.ts`)) {
    const resolved = readFileSync(file, 'utf8').replace(
      /(?<=(?:from |import\()['"])(?:@\/lib|\.\.?)\/[^'"]+/g,
      (path) =>
        path.startsWith('@')
          ? `./${relative(dirname(file), join(TYPES, path.slice('@/lib/'.length)))}.js`
          : `${path}.js`,
    )
    writeFileSync(file, resolved)
  }
}
