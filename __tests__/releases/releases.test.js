// What a release offered keeps working, and what it stored stays readable. Never edit a record to make a test pass.
import { scenario } from '../support/scenario.js'
import { distinct, fixture, keysOf, surface, withFiles } from './surface.js'

const RELEASES = ['453412e', 'be29498']
const lacking = (wanted, present = []) => wanted.filter((item) => !present.includes(item))

let now
beforeAll(async () => (now = await surface()))

describe.each(RELEASES)('release %s', (release) => {
  const record = JSON.parse(fixture(`${release}.json`))

  test('its exports, inputs, outputs, flags, exit codes and JSON keys are all still there', () => {
    const lost = Object.entries(record.surface).flatMap(([part, items]) =>
      lacking(items, now[part]).map((item) => `${part}: ${item}`),
    )
    expect(lost).toEqual([])
  })

  test.each(Object.entries(record.confirmed))('the fingerprints that it stored in %s still hold', (name, text) => {
    const damaged = text.replace(/(?<=, v\d:)\w{12}/g, '0'.repeat(12))
    const [kept, stale] = [text, damaged].map((content) =>
      withFiles({ [name]: content }, (run) => JSON.parse(run(`lint --json ${name}`).stdout).evidence),
    )
    expect(kept).toEqual([])
    expect(stale.map(({ status }) => status)).toEqual(text.match(/confirmed:/g).map(() => 'stale'))
  })

  scenario('a thread of its own that a person resolved is not started again', async ({ open, run }) => {
    const specs = Object.fromEntries(Object.keys(record.confirmed).map((name) => [name, fixture(name)]))
    const pull = open(specs, { 'README.txt': 'A shop.\n' })
    const bot = { login: 'github-actions[bot]', type: 'Bot' }
    pull.issueComments.push(pull.newComment(bot, `${record.pull.summary}\nAn old summary.`))
    for (const { path, line, marker } of record.pull.threads) {
      pull.threads.push(pull.draftThread(bot, pull.head, { path, line, body: `${marker}\nOld words.`, side: 'RIGHT' }))
      pull.resolve(pull.threads.at(-1), 'author')
    }
    const { report } = await run(pull, { paths: '*.md' })

    const placesOf = (threads) => threads.map(({ path, line }) => `${path}:${line}`)
    expect(placesOf(pull.openThreads).filter((place) => placesOf(record.pull.threads).includes(place))).toEqual([])
    expect(pull.issueComments).toHaveLength(1)
    expect(lacking(record.pull.report, distinct(keysOf(report)))).toEqual([])
  })
})
