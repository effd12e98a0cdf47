import type { Account } from '@/lib/contract/accounts'
import { sameJson } from '@/lib/core/same-json'
import type { Edit, Settings } from './composition'

type Defaults = Pick<Settings, 'langs' | 'labels' | 'replyGate'>

/** One post goes to all of them, so it takes every account's labels and the narrowest reply gate. */
export function defaultsOf(accounts: Account[], accountIds: string[], language: string): Defaults {
  const chosen = accounts.filter(({ id }) => accountIds.includes(id)).map(({ defaults }) => defaults)
  const labels = [...new Set(chosen.flatMap((defaults) => defaults.labels ?? []))]
  const gates = chosen.map(({ replyGate }) => replyGate).filter((gate) => gate !== undefined)
  return {
    langs: chosen.find(({ langs }) => langs?.length)?.langs ?? [language],
    labels: labels.length > 0 ? labels : undefined,
    replyGate: gates[0]?.filter((group) => gates.every((gate) => gate.includes(group))),
  }
}

/** A setting follows the accounts' defaults until someone sets it by hand. */
export function chooseAccounts(accounts: Account[], accountIds: string[], language: string): Edit {
  return ({ parts, settings }) => {
    const before = defaultsOf(accounts, settings.accountIds, language)
    const after = defaultsOf(accounts, accountIds, language)
    const follow = <Name extends keyof Defaults>(name: Name): Defaults[Name] =>
      sameJson(settings[name], before[name]) ? after[name] : settings[name]
    const followed = { langs: follow('langs'), labels: follow('labels'), replyGate: follow('replyGate') }
    return { parts, settings: { ...settings, ...followed, accountIds } }
  }
}
