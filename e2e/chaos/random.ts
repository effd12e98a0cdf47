import { hash } from 'node:crypto'

export interface Random {
  between(low: number, high: number): number
  chance(probability: number): boolean
  pick<Item>(items: readonly Item[]): Item
  /** The first name whose share covers the draw, or none for what the shares leave over. */
  draw<Name extends string>(shares: Partial<Record<Name, number>>): Name | undefined
}

/** Each purpose has a stream of its own, so that one's use of it does not shift another's. */
export function seededRandom(seed: number, purpose: string): Random {
  let drawn = 0
  const next = (): number =>
    hash('sha256', `${seed} ${purpose} ${drawn++}`, 'buffer').readUInt32BE() / 2 ** 32
  return {
    between: (low, high) => low + next() * (high - low),
    chance: (probability) => next() < probability,
    pick: <Item>(items: readonly Item[]) => items[Math.floor(next() * items.length)] as Item,
    draw<Name extends string>(shares: Partial<Record<Name, number>>) {
      let left = next()
      for (const [name, share] of Object.entries(shares) as [Name, number][]) {
        left -= share
        if (left < 0) return name
      }
    },
  }
}
