import { readdirSync } from 'node:fs'
import { availableParallelism, cpus, totalmem } from 'node:os'
import { Argument, Command, Option } from 'commander'
import { type DatabaseKind, databaseKinds } from '../e2e/support/databases'
import { runTopic } from './harness/run-topic'
import type { Figure, Topic } from './harness/topic'

const allTopics = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.ts') && file !== 'main.ts')
  .map((file) => file.replace(/\.ts$/, ''))

const command = new Command('npm run bench --')
  .addArgument(new Argument('[topics...]', 'all, unless named').choices(allTopics))
  .addOption(new Option('--database <kind>', 'only this one').choices(databaseKinds))
  .option('--quick', 'small sizes, which only show that the topics work', false)
  .parse()
const options = command.opts<{ database?: DatabaseKind; quick: boolean }>()

let missedGoals = 0

function report({ name, value, unit, atMost, atLeast }: Figure): void {
  const met = value <= (atMost ?? value) && value >= (atLeast ?? value)
  if (!met) missedGoals++
  const bound = atMost === undefined ? atLeast !== undefined && `at least ${atLeast}` : `at most ${atMost}`
  const shown = value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0 })
  const goal = bound ? `${met ? 'met' : 'MISSED'}: ${bound}` : ''
  console.log(`  ${name.padEnd(64)} ${shown.padStart(8)} ${unit.padEnd(10)} ${goal}`.trimEnd())
}

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`
console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, ${memory}, Node ${process.version}`)

for (const name of command.args.length > 0 ? command.args : allTopics) {
  const { topic }: { topic: Topic } = await import(`./${name}.ts`)
  for (const database of topic.databases ?? databaseKinds) {
    if (options.database && options.database !== database) continue
    console.log(`\n${topic.title} (${name}, ${database}${options.quick ? ', quick' : ''})`)
    await runTopic(topic, database, options.quick, report).catch((error) => {
      console.error(error)
      process.exitCode = 1
    })
  }
}

if (missedGoals > 0 && !options.quick) {
  console.log(`\nGoals missed: ${missedGoals}`)
  process.exitCode = 1
}
