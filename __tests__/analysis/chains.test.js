import { smtScript } from '../../src/explain/smt.js'
import { check, lint, parse } from '../../src/index.js'
import { withContext } from '../support/lint-text.js'
import { seeded, seeds } from '../support/random-spec.js'
import { specOf } from '../support/reading.js'
import { askZ3, testWithZ3 } from '../support/z3.js'

const TIMES = {
  within: '<=',
  'in less than': '<',
  'after at least': '>=',
  'after more than': '>',
  'after exactly': '=',
}

/** Rules in words, and beside them in SMT-LIB with a real number for the moment of each output. */
function randomChain(seed) {
  const random = seeded(seed)
  const pick = (list) => list[random(list.length)]
  const outputs = Array.from({ length: 2 + random(4) }, (_, at) => `o${at}`)
  const statement = (at, trigger, isRule) => {
    const [answer, days] = [outputs[at], 1 + random(isRule ? 4 : 9)]
    const delay = `(- t_${answer} ${trigger.moment})`
    const opener = pick([...Object.keys(TIMES), 'within', 'within', 'not', 'eventually', ...(isRule ? [''] : [])])
    const happens = (relation) => `(and ${answer} (>= ${delay} 0) (${relation} ${delay} ${days}))`
    const untimed = [`${opener} ${answer}`.trim(), `(and ${answer} (>= ${delay} 0))`]
    const denied = [`not ${answer} within ${days} days`, `(not ${happens('<=')})`]
    const [words, term] = TIMES[opener]
      ? [`${answer} ${opener} ${days} days`, happens(TIMES[opener])]
      : opener === 'not'
        ? denied
        : untimed
    return { trigger, words, term: `(=> ${trigger.term} ${term})` }
  }
  const event = { words: 'e', term: 'e', moment: '0' }
  const triggerBefore = (at) => {
    if (at === 0) return event
    const [a, b] = [outputs[at - 1], outputs[random(at)]]
    const [first, second] = [`t_${a}`, `t_${b}`]
    return pick([
      { words: `${a} and ${b}`, term: `(and ${a} ${b})`, moment: `(ite (> ${first} ${second}) ${first} ${second})` },
      {
        words: `${a} or ${b}`,
        term: `(or ${a} ${b})`,
        moment: `(ite (and ${a} (or (not ${b}) (< ${first} ${second}))) ${first} ${second})`,
      },
      ...Array(4).fill({ words: a, term: a, moment: first }),
    ])
  }
  const rules = outputs.map((_, at) => statement(at, triggerBefore(at), true))
  for (let more = random(3); more > 0; more--) rules.push(statement(1 + random(outputs.length - 1), event, true))
  const last = 1 + random(outputs.length - 1)
  const guarantee = statement(last, random(3) ? event : triggerBefore(last), false)
  const text = [
    'event e: Bool',
    ...outputs.map((name) => `output ${name}: Bool default false`),
    '',
    ...rules.map(({ trigger, words }, at) => `R${at + 1} When ${trigger.words}, the Plant shall ${words}.`),
    `G1 Guarantee that if ${guarantee.trigger.words}, then ${guarantee.words}.`,
  ].join('\n')
  const names = outputs.map(
    (name) => `(declare-const ${name} Bool) (declare-const t_${name} Real) (assert (>= t_${name} 0))`,
  )
  const laws = ['(declare-const e Bool)', ...names, ...rules.map(({ term }) => `(assert ${term})`)]
  return { text, laws: laws.join('\n'), claim: guarantee.term }
}

testWithZ3(
  'Z3, with time as a real number, agrees on conflicts and guarantees along chains',
  () => {
    const chains = seeds(200).map(randomChain)
    const ask = (laws, fact) => `(push) ${laws}\n(assert ${fact}) (check-sat) (pop)`
    const exported = ({ text }) => smtScript(specOf(text)).replace('(set-logic QF_LIA)', '')
    const answers = askZ3(
      chains.flatMap((it) => [ask(it.laws, 'e'), ask(exported(it), 'e'), ask(it.laws, `(not ${it.claim})`)]).join('\n'),
    )
    const seen = { conflict: 0, open: 0, proven: 0, vacuous: 0 }
    chains.forEach(({ text }, seed) => {
      withContext(seed, text, () => {
        const [works, worksAsExported, breaks] = answers.slice(3 * seed, 3 * seed + 3)
        const spec = parse(text)
        const { conflicts, guarantees } = lint(spec)
        const [{ status, counterexample }] = guarantees
        const ours = conflicts.length > 0 ? 'unsat' : 'sat'
        expect([ours, ours, status === 'open' ? 'sat' : 'unsat']).toEqual([works, worksAsExported, breaks])
        if (status === 'open') {
          const scenario = Object.fromEntries(counterexample.map(({ name, value }) => [name, JSON.parse(value)]))
          expect(check(spec, scenario)).toEqual({ ok: true, spec: 'spec.ears.md', violations: [] })
        }
        seen[conflicts.length > 0 ? 'conflict' : status]++
      })
    })
    for (const kind of ['conflict', 'open', 'proven']) expect(seen[kind]).toBeGreaterThan(10)
  },
  3_600_000,
)

const ORDERS = `event order: Bool phrase "an order arrives"
output pack: Bool phrase "the order is packed" action "pack the order" default false
output ship: Bool phrase "the order is shipped" action "ship the order" default false

- R1 When an order arrives, the system shall pack the order within 2 days.
- R2 When the order is packed, the system shall ship the order within 2 days.
`
const DAY = 86_400

test.each([
  [2, 4, []],
  [1, 3.5, ['The order was packed after exactly 1 day, but the order was shipped after exactly 3.5 days.']],
  [2, 1, ['The order was packed after exactly 2 days, but the order was shipped after exactly 1 day.']],
])('check counts from the trigger: packed on day %d and shipped on day %d', (packed, shipped, reasons) => {
  const scenario = { order: true, pack: true, ship: true, 'pack.delay': packed * DAY, 'ship.delay': shipped * DAY }
  expect(check(parse(ORDERS), scenario).violations.map(({ because }) => because)).toEqual(reasons)
})

test('a rule is undecided while the time of its trigger is left out', () => {
  const scenario = { order: true, pack: true, ship: true, 'ship.delay': DAY }
  expect(check(parse(ORDERS), scenario).undecided).toEqual(['R1', 'R2'])
})

test('a long chain of "less than" proves no more than its sum', () => {
  const outputs = Array.from({ length: 25 }, (_, at) => `o${at}`)
  const lines = [
    'event e: Bool',
    ...outputs.map((name) => `output ${name}: Bool default false`),
    '',
    ...outputs.map(
      (name, at) => `R${at + 1} When ${outputs[at - 1] ?? 'e'}, the Plant shall ${name} in less than 1 s.`,
    ),
    ...[24, 25].map((limit) => `G${limit} Guarantee that if e, then o24 within ${limit} s.`),
  ]
  expect(lint(parse(lines.join('\n'))).guarantees.map(({ status }) => status)).toEqual(['open', 'proven'])
})
