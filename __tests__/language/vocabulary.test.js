import { readFileSync } from 'node:fs'
import { scenarioOf } from '../../src/analysis/chosen-values.js'
import { tryOut } from '../../src/analysis/try-out.js'
import { rulebookOf } from '../../src/explain/exports/html/claims.js'
import { explainTrial } from '../../src/explain/trial.js'
import { readValue } from '../../src/values/value.js'
import { fingerprintOf } from '../../src/analysis/evidence/fingerprint.js'
import { testProperties } from '../../src/analysis/least-scenarios.js'
import { readProperties } from '../../src/binding/read.js'
import { describe as describeItem } from '../../src/checks/items.js'
import { reportDocument } from '../../src/explain/document.js'
import { check, diff, parse } from '../../src/index.js'
import { lintFiles } from '../../src/lint/lint.js'
import { factText } from '../../src/model/clauses.js'
import { edited } from '../support/lint-text.js'
import { analysisOf, conflictIds, meaningOf, mistakesOf, specOf } from '../support/reading.js'

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8')
const CASES = read('fixtures/vocabulary.txt')
  .split(/^=== /m)
  .slice(1)
  .map((block) => {
    const [title, verdict, ...says] = block
      .slice(0, block.indexOf('\n\n'))
      .replace(/^\w+: /gm, '')
      .split('\n')
    return { title, verdict, says, text: block.slice(block.indexOf('\n\n')) }
  })

describe.each([
  ['declared', ''],
  ['under "infer undeclared"', 'infer undeclared'],
])('%s', (_, head) => {
  test.each(CASES.filter(({ verdict }) => !head || verdict.startsWith('conflict')))(
    '$title',
    ({ verdict, says, text }) => {
      if (verdict === 'error') return expect(mistakesOf(text)[0].message).toContain(says[0])
      const analysis = analysisOf(head + text)
      expect(conflictIds(analysis)).toEqual(verdict.startsWith('conflict') ? [verdict.slice('conflict '.length)] : [])
      if (verdict === 'quiet') expect([...analysis.findings, ...analysis.warnings]).toEqual([])
      for (const words of says) expect(reportDocument(analysis).replaceAll('\\', '')).toContain(words)
    },
  )
})

const NAMES = `enum Status { trial, past due }
mode status: Status phrase "the account" as "set the account to {value}"
event fails: Bool phrase "a payment fails"
state open: Bool phrase "the door is open" opposite "the door is shut"
input seats: Int 1..50 seats phrase "the team size"
input count: Int 0..9 phrase "the count"
input age: Int 0..365 days phrase "the age"
input price: Number $0.00..$900.00 phrase "the price"
output fee: Number $0.00..$900.00 phrase "the fee" as "charge \${value}"
output wait: Int 0..600 seconds phrase "the pause" as "wait {op} {value} seconds"
output retry: Bool action "retry the payment" opposite "give up"

`

test.each([
  [
    'While the age is over 2 weeks, the App shall wait at most 2 minutes.',
    'the age is greater than 14 days => wait at most 120 seconds',
  ],
  [
    'While the age is between 1 and 2 weeks, the App shall charge $5.',
    'the age is between 7 days and 14 days => charge $5.00',
  ],
  ['While the team size is 1 seat, the App shall charge 250 cents.', 'the team size is 1 seat => charge $2.50'],
  ['The fee shall be $9.50 times the team size + $1.', 'true => charge $9.5 times the team size + $1.00'],
  ['The fee shall not exceed half the price.', 'true => the fee is at most 50% of the price'],
  ['The fee shall be at least twice the price - $1.', 'true => the fee is at least twice the price - $1.00'],
  ['The account shall be past due.', 'true => set the account to past due'],
  ['While the door is shut for 5 s or more, the App shall give up.', 'the door is shut for at least 5 s => give up'],
  ['The App shall immediately retry the payment.', 'true => retry the payment immediately'],
  [
    'The App shall retry the payment no sooner than 1 hour and within 2 days.',
    'true => retry the payment after at least 1 hour and within 2 days',
  ],
  ['The App shall not retry the payment for more than 5 s.', 'true => not retry the payment for more than 5 s'],
])('%s', (sentence, meaning) => {
  const meaningIn = (text) => meaningOf(specOf(`${NAMES}R1 ${text}`).requirements[0])
  expect(meaningIn(sentence)).toBe(meaning)
  expect(meaningIn(`While ${meaning.replace(' => ', ', the App shall ')}.`)).toBe(meaning)
})

test.each([
  ['R1 While the age is 30 kg, the App shall give up.', /does not convert to the days of "the age"/],
  ['R1 While the age is 1 month, the App shall give up.', /does not convert/],
  ['R1 While the price is €5, the App shall give up.', /does not convert/],
  ['R1 While the price is above the age, the App shall give up.', /does not convert/],
  ['R1 While the age is 3 apples, the App shall give up.', /"apples" is not a unit of "the age"/],
  ['R1 While the count is 3 days, the App shall give up.', /declare "count: Int 0..9 days"/],
  ['R1 While the age is 36 hours, the App shall give up.', /finer than the step.*"age: Int 0..8760 hours"/],
  ['R1 While the price is $0.005, the App shall give up.', /finer than the step.*Number \$0.000..\$900.000/],
  ['R1 The App shall retry the payment after 2 days.', /a deadline or a wait/],
  ['R1 The App shall not retry the payment for 2 days.', /a wait or a limit/],
  ["R1 The App mustn't retry the payment for 2 days.", /a wait or a limit/],
  ['R1 The App shall retry the payment within 5.', /needs a unit of time/],
  ['R1 The App shall retry the payment within 1 month and after at least 1 day.', /does not convert/],
  ['R1 When a payment fails for 5 s, the App shall give up.', /cannot follow this fact/],
  ['R1 While the age is over 5 for 5 s, the App shall give up.', /Declare a state/],
  ['mode other: Status phrase "the plan" starts trail', /"trail" is not a value of Status. Write trial or past due/],
  ['output tries: Int 0..5 default 9', /Write one from 0 to 5/],
  ['output tip: Number $0.00..$9.00 default 2 days', /is in days, which cannot be turned into \$/],
  ['input tip: Int 0.0..9.0', /write: Number 0.0..9.0/],
  ['input tip: Number $0..€9', /one unit/],
  ['input tip: Bool default true', /Only an output has a "default"/],
  ['output lit: Bool action "light it" opposite "light it"', /already stands for/],
])('refuses, on its line: %s', (line, message) => {
  expect(mistakesOf(NAMES + line)).toEqual([
    expect.objectContaining({ line: 13, message: expect.stringMatching(message) }),
  ])
})

const RETRY = 'event fails: Bool\noutput retry: Bool default false\n\nR1 When fails, the App shall retry within 1 hour.'

test('a scenario may give a time in seconds, between any two steps, or leave it out', () => {
  const verdict = (times) => check(parse(RETRY), { fails: true, retry: true, ...times })
  expect([3600, 3600.001, 1e9].map((seconds) => verdict({ 'retry.delay': seconds }).ok)).toEqual([true, false, false])
  expect(verdict({})).toMatchObject({ ok: true, undecided: ['R1'] })
  expect(verdict({ retry: false }).ok).toBe(false)
})

test('a property may be timed more finely than its spec', () => {
  const holds = (limit) => {
    const { spec, requirements } = readProperties(
      specOf(RETRY),
      'p.md',
      `P1 When fails, the App shall retry within ${limit}.`,
    )
    return testProperties(spec, requirements, () => {}).counterexample === undefined
  }
  expect(['3600 s', '3599.9 s', '2 days'].map(holds)).toEqual([true, false, true])
})

test('a diff sees through units, and sees a default change', () => {
  const isSame = (before, after) => diff(parse(before), parse(after)).equivalent
  expect(isSame(RETRY, RETRY.replace('1 hour', '60 minutes'))).toBe(true)
  expect(isSame(RETRY, RETRY.replace('1 hour', '61 minutes'))).toBe(false)
  expect(isSame(RETRY, RETRY.replace('default false', 'default true'))).toBe(false)
  const grace = (range) => `output grace: Int ${range}\n\nR1 The App shall grace <= 2 days.`
  expect(isSame(grace('0..3 days'), grace('0..72 hours'))).toBe(true)
})

test('a fingerprint has the unit, and nothing of the times in other sentences', () => {
  const first = (text) => fingerprintOf(specOf(text).requirements[0])
  expect(first(`${RETRY}\nR2 The App shall not retry within 5 ms.`)).toBe(first(RETRY))
  const limit = (unit) => first(`output x: Int 0..9 ${unit}\n\nR1 The App shall x <= 2.`)
  expect(limit('days')).not.toBe(limit('hours'))
})

test('files that time one included action in different steps are compared in the same ones', () => {
  const conflictsWith = (wait) => {
    const files = {
      'v.md': 'output retry: Bool',
      'a.md': 'include "v.md"\n\nR1 The App shall retry within 1 hour.',
      'b.md': `include "v.md"\n\nR2 The App shall retry after at least ${wait}.`,
    }
    return conflictIds(lintFiles(['a.md', 'b.md'], (path) => files[path])[0].analysis).length
  }
  expect(['3600 s', '3601 s'].map(conflictsWith)).toEqual([0, 1])
})

test('conflicts of two events at once are named once, and one assumption clears them all', () => {
  const text = read('../../examples/billing.ears.md').replace(/^- A1.*\n/m, '')
  const { findings, warnings } = analysisOf(text)
  expect(warnings.map(describeItem)).toEqual([expect.stringMatching(/^2 conflicts arise only when two events/)])
  const { edit } = findings[0].repairs.find(({ kind }) => kind === 'assume')
  expect(analysisOf(edited(text, edit)).findings).toEqual([])
})

test.each(['billing', 'incubator'])('the %s example is clean, and its guarantees are proven', (name) => {
  const { findings, warnings, guarantees } = analysisOf(read(`../../examples/${name}.ears.md`))
  expect([findings, warnings, [...new Set(guarantees.map(({ status }) => status))]]).toEqual([[], [], ['proven']])
})

test('the panel tells a deadline with its action, tells defaults, and leaves no time open', () => {
  const rulebook = rulebookOf(analysisOf(read('../../examples/incubator.ears.md')))
  const answerTo = (values) => {
    const chosen = rulebook.declarations.flatMap((of) =>
      of.name in values ? { of, value: readValue(of.type, values[of.name]) } : [],
    )
    const trial = tryOut(rulebook, scenarioOf(rulebook, chosen), () => {})
    expect(trial.open).toEqual([])
    return explainTrial(rulebook, trial, chosen).lists.flatMap(({ lines }) =>
      lines.flatMap(({ remark }) => remark ?? []),
    )
  }
  expect(answerTo({ temperature: 42.1 })).toContain('The mode becomes fault within 100 ms.')
  expect(answerTo({ open: true, 'open.held': 30 })).toEqual(
    expect.arrayContaining(['The mode stays standby.', 'The system does not sound the buzzer.']),
  )
  expect(answerTo({ open: true, 'open.held': 30.000001 })).toContain('The system sounds the buzzer.')
})

test.each([
  ['ship the order', 'ships the order'],
  ['notify the owner', 'notifies the owner'],
  ['apply the credit', 'applies the credit'],
  ['publish', 'publishes'],
  ['play a tone', 'plays a tone'],
  ['quietly retry', 'does quietly retry'],
  ['save or print it', 'does save or print it'],
])('the action %j is told as "the system %s"', (action, told) => {
  const [of] = specOf(`output x: Bool action "${action}"\n\nR1 The app shall ${action}.\n`).declarations
  expect(factText({ kind: 'flag', of }, 'present')).toBe(`the system ${told}`)
})
