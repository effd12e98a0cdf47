import { type ImportInput, MAX_IMPORT_BYTES } from '@/lib/contract/imports'
import { sleepUntil } from '../e2e/support/eventually'
import { importFile, manyRows } from '../e2e/support/planning'
import type { ConnectedAccount, TestProject } from '../e2e/support/tidings/project'
import { workbook } from '../e2e/support/workbook'
import { latenessOf } from './harness/lateness'
import { percentile, timed } from './harness/measure'
import { scheduleSteadily } from './harness/steady-posts'
import type { Topic } from './harness/topic'

/** In seconds. Throws unless every row got the status. */
async function timeImport(
  project: TestProject,
  account: ConnectedAccount,
  file: BlobPart,
  status: string,
  options?: Partial<ImportInput>,
): Promise<number> {
  const milliseconds = await timed(async () => {
    const { rows } = await importFile(project.client, account, file, options)
    const odd = rows.find((row) => row.status !== status)
    if (odd) throw new Error(`A row is not ${status}: ${JSON.stringify(odd)}`)
  })
  return milliseconds / 1000
}

export const topic: Topic = {
  title: 'Imports',
  async run({ network, size, start, report }) {
    const count = size(10_000, 500)
    const rows = `${count.toLocaleString('en')} rows`
    const [file, tenfold] = [manyRows(count), manyRows(10 * count)]
    const cells = file
      .replaceAll('"', '')
      .split('\n')
      .map((line) => line.split(/,(?=\S)/))
    const project = await (await start()).createProject()
    const [account, second, steady] = [
      await project.connectAccount(),
      await project.connectAccount(),
      await project.connectAccount(),
    ]
    const dryRun = { dryRun: true }

    const preview = await timeImport(project, account, file, 'new', dryRun)
    report({ name: `Preview of ${rows}`, value: preview, unit: 's', atMost: 2 })
    const asWorkbook = await timeImport(project, account, workbook({ Plan: cells }), 'new', dryRun)
    report({ name: `Preview of ${rows} in a workbook`, value: asWorkbook, unit: 's', atMost: 2 })
    const previewTenfold = await timeImport(project, account, tenfold, 'new', dryRun)
    report({
      name: 'Preview of ten times the rows',
      value: previewTenfold / preview,
      unit: 'times',
      atMost: 12,
    })

    const imported = await timeImport(project, account, file, 'created')
    report({ name: `Import of ${rows}`, value: imported, unit: 's', atMost: 20 })
    const again = await timeImport(project, account, file, 'unchanged', dryRun)
    report({ name: `Preview of the same ${rows} again`, value: again, unit: 's', atMost: 2 })

    const posts = await scheduleSteadily(project, steady, size(200, 20))
    await sleepUntil(String(posts[0]?.dueAt))
    const [importedTenfold, lateness] = await Promise.all([
      timeImport(project, second, tenfold, 'created'),
      latenessOf(posts, project, network),
    ])
    report({
      name: 'Import of ten times the rows',
      value: importedTenfold / imported,
      unit: 'times',
      atMost: 12,
    })
    report({ name: 'Lateness of posts due meanwhile, median', value: percentile(lateness, 50), unit: 'ms' })
    report({
      name: 'Lateness of posts due meanwhile, 99th percentile',
      value: percentile(lateness, 99),
      unit: 'ms',
      atMost: 250,
    })

    const tooLarge = Buffer.alloc(MAX_IMPORT_BYTES + 1, 'a')
    const refusal = await timed(async () => {
      const { status } = await project.request('/imports', { method: 'POST', body: tooLarge })
      if (status !== 413) throw new Error(`A file past the limit got ${status}.`)
    })
    report({ name: 'Refusal of a file past the limit', value: refusal, unit: 'ms', atMost: 250 })
  },
}
