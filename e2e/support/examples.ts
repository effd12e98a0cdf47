import { execFile } from 'node:child_process'
import { mkdir, readFile, symlink, writeFile } from 'node:fs/promises'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import sharp from 'sharp'
import { afterAll } from 'vitest'
import { packageRoot } from '@/lib/package-root'
import { makeScratchFolder, removeFolder } from './scratch'
import type { Settings } from './tidings/settings'

/** Someone who follows the docs. Running gives what was printed, and throws if anything fails. */
export interface Reader {
  /** The built package is installed here, beside the files that examples name. */
  folder: string
  runShell(script: string, env: Settings): Promise<string>
  runModule(source: string, env: Settings): Promise<string>
}

/** For the top of a test file. */
export async function setUpReader(): Promise<Reader> {
  const folder = makeScratchFolder('reader')
  afterAll(() => removeFolder(folder))
  await furnish(folder)

  async function run(program: string, args: string[], env: Settings): Promise<string> {
    const PATH = folder + delimiter + process.env.PATH
    const running = promisify(execFile)(program, args, { cwd: folder, env: { PATH, ...env } })
    running.child.stdin?.end()
    return (await running).stdout
  }
  return {
    folder,
    runShell: (script, env) => run('sh', ['-eu', '-c', script], env),
    runModule: (source, env) => run(process.execPath, ['--input-type=module', '--eval', source], env),
  }
}

async function furnish(root: string): Promise<void> {
  await mkdir(join(root, 'node_modules'))
  await symlink(packageRoot, join(root, 'node_modules/tidings'))
  await symlink(
    join(packageRoot, 'node_modules/standardwebhooks'),
    join(root, 'node_modules/standardwebhooks'),
  )
  const command = `#!/bin/sh\nexec "${process.execPath}" "${join(packageRoot, 'dist/main.js')}" "$@"\n`
  await writeFile(join(root, 'tidings'), command, { mode: 0o755 })
  await sharp({ create: { width: 64, height: 48, channels: 3, background: 'tan' } }).toFile(
    join(root, 'bread.jpg'),
  )
  await writeFile(join(root, 'march.csv'), 'text,publishAt\nHot cross buns,2030-03-04 09:00\n')
}

/** The code blocks of a page of the docs, by language, in order. */
export async function examplesIn(page: string): Promise<Record<string, string[]>> {
  const text = await readFile(join(packageRoot, 'docs', page), 'utf8')
  const examples: Record<string, string[]> = {}
  for (const [, language = '', code = ''] of text.matchAll(/^```(\w+)\n(.*?)^```/gms)) {
    examples[language] = [...(examples[language] ?? []), code]
  }
  return examples
}
