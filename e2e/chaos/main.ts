import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Command, InvalidArgumentError, Option } from 'commander'
import { SECOND } from '@/lib/core/durations'
import { databaseKinds } from '../support/databases'
import { makeScratchFolder } from '../support/scratch'
import { breaches } from './check'
import { runControl } from './control'
import type { ChaosOptions } from './plan'
import { CRASHED } from './process-faults'
import { runChaos } from './run'
import { Tally } from './tally'

const fullSizes = {
  embedded: { posts: 2000, kills: 40, workers: 0 },
  postgres: { posts: 10_000, kills: 100, workers: 3 },
}

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number.')
  return Number(text)
}

const command = new Command('npm run chaos --')
  .addOption(new Option('--database <kind>').choices(databaseKinds).default('embedded'))
  .option(
    '--seed <number>',
    'decides the posts and the faults, though not how processes interleave',
    wholeNumber,
    1,
  )
  .option('--posts <number>', '(default: 2000 embedded, 10000 on postgres)', wholeNumber)
  .option('--kills <number>', '(default: 40 embedded, 100 on postgres)', wholeNumber)
  .option('--workers <number>', 'processes beside the web server, on postgres (default: 3)', wholeNumber)
  .option(
    '--seconds <number>',
    'how long the faults last; above 300, some posts are made to fail',
    wholeNumber,
    420,
  )
  .option('--naive', 'run the control, which is meant to be caught')
  .parse()
const { naive, ...given } = command.opts<
  Pick<ChaosOptions, 'database' | 'seed' | 'seconds'> & { naive?: true }
>()
const options: ChaosOptions = { ...fullSizes[given.database], ...given }
if (options.database === 'embedded' && options.workers > 0) command.error('Workers need --database postgres.')

console.log(`Running ${naive ? 'the naive publisher' : 'Tidings'} with`, options)
const tally = new Tally()
const elapsed = (): string => `${Math.round(process.uptime())} s`
const progress = setInterval(
  () => console.log(`${elapsed()}: ${tally.get('kill -9') ?? 0} kills`),
  30 * SECOND,
)
const { findings, log } = await (naive ? runControl : runChaos)(options, tally)
clearInterval(progress)

const printCount = (name: string, count: number): void => console.log(`${String(count).padStart(7)}  ${name}`)
console.log(`\nWhat happened, in ${elapsed()}`)
for (const [name, count] of [...tally].sort()) printCount(name, count)
console.log('\nWhat the checker found')
for (const breach of breaches)
  printCount(breach, findings.filter((finding) => finding.breach === breach).length)

if (findings.length > 0 || tally.has(CRASHED)) {
  const folder = makeScratchFolder('chaos')
  writeFileSync(
    join(folder, 'findings.txt'),
    findings.map(({ breach, about }) => `${breach}: ${about}\n`).join(''),
  )
  writeFileSync(join(folder, 'tidings.log'), log)
  console.log(`\nThe run failed. Its findings and log are in ${folder}`)
  process.exitCode = 1
}
