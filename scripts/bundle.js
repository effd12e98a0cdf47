import { rmSync } from 'node:fs'
import { build } from 'esbuild'

rmSync('dist', { recursive: true, force: true })

// Thousands of small modules take far more memory and time to load than a few large ones.
// What stays outside has native code or finds files of its own.
await build({
  entryPoints: ['lib/cli/main.ts', 'lib/spreadsheets/xlsx-process.js'],
  entryNames: '[name]',
  outdir: 'dist',
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node22',
  external: ['next', 'sharp', 'heic-decode', '@electric-sql/pglite', 'pg-native'],
  // Bundled CommonJS packages call `require` for Node's own modules.
  banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  logLevel: 'warning',
})
