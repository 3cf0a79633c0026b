import { DISPUTE, FIRST_PASS, judge, SECOND_PASS, spoiling } from '../support/model/judge.js'
import { withModel } from '../support/model/run.js'
import { apiError, USAGE } from '../support/model/server.js'

const VOCABULARY = `enum Lane { standard, express }
event submitted: Bool "Described." phrase "an order is submitted"
input total: Int 0..5000 "Described." phrase "the total"
output shipped: Bool "Described." phrase "the order is shipped" action "ship the order"
output lane: Lane "Described." phrase "the lane" as "use the {value} lane"
output fee: Int 0..9 "Described." phrase "the fee"
`
const SPEC = `${VOCABULARY}
- R1 When an order is submitted and the total is at least 100, the Shop shall ship the order.
  - intent: Every order ships.
- R2 While the total is at least 500, the Shop shall use the express lane.
  - source: document, "Big orders go **express**."
- R3 The Shop shall the fee is at most 5.
  - source: ticket, SHOP-12
- G1 Guarantee that if the total is 5000, then the lane is not standard.
  - intent: The biggest orders never wait.
`
const JSON_RUN = ['intent', '--json', 'a.ears.md']
const on = (spec, respond, play) => withModel({ 'a.ears.md': spec }, respond, play)
const statusesOf = ({ json }) => json.results.map(({ status }) => status)
const disputing = (wanted, fields = DISPUTE) => judge({ verdict: ({ id }) => id === wanted && fields })

test('claims are the statements with an intent or a quoted source', () =>
  on(SPEC, disputing('R1'), async ({ api, run }) => {
    const { status, json, stderr } = await run(JSON_RUN)
    expect([status, stderr, api.requests.length]).toEqual([1, '', 2])
    expect(json).toMatchObject({ ok: false, tokenUsage: { input: 2 * USAGE.input, output: 2 * USAGE.output } })
    expect(json.results).toMatchObject([
      {
        ...{ id: 'R1', line: 8, requirement: 'Every order ships.', status: 'disputed', comparison: DISPUTE },
        informalization: { preconditions: 'submitted and total >= 100', postcondition: 'shipped', strength: 'strong' },
        ...{ discrepancy: DISPUTE.discrepancy, weakeningType: 'narrowed-scope' },
      },
      { id: 'R2', requirement: 'Big orders go express.', status: 'confirmed', weakeningType: 'none' },
      { id: 'G1', status: 'confirmed', informalization: { postcondition: 'not (lane = standard)' } },
    ])
    expect(api.requests[1].data.claims[0]).toMatchObject({
      ...{ intent: 'Every order ships.', condition: 'submitted and total >= 100', phrases: { total: 'the total' } },
      backTranslation: json.results[0].informalization,
    })
  }))

test('the first request is the same bytes whatever the notes, descriptions, phrases and prose say', async () => {
  const specWith = (word) => `# ${word}

${word} matters.

event submitted: Bool "${word}" phrase "${word} arrives"
  - why: ${word}
output shipped: Bool "${word}" phrase "${word} is sent" action "send ${word}"

- R1 When ${word} arrives, the ${word} shall send ${word}. <!-- ${word} -->
  - intent: ${word}
  - why: ${word}
  - source: document, "${word}"
  - verify: \`${word}\`
  - fails when: ${word}
- ${word.toUpperCase()}-2: The ${word} shall not send ${word}.
  - source: interview, "no ${word}"
`
  const requestsFor = (word) =>
    withModel({ [`${word}.ears.md`]: specWith(word) }, judge(), async ({ api, run }) => {
      expect(statusesOf(await run(['intent', '--json', `${word}.ears.md`]))).toEqual(['confirmed', 'confirmed'])
      return api.requests.map(({ raw }) => raw)
    })
  const [walrus, quince] = [await requestsFor('walrus'), await requestsFor('quince')]
  expect(walrus[0]).toBe(quince[0])
  expect(walrus[0]).not.toMatch(/walrus/i)
  expect(walrus[1]).toContain('walrus')
})

describe.each([FIRST_PASS, SECOND_PASS])('in %s', (pass) => {
  const field = pass === FIRST_PASS ? { strength: 'mighty' } : { match: 'true' }
  test.each([
    ['missing', ([, ...rest]) => rest, /missing from the reply/],
    ['under another id', ([first, ...rest]) => [{ ...first, id: 'R9' }, null, ...rest], /missing from the reply/],
    ['repeated', (all) => [...all, all[0]], /repeated in the reply/],
    ['malformed', ([first, ...rest]) => [{ ...first, ...field }, ...rest], /malformed \((strength|match): /],
  ])('a claim that is %s is an error, and the others stand', (_, spoil, message) =>
    on(
      SPEC,
      spoiling(pass, (results) => ({ json: { results: spoil(results).reverse() } })),
      async ({ run }) => {
        const result = await run(JSON_RUN)
        expect([result.status, ...statusesOf(result)]).toEqual([2, 'error', 'confirmed', 'confirmed'])
        expect(result.json.results[0].error).toMatch(message)
      },
    ),
  )

  test.each([
    ['is cut off', (_, reply) => ({ ...reply, ending: 'cut off' })],
    ['has no list', () => ({ json: { results: 'all fine' } })],
  ])('a reply that %s confirms nothing', (_, spoil) =>
    on(SPEC, spoiling(pass, spoil), async ({ run }) => {
      expect(statusesOf(await run(JSON_RUN))).toEqual(['error', 'error', 'error'])
    }),
  )
})

test('a match that names a weakening is an error, and a dispute outranks an error', () =>
  on(
    SPEC,
    judge({ verdict: ({ id }) => ({ R1: { weakeningType: 'tautology' }, R2: DISPUTE })[id] }),
    async ({ run }) => {
      const result = await run(JSON_RUN)
      expect([result.status, ...statusesOf(result)]).toEqual([1, 'error', 'disputed', 'confirmed'])
    },
  ))

test('the pre-checks warn, and change no verdict', () =>
  on(
    `${SPEC}- R4 The Shop shall the fee is at most 9.
  - intent: Fees are low.
- R5 While the total is greater than 5000, the Shop shall ship the order.
  - intent: Huge orders ship.
`,
    judge({ reading: ({ id }) => id === 'R4' && { strength: 'trivial' } }),
    async ({ run }) => {
      const { status, json } = await run(JSON_RUN)
      expect(status).toBe(0)
      expect(json.warnings.map(({ kind, id }) => `${kind} ${id}`)).toEqual([
        ...['tautology R4', 'vacuous R5', 'trivial R4', 'same-postcondition R5'],
      ])
    },
  ))

test('a large batch is split, and an outage ends the asking', () => {
  const rules = Array.from(
    { length: 90 },
    (_, i) => `- R${i} While total = ${i}, the Shop shall shipped.\n  - intent: ${i}`,
  )
  return on(`${VOCABULARY}\n${rules.join('\n')}\n`, judge(), async ({ api, run }) => {
    expect(statusesOf(await run(JSON_RUN))).toEqual(Array(90).fill('confirmed'))
    expect(api.requests.splice(0).map(({ data }) => data.claims.length)).toEqual([40, 40, 10, 40, 40, 10])
    api.respond = () => apiError(401, 'No')
    expect(statusesOf(await run(JSON_RUN))).toEqual(Array(90).fill('error'))
    expect(api.requests).toHaveLength(1)
  })
})

test('claims that share an intent are judged with each other in view', () =>
  on(SPEC.replace('Big orders go **express**.', 'Every order ships.'), judge(), async ({ api, run }) => {
    await run(JSON_RUN)
    expect(api.requests[1].data.claims.map(({ companions }) => companions)).toEqual([
      [{ condition: 'total >= 500', response: 'lane = express' }],
      [{ condition: 'submitted and total >= 100', response: 'shipped' }],
      [],
    ])
  }))

test('a file with no declarations is checked in its own words, even if it repeats an id', () =>
  on(
    `- R1 When the total exceeds 99.5 euros, the Shop shall ship the order.
  - intent: Walrus.
- R1 When a card is declined, the Shop shall not ship the order.
  - intent: Quince.
`,
    judge({ verdict: ({ intent }) => intent === 'Quince.' && DISPUTE }),
    async ({ api, run }) => {
      expect(statusesOf(await run(JSON_RUN))).toEqual(['confirmed', 'disputed'])
      expect(api.requests[0].data.claims).toMatchObject([
        { id: 'R1', condition: expect.stringContaining('99.5 euros'), response: 'ship the order' },
        { id: 'C1', response: 'not ship the order' },
      ])
    },
  ))

test('with no claim, or a spec that cannot be read, no model is asked', () =>
  on(`${VOCABULARY}\nR1 The Shop shall ship the order.\n`, judge(), async ({ api, run, write }) => {
    expect(await run(['intent', 'a.ears.md'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/nothing was checked/),
    })
    write('a.ears.md', `${SPEC}\nR7 The Shop shall dance.\n`)
    expect((await run(JSON_RUN)).status).toBe(2)
    expect(api.connections).toBe(0)
  }))

test("the model's words cannot command a terminal or a runner", () =>
  on(SPEC, disputing('R1', { ...DISPUTE, discrepancy: 'a\u001b[2J\n::error::b' }), async ({ run }) => {
    expect((await run(['intent', 'a.ears.md'])).stdout).toContain('  Difference: a [2J ::error::b\n')
  }))
