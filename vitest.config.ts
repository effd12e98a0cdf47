import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    include: ['{lib,components,scripts,bench,e2e}/**/*.test.ts'],
    // These need servers that only .ci/run installs.
    exclude: process.env.WITH_SERVICES ? [] : ['e2e/{appview,s3,services}/**'],
    // Each worker then loads the code and starts a PDS once, not once for each file.
    isolate: false,
    // The tests mostly wait, so even two cores keep up with these.
    maxWorkers: 4,
    maxConcurrency: 12,
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
})
