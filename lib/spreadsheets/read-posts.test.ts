import * as fc from 'fast-check'
import { zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { dateCell, workbook } from '@/e2e/support/workbook'
import { MAX_IMPORT_ROWS } from '@/lib/contract/imports'
import { joinValues } from './cell-text'
import { readPosts } from './read-posts'
import { writeCsv } from './write-csv'

type Choices = Parameters<typeof readPosts>[1]

const read = (file: string | Buffer, choices?: Choices) =>
  readPosts(Buffer.from(file), { timeZone: 'America/New_York', ...choices })

/** Each row as its text and instant, or as its first error. */
async function outline(file: string | Buffer, choices?: Choices) {
  const { rows } = await read(file, choices)
  return rows.map(({ text, time, errors }) => errors[0]?.message ?? [text, time?.instant.toISOString()])
}

const posts = [
  ['Rye, fresh at 9 🍞', '2027-03-01T14:00:00.000Z'],
  ['Two\nlines; one "quote"', '2027-03-25T21:30:00.000Z'],
]
const [one, two] = ['"Rye, fresh at 9 🍞"', '"Two\nlines; one ""quote"""']
const clean = `text,publishAt\n${one},2027-03-01 09:00\n${two},2027-03-25 17:30\n`

describe('the same posts come from', () => {
  test.each<[string, string | Buffer]>([
    ['the clean file', clean],
    ['a byte-order mark and CRLF', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
    ['bare carriage returns', clean.replaceAll('\n', '\r')],
    ['semicolons', `text;publishAt\nRye, fresh at 9 🍞;2027-03-01 09:00\n${two};2027-03-25 17:30`],
    ['tabs', `text\tpublishAt\nRye, fresh at 9 🍞\t2027-03-01 09:00\n${two}\t2027-03-25 17:30`],
    ['titles and blank rows', `sep=,\nPosts\n"Spring plan, March",\n\n${clean},\n  \n`],
    ['a code block', `\`\`\`csv\n${clean}\`\`\``],
    ['a header that is repeated', clean.replace(two, `text,publishAt\n${two}`)],
    [
      'other names in another order',
      `TIME, Notes , message,Date\n9:00 AM,x, ${one},3/1/27\n5:30 pm,,${two},3/25/27`,
    ],
    ['dates under an unknown header', clean.replace('publishAt', 'Go live')],
    ['a zone in the header', `Text,Time (UTC)\n${one},2027-03-01 14:00\n${two},2027-03-25 21:30`],
    [
      'a zone column',
      `text,date,time zone\n${one},2027-03-01 15:00,Europe/Paris\n${two},2027-03-25 21:30,UTC`,
    ],
    [
      "Buffer's layout",
      `Text,Image URL,Tags,Posting Time\n${one},,bread,2027-03-01 09:00\n${two},,,2027-03-25 17:30`,
    ],
    ["Hootsuite's layout", `01/03/2027 09:00,${one},https://bakery.test\n25/03/2027 17:30,${two},`],
    ["Hootsuite's layout below a title", `March\n03/01/2027 09:00;${one}\n03/25/2027 17:30;${two}`],
    [
      "SocialBee's layout",
      `text,link,imageUrls,gifUrls,videoUrls,postAtSpecificTime\n${one},,,,,2027-03-01T14:00:00Z\n${two},,,,,2027-03-25T17:30:00-04:00`,
    ],
    [
      'a workbook with notes on its first sheet',
      workbook({
        Notes: [['Fill in the next sheet']],
        Plan: [
          ['Spring'],
          [],
          ['Text', 'Date'],
          ['Rye, fresh at 9 🍞', dateCell('2027-03-01T09:00')],
          ['Two\nlines; one "quote"', dateCell('2027-03-25T17:30')],
        ],
      }),
    ],
    [
      'a workbook with the date and the time apart',
      workbook({
        Plan: [
          ['Text', 'Date', 'Time'],
          ['Rye, fresh at 9 🍞', dateCell('2027-03-01T00:00'), { days: 0.374999999 }],
          ['Two\nlines; one "quote"', dateCell('2027-03-25T00:00'), { days: 17.5 / 24 }],
        ],
      }),
    ],
  ])('%s', async (_, file) => {
    expect(await outline(file)).toEqual(posts)
  })
})

test("Publer's layout gives links, media with alt text, and comments as a thread", async () => {
  const { rows } = await read(
    'Date - in any format,Text,Link(s) - one or more,Media URL(s) - one or more,Title,Alt text(s) - split by ||,Comment（s） - split by ||\n' +
      '2027/03/01 09:00,Rye,https://bakery.test,"https://bakery.test/w_1,h_2/a.png, https://bakery.test/b.png||https://bakery.test/c.png",x,A||||C,Second||Third',
  )
  expect(rows).toMatchObject([
    {
      link: 'https://bakery.test',
      media: [
        { url: 'https://bakery.test/w_1,h_2/a.png', alt: 'A' },
        { url: 'https://bakery.test/b.png', alt: '' },
        { url: 'https://bakery.test/c.png', alt: 'C' },
      ],
      thread: ['Second', 'Third'],
      errors: [],
    },
  ])
})

test('a column of comments is not posted', async () => {
  expect((await read('text,Comments\nRye,Check the price first')).rows).toMatchObject([{ thread: [] }])
})

test('a single column keeps its commas, and a bare cell its quotes', async () => {
  expect(await outline('text\nRye, spelt\nA 9" pie')).toEqual([
    ['Rye, spelt', undefined],
    ['A 9" pie', undefined],
  ])
})

describe('dates and clocks', () => {
  const at = async (cell: string) => (await outline(`text,date\nRye,"${cell}"`))[0]

  test.each([
    '2027-03-25T17:30',
    '2027-03-25 17:30:00.000',
    '2027/3/25 5:30pm',
    '25.03.2027, 17.30',
    '25-03-27 17h30',
    '3/25/2027 5:30\u202fPM',
    'March 25th, 2027 at 5:30 p.m.',
    'Thu, 25 Mar 2027 21:30:00 GMT',
    '25-Mar-27 17:30',
    '25. März 2027 17:30 Uhr',
    '2027年3月25日 17:30',
    '20270325T213000Z',
    '2027-03-25 5:30 pm EST',
    '2027-03-25 22:30 +0100',
    '2027-03-25 22:30 UTC+1',
    '2027-03-25 22:30 Europe/Paris',
    '46471.7291666667',
  ])('%s', async (cell) => {
    expect(await at(cell)).toEqual(['Rye', '2027-03-25T21:30:00.000Z'])
  })

  test('12 AM is midnight and 12 PM is noon', async () => {
    expect(await at('2027-03-01 12:05 AM')).toEqual(['Rye', '2027-03-01T05:05:00.000Z'])
    expect(await at('2027-03-01 12 PM')).toEqual(['Rye', '2027-03-01T17:00:00.000Z'])
  })

  test.each([
    ['2027-02-30 09:00', 'is not a day of the calendar'],
    ['2027-03-01', 'has no time of day'],
    ['2027-03-01 25:00', 'is not a time'],
    ['2027-03-01 13:00 PM', 'is not a time'],
    ['2027-03-01 9', 'is not a time'],
    ['2027-03-01 09:00 IST', 'does not name one time zone'],
    ['March 1 09:00', 'is not a date with a year'],
    ['9999-12-31 23:00', 'Check its year'],
    ['2207-03-01 09:00', 'Check its year'],
    ['tomorrow', 'is not a date with a year'],
    ['#REF!', "is a formula's error"],
  ])('%s is refused with its row and column', async (cell, cause) => {
    expect(await at(cell)).toMatch(new RegExp(`^Row 2, column "date": .*${cause}`))
  })

  test('a time that the clocks skip is moved on, and says so', async () => {
    const { rows } = await read('text,date\nRye,2027-03-14 02:30')
    expect(rows[0]?.time).toMatchObject({
      instant: new Date('2027-03-14T07:30Z'),
      note: expect.stringContaining('03:30'),
    })
  })

  test('the order of day and month is never guessed', async () => {
    const file = 'text,date\nRye,03/04/2027 09:00'
    await expect(read(file)).rejects.toMatchObject({
      code: 'ambiguous_dates',
      message: expect.stringContaining('dmy (day first)'),
      errors: [
        { path: 'dateOrder', message: '"03/04/2027 09:00" in row 2 could have the day or the month first.' },
      ],
    })
    await expect(read(`${file}\nA,13/04/2027 09:00\nB,04/13/2027 09:00`)).rejects.toThrow(
      'row 4 has the month first',
    )
    expect(await outline(file, { dateOrder: 'dmy' })).toEqual([['Rye', '2027-04-03T13:00:00.000Z']])
    expect(await outline(file, { dateOrder: 'mdy' })).toEqual([['Rye', '2027-03-04T14:00:00.000Z']])
  })

  test('nor is the zone', async () => {
    await expect(read(clean, { timeZone: undefined })).rejects.toThrow('names no time zone')
  })
})

describe('what would be misread is refused', () => {
  test.each([
    ['date,text\n2027-03-01 09:00,Rye, spelt', 'Row 2, column C: "spelt" is in no known column'],
    ['2027-03-01 09:00,Rye, spelt', 'Row 1, column C: "spelt" is in no known column'],
    ['date,text\n2027-03-01 09:00;Rye', 'Row 2, column "date"'],
    ['text,image\nRye,rye.jpg', 'For a file on your computer'],
    ['text,date,time\nRye,,09:00', 'has no date to go with it'],
    ['text,date,time\nRye,2027-03-01 10:00,09:00', 'another time than the time column'],
    ['Wann,Was\n2027-03-01 09:00,Rye', 'No column is known to hold the text'],
  ])('%j', async (file, message) => {
    expect(await outline(file)).toEqual([expect.stringContaining(message)])
  })

  test.each<[string, string | Buffer, string]>([
    ['Windows-1252', Buffer.from('text\ncafé', 'latin1'), 'CSV UTF-8'],
    ['UTF-16', Buffer.from('text\nRye', 'utf16le'), 'CSV UTF-8'],
    ['a quote that is never closed', 'text,date\n"Rye,\n"Spelt, too",', 'Row 2 has a quote'],
    ['an empty file', '\n\n', 'empty'],
    ['a cut workbook', workbook({ Plan: [['text']] }).subarray(0, 200), 'cannot be read'],
    ['a workbook with broken XML', workbook({ Plan: '<row r="2"/><row r="1"/>' }), 'cannot be read'],
    ['too many rows', `text\n${'a\n'.repeat(MAX_IMPORT_ROWS + 1)}`, 'more than 100,000 rows'],
    ['too many columns', `text\n${'a,'.repeat(101)}\n`.replace('text', 'text,date'), 'more than 100 columns'],
  ])('%s', async (_, file, message) => {
    await expect(read(file)).rejects.toThrow(message)
  })

  test('a small workbook that unpacks to more than the limit', async () => {
    const file = Buffer.from(zipSync({ 'xl/sharedStrings.xml': new Uint8Array(129 * 2 ** 20) }))
    await expect(read(file)).rejects.toMatchObject({ code: 'too_large' })
  })

  test('a small workbook with one cell in its far corner', async () => {
    const file = workbook({ Plan: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' })
    await expect(read(file)).rejects.toMatchObject({ code: 'too_large' })
  })
})

test('a mapping from the user overrides the header', async () => {
  const file = 'Wann,Was\n2027-03-01 09:00,Rye'
  expect(await outline(file, { column: ['publishAt', 'text'] })).toEqual([
    ['Rye', '2027-03-01T14:00:00.000Z'],
  ])
})

test('whatever text is written stays text, and reads back the same', async () => {
  const awkward = fc.constantFrom(...'=+-@\'"|\\,;\t\r\n ＝a🍞')
  const texts = fc.string({ unit: awkward, minLength: 1 }).filter((text) => text.trim() !== '')
  await fc.assert(
    fc.asyncProperty(texts, fc.array(texts, { maxLength: 3 }), async (text, thread) => {
      const file = (await Array.fromAsync(writeCsv(['text', 'thread'], [[[text, joinValues(thread)]]]))).join(
        '',
      )
      expect(file).not.toMatch(/^\uFEFFtext,thread\n"\s*[=+\-@＝]/)
      expect((await read(file)).rows).toMatchObject([{ text, thread, errors: [] }])
    }),
    { seed: 1, numRuns: 300 },
  )
})

describe('a dated row is never taken for a title', () => {
  const rye = ['Rye', '2027-03-01T14:00:00.000Z']

  test('because a later row looks like a header', async () => {
    expect((await outline('Message,Date,Time\nRye,2027-03-01,09:00\nText,Image,Link'))[0]).toEqual(rye)
    expect(await outline('2027-03-01 09:00,Rye,\n,Date night ideas,https://bakery.test')).toEqual([
      rye,
      ['Date night ideas', undefined],
    ])
  })

  test('or because it stands above the header', async () => {
    expect(await outline('Oat,2027-03-02 09:00\ntext,date\nRye,2027-03-01 09:00')).toEqual([
      expect.stringContaining('Row 1 has a date, but stands above the header'),
      rye,
    ])
  })
})

test.each([
  ['Time (UTC−5)', '2027-03-25T14:00:00.000Z'],
  ['Date (Pacific/Honolulu)', '2027-03-25T19:00:00.000Z'],
  ['Date (Month/Day/Year)', '2027-03-25T13:00:00.000Z'],
  ['Time (ET)', '2027-03-25T13:00:00.000Z'],
  ['Time (Eastern)', '2027-03-25T13:00:00.000Z'],
  ['Time (PST)', 'In the header "Time (PST)", "PST" does not name one time zone'],
])('09:00 under the header %s', async (header, expected) => {
  expect(String(await outline(`text,${header}\nRye,2027-03-25 09:00`))).toContain(expected)
})

test('each alt column goes with its own image column', async () => {
  const { rows } = await read('text,Image 1,Alt 1,Image 2,Alt 2\nRye,,,https://bakery.test/b.png,B')
  expect(rows[0]?.media).toEqual([{ url: 'https://bakery.test/b.png', alt: 'B' }])
})

test.each([
  ['CEST', 'Europe/Paris'],
  ['MEZ', 'Europe/Berlin'],
  ['BST', 'Europe/London'],
  ['IST', 'Asia/Kolkata'],
  ['AEDT', 'Australia/Sydney'],
  ['Pacific Time', 'America/Los_Angeles'],
])('%s confirms the chosen zone %s', async (abbreviation, timeZone) => {
  const file = 'text,date\nRye,2027-03-25 09:00'
  expect(await outline(`${file} ${abbreviation}`, { timeZone })).toEqual(await outline(file, { timeZone }))
})

test.for(['2027-03-02 9am;Rye', '2027-03-02 17.30;Rye', '2027-03-02 Rye is back', 'Tomorrow 9am Rye'])(
  'the line %s is refused, not passed over as a heading',
  async (line) => {
    const { rows } = await read(`Date,Text\n2027-03-01 09:00,Oat\n${line}\n2027-03-03 09:00,Spelt`)
    expect(rows.map(({ errors }) => errors.length > 0)).toEqual([false, true, false])
  },
)

test('a date does not carry past a heading', async () => {
  const { rows } = await read('Day,Date,Time,Text\nMon,2027-03-01,09:00,Rye\nWEEK 2,,,\nTue,,10:00,Oat')
  expect(rows[1]?.errors).toMatchObject([{ message: expect.stringContaining('has no date') }])
})

test('a plan with headings, and with each date written once', async () => {
  const { rows } = await read(
    [
      'Day,Date,Time,Channel,Text',
      'WEEK 1',
      'Mon,2027-03-01,09:00,Bluesky,Rye',
      ',,10:00,"Harbour Newsroom, bakery",Oat',
      ',,,,Some day',
      ',2027-03-02',
      ',,09:00,,Spelt',
      ',Week 2',
      ',,09:00,,Barley',
    ].join('\n'),
  )
  expect(rows).toMatchObject([
    { text: 'Rye', accounts: [], time: { written: '2027-03-01T09:00:00', note: undefined } },
    {
      accounts: ['Harbour Newsroom', 'bakery'],
      time: { written: '2027-03-01T10:00:00', note: expect.stringContaining('row 3') },
    },
    { text: 'Some day', time: undefined, errors: [] },
    { text: 'Spelt', time: { written: '2027-03-02T09:00:00' } },
    { text: 'Barley', errors: [{ message: expect.stringContaining('has no date') }] },
  ])
})
