import type { Palette } from './pictures'

export const sampleAccounts = {
  bakery: { displayName: 'The Corner Bakery', palette: 'dawn' },
  newsroom: { displayName: 'Harbour Newsroom', palette: 'harbour' },
  gardens: { displayName: 'Community Gardens', palette: 'meadow' },
} as const satisfies Record<string, { displayName: string; palette: Palette }>
export type AccountName = keyof typeof sampleAccounts

export interface SamplePost {
  /** Days from today. */
  day: number
  /** On this machine's clock. */
  time: string
  to: AccountName[]
  text: string
  thread?: string[]
  pictures?: Palette[]
  /** The PDS is made to refuse it. */
  refused?: true
}

// biome-ignore format: one post to a line reads as a calendar
export const samplePosts: SamplePost[] = [
  { day: -13, time: '07:30', to: ['bakery'], text: 'The ovens are on. First loaves at eight, cardamom buns at half past.' },
  { day: -11, time: '12:00', to: ['newsroom'], text: 'The council has approved the new ferry timetable. Evening crossings return next month.' },
  { day: -10, time: '09:00', to: ['gardens'], text: 'Plot 14 has grown a leek longer than our wheelbarrow. #gardening', pictures: ['meadow'] },
  { day: -7, time: '07:30', to: ['bakery'], text: 'The view from the back door while the first batch proves.', pictures: ['dawn'] },
  { day: -6, time: '17:00', to: ['newsroom'], text: 'What the harbour wall repairs will cost, in three posts.', thread: ['The survey found 40 metres of loose stone, twice what was expected.', 'Work starts in spring. The footpath stays open throughout.'] },
  { day: -4, time: '10:00', to: ['bakery', 'gardens'], text: 'This week’s rosemary focaccia travelled 300 metres from bed to oven.' },
  { day: -3, time: '08:00', to: ['newsroom'], text: 'High tide is at 11:42 today, and the slipway car park will flood. Please move your car.' },
  { day: -2, time: '15:00', to: ['gardens'], text: 'The compost delivery has come early. Bring gloves.', refused: true },
  { day: -1, time: '07:30', to: ['bakery'], text: 'Rye is back. We missed it too. #sourdough' },
  { day: -1, time: '18:00', to: ['newsroom'], text: 'The library will stay open until nine on Thursdays, starting this week.' },
  { day: 1, time: '07:30', to: ['bakery'], text: 'Today only: blood orange and almond tart, until it runs out.' },
  { day: 1, time: '12:00', to: ['newsroom'], text: 'The morning ferry, seen from the newly reopened north pier.', pictures: ['harbour'] },
  { day: 2, time: '09:00', to: ['gardens'], text: 'Seed swap this weekend! Bring what you saved and take what you need.' },
  { day: 2, time: '16:30', to: ['bakery'], text: 'How we make a loaf in 36 hours 🧵', thread: ['Day one: feed the starter, mix at noon, and fold the dough every half hour.', 'Overnight: a slow, cold rise. This is where the flavour comes from.', 'Day two: 45 minutes in a very hot oven. Then the hard part, letting it cool.'] },
  { day: 3, time: '12:00', to: ['newsroom'], text: 'Your questions about the new recycling collections, answered. #localnews' },
  { day: 4, time: '10:00', to: ['bakery', 'newsroom', 'gardens'], text: 'The harbour market returns: forty stalls, one brass band, and no entry fee.', pictures: ['harbour', 'meadow'] },
  { day: 7, time: '07:30', to: ['bakery'], text: 'Our bread class has six places left. Aprons provided, flour unavoidable.' },
  { day: 8, time: '12:00', to: ['newsroom'], text: 'Bridge Street closes for resurfacing tonight. Buses will go by the quay.' },
  { day: 9, time: '09:00', to: ['gardens'], text: 'Three plots are free for the coming season. No experience needed.', pictures: ['meadow'] },
  { day: 11, time: '08:00', to: ['bakery'], text: 'Coffee from the roastery next door is now on our counter ☕' },
  { day: 11, time: '17:00', to: ['newsroom'], text: 'The week in five minutes: ferries, footpaths and a very large leek.' },
  { day: 15, time: '09:00', to: ['gardens'], text: 'Pruning workshop in the orchard, with thanks to @bakery.test for the buns.' },
  { day: 17, time: '12:00', to: ['newsroom'], text: 'The lifeboat station turns 100. Send us your photographs for the anniversary issue.' },
  { day: 21, time: '07:30', to: ['bakery'], text: 'We are ten years old today. Every tenth loaf is on the house.', pictures: ['dawn'] },
  { day: 23, time: '09:00', to: ['gardens'], text: 'The new rain tanks are in: 4,000 litres, filled by one wet afternoon.' },
]

export const sampleDraft = 'Spring menu ideas: rhubarb custard buns, wild garlic scones, and'
