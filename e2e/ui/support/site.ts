import type { BrowserContext } from '@playwright/test'
import { type Client, createClient } from '@/lib/client'
import type { Network } from '../../support/network/network'
import { createOwner, signIn } from '../../support/tidings/owner'
import { openProject, type TestProject } from '../../support/tidings/project'
import type { Settings } from '../../support/tidings/settings'
import { type SpawnedTidings, spawnTidings } from '../../support/tidings/spawned'

/** A running Tidings whose owner is signed in. */
export interface Site {
  tidings: SpawnedTidings
  cookie: string
  /** The API as the owner calls it, which includes what no key may do. */
  asOwner(projectId?: string): Client
  createProject(name: string): Promise<TestProject>
}

export async function startSite(network: Network, settings?: Settings): Promise<Site> {
  const tidings = await spawnTidings(network, settings)
  const { url } = tidings
  // The link names PUBLIC_URL, which a test may set to an address that is not this machine's.
  await createOwner(`${url}/setup${new URL(await tidings.setupLink()).search}`)
  const cookie = await ownerCookie(url)

  const asOwner = (projectId?: string): Client =>
    createClient({
      baseUrl: url,
      projectId,
      retries: 0,
      fetch: (address, init) =>
        fetch(address, { ...init, headers: { ...init.headers, cookie, origin: url } }),
    })

  async function createProject(name: string): Promise<TestProject> {
    const { project } = await asOwner().createProject({ name })
    const { secret } = await asOwner(project.id).createKey({ name: 'Tests' })
    return openProject(url, { projectId: project.id, apiKey: secret }, network)
  }

  return { tidings, cookie, asOwner, createProject }
}

export async function ownerCookie(url: string): Promise<string> {
  const { cookie, refusal } = await signIn(url)
  if (!cookie) throw new Error(`The owner could not sign in: ${refusal}`)
  return cookie
}

/** Makes a browser one that has signed in and chosen this project. */
export async function enterProject(
  context: BrowserContext,
  { url, cookie, projectId }: { url: string; cookie: string; projectId: string },
): Promise<void> {
  const [name = '', value = ''] = cookie.split('=')
  await context.addCookies([{ url, name, value, httpOnly: true, sameSite: 'Lax' }])
  await context.addInitScript(
    ({ origin, id }) => {
      if (location.origin === origin) localStorage['tidings:project'] ??= id
    },
    { origin: url, id: projectId },
  )
}
