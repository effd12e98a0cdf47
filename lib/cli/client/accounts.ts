import type { Account, Client } from '@/lib/client'
import { accountFinder } from '@/lib/core/account-finder'
import { OperatorError } from '@/lib/operator-error'
import type { Session } from './session'
import { table } from './terminal'

export async function listAccounts({ client, print }: Session): Promise<void> {
  const accounts = await allAccounts(client, { includeDisconnected: false })
  const toRow = ({ id, handle, status, pausedAt }: Account): string[] => [
    id,
    handle,
    pausedAt ? `${status}, paused` : status,
  ]
  await print({ accounts }, () =>
    accounts.length > 0
      ? table(['ID', 'HANDLE', 'STATUS'], accounts.map(toRow))
      : ['No accounts yet. Connect one under Settings, Accounts.'],
  )
}

/** Disconnected ones count unless left out, so that a replay still finds the account that it names. */
export async function allAccounts(
  client: Client,
  filter = { includeDisconnected: true },
): Promise<Account[]> {
  const accounts: Account[] = []
  let cursor: string | undefined
  do {
    const page = await client.listAccounts({ ...filter, cursor })
    accounts.push(...page.accounts)
    cursor = page.nextCursor ?? undefined
  } while (cursor)
  return accounts
}

export function findAccountIds(accounts: Account[], names: string[]): string[] {
  // A handle can pass from one account to another, so one that is in use comes first.
  const inUse = accounts.filter(({ status }) => status !== 'disconnected')
  const [findInUse, findAny] = [accountFinder(inUse), accountFinder(accounts)]
  return names.map((name) => {
    const account = findInUse(name) ?? findAny(name)
    if (account) return account.id
    const known = inUse.map(({ handle }) => handle).join(', ') || 'none yet'
    throw new OperatorError(`This project has no account ${name}. Its accounts: ${known}.`)
  })
}
