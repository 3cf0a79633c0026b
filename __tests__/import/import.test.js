import fc from 'fast-check'
import { importSpec } from '../../src/import/import.js'
import { holds } from '../../src/model/expression.js'
import { PLAIN_FILES } from '../support/plain-files.js'
import { analysisOf, conflictIds, specOf } from '../support/reading.js'

const imported = (text) => importSpec(specOf(text), () => {})
const idsOf = ({ requirements }) => requirements.map(({ id }) => id)

test.each(Object.entries(PLAIN_FILES))('keeps the ids, notes and every line of the %s layout', (_, text) => {
  const before = specOf(text)
  const result = imported(text)
  const after = specOf(result.text)
  expect(idsOf(after)).toEqual(idsOf(before))
  expect(after.declarations.filter(({ inferredFrom }) => !inferredFrom).length).toBeGreaterThan(0)
  expect(after.requirements.map(({ notes }) => notes.length)).toEqual(
    before.requirements.map(({ notes }) => notes.length),
  )
  expect(result.text.split('\n')).toEqual(expect.arrayContaining(text.split('\n')))
})

test('never changes what a rule demands or forbids', () => {
  const pick = (...choices) => fc.constantFrom(...choices)
  const action = pick(
    'retry',
    'ring the bell',
    'send an email that is unsigned',
    'send no email',
    'log that the door is open',
  )
  const state = pick('the card is expired', 'the card is not expired', 'no guard is near', 'a door jams')
  const rule = fc
    .tuple(
      fc.option(state),
      pick('shall', 'shall not', 'must never', "mustn't"),
      action,
      pick('', ' and ', ' or ', ' but not '),
      action,
      fc.option(state),
    )
    .map(
      ([first, verb, one, joiner, other, last]) =>
        `${first ? `When ${first}, the` : 'The'} App ${verb} ${one}${joiner && joiner + other}${last ? ` when ${last}` : ''}.`,
    )
  const typed = ({ action, phrase }) => action ?? phrase
  // A statement that is only ever denied is declared by its denial.
  const wordsOf = (of) => typed(of).replace(/^no /, 'some ').replace('is not ', 'is ')
  const keepsMeanings = (rules) => {
    const text = rules.map((sentence, at) => `- R${at + 1} ${sentence}`).join('\n')
    const [before, after] = [specOf(text), specOf(imported(text).text)]
    const words = [...new Set([...before.declarations, ...after.declarations].map(wordsOf))]
    for (let scenario = 0; scenario < 2 ** words.length; scenario++) {
      const verdicts = ({ requirements }) =>
        requirements
          .map((it) => holds(it, (of) => ((scenario >> words.indexOf(wordsOf(of))) & 1) ^ (wordsOf(of) !== typed(of))))
          .join()
      if (verdicts(after) !== verdicts(before)) throw new Error(`the rules differ in scenario ${scenario} of ${words}`)
    }
    expect(after.requirements).toHaveLength(rules.length)
  }
  fc.assert(fc.property(fc.array(rule, { minLength: 1, maxLength: 4 }), keepsMeanings), { seed: 11, numRuns: 70 })
})

test('refuses a file that has nothing to infer', () => {
  expect(imported('state a: Bool ""').reason).toMatch(/declares its names already/)
  expect(imported('# Title').reason).toMatch(/no requirements/)
})

test('keeps exactly the conflicts of any mix of rules, exceptions and provisos', () => {
  const facts = [
    'the door is open',
    'the door is not open',
    'the site is closed',
    'the site is not closed',
    'a user calls',
    'the load is above 5 kg',
    'the load is below 9 kg',
  ]
  const rule = fc
    .tuple(
      fc.subarray(facts, { maxLength: 2 }),
      fc.constantFrom(' and ', ' and ', ' OR '),
      fc.constantFrom('shall', 'shall', 'shall not', 'shall not', 'SHOULD'),
      fc.constantFrom('ring the bell', 'ring the bell', 'log the visit', 'keep at most 2 logs', 'keep at least 4 logs'),
      fc.constantFrom('', '', '', ' by default', ' unless it is muted'),
    )
    .map(
      ([conditions, joiner, verb, response, proviso]) =>
        `- ${conditions.length ? `When ${conditions.join(joiner)}, the` : 'The'} app ${verb} ${response}${proviso}.`,
    )
  const keepsConflicts = (rules) => {
    const text = rules.join('\n')
    const { conflicts, reason } = imported(text)
    expect(reason).toBeUndefined()
    expect(conflictIds({ findings: conflicts })).toEqual(conflictIds(analysisOf(text)))
  }
  fc.assert(fc.property(fc.array(rule, { minLength: 2, maxLength: 7 }), keepsConflicts), { seed: 4, numRuns: 80 })
})

test('declares one name for a place, a quantity and a pair of opposites', () => {
  const { text, conflicts } = imported(`- R1: The system shall set the Pro price to $19.99.
- R2: The system shall set the Pro price to $24.99.
- R3: When the trial ends, the system shall set the account status to active.
- R4: While the account status is active, when a payment fails, the system shall set the account status to past due.
- R5: When a payment fails, the system shall retry the payment within 24 hours.
- R6: While the temperature is above 37.5 °C, the system shall turn off the heater.
- R7: While the temperature is below 36 °C, the system shall turn on the heater.`)
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'enum AccountStatus { active, past due }',
      'mode account_status: AccountStatus phrase "the account status" as "set the account status to {value}"',
      'input temperature: Number 0.0..100.0 °C phrase "the temperature"',
      'output pro_price: Number $0.00..$100.00 phrase "the Pro price" as "set the Pro price to {op} {value}"',
      'output retry_payment: Bool action "retry the payment" default false',
      'output turn_off_heater: Bool action "turn off the heater" opposite "turn on the heater"',
      'A1 Assume that events happen one at a time.',
    ]),
  )
  expect(conflictIds({ findings: conflicts })).toEqual(['R1 R2'])
})

test('leaves a response to inference where declaring it would make a conflict of two unrelated states', () => {
  const { text, conflicts } = imported(
    '- R1 While the shop is open, the app shall ring the bell.\n- R2 While it is raining, the app shall not ring the bell.',
  )
  expect(conflicts).toEqual([])
  expect(text).toContain('phrase "the shop is open"')
  expect(text).not.toContain('action "ring the bell"')
})

test('its work and its output grow in line with its input', () => {
  const word = (i) => [...String(i)].map((digit) => `${'bcdfgklmnp'[digit]}o`).join('')
  const [small, large] = [100, 400].map((count) => {
    const rules = Array.from(
      { length: count },
      (_, i) => `- R${i} When a ${word(i)}x jams, the app shall ring the ${word(i)}n.`,
    )
    let steps = 0
    const { text } = importSpec(specOf(rules.join('\n')), () => steps++)
    expect(text).toContain('Assume that events happen one at a time.')
    expect(text.length).toBeLessThan(3 * rules.join('\n').length)
    return steps
  })
  expect(large).toBeLessThan(5 * small)
})
