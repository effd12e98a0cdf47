import { OWNER } from '../support/tidings/owner'
import { startDemo } from './start'

console.log('Starting a local Bluesky server and filling in a month of posts…')
const { tidings, network, project, stop } = await startDemo({ PORT: process.env.PORT ?? '3000' })
const spare = await network.createAccount('library')

console.log(`
The demo is running at ${tidings.url}

  Sign in       ${OWNER.email} / ${OWNER.password}
  API key       ${project.apiKey}
  To connect    ${spare.handle} / ${spare.appPassword}
  What arrived  ${network.pdsUrl}/xrpc/com.atproto.repo.listRecords?repo=bakery.test&collection=app.bsky.feed.post

Nothing reaches the real Bluesky, so links to bsky.app lead nowhere. Ctrl-C stops the demo and deletes its data.`)

await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve))
await stop()
