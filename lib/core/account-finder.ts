import type { Account } from '@/lib/contract/accounts'

type Named = Pick<Account, 'id' | 'did' | 'handle' | 'displayName'>

/** Finds an account by its id, DID or handle, or by its display name or its handle's first word if no other has it. */
export function accountFinder<Each extends Named>(accounts: Each[]): (name: string) => Each | undefined {
  const byName = new Map<string, Each | undefined>()
  for (const account of accounts) {
    for (const nickname of new Set(
      [account.displayName ?? '', account.handle.replace(/\..*/, '')].map(plain),
    )) {
      if (nickname) byName.set(nickname, byName.has(nickname) ? undefined : account)
    }
  }
  for (const account of accounts) {
    for (const name of [account.id, account.did, account.handle]) byName.set(plain(name), account)
  }
  return (name) => byName.get(plain(name))
}

function plain(name: string): string {
  return name.trim().replace(/^@/, '').toLowerCase()
}
