import fc from 'fast-check'
import { importSpec } from '../../src/lint/import.js'
import { PLAIN_FILES } from '../support/plain-files.js'
import { analysisOf, conflictIds, specOf } from '../support/reading.js'

const imported = (text) => importSpec(specOf(text), () => {})
const idsOf = ({ requirements }) => requirements.map(({ id }) => id)

test.each(Object.entries(PLAIN_FILES))('keeps the ids, notes and prose of the %s layout', (_, text) => {
  const before = specOf(text)
  const result = imported(text)
  const after = specOf(result.text)
  expect([after.inferred, idsOf(after)]).toEqual([false, idsOf(before)])
  expect(after.requirements.map(({ notes }) => notes.length)).toEqual(
    before.requirements.map(({ notes }) => notes.length),
  )
  const prose = text
    .split('\n')
    .filter(
      (_line, index) => !before.requirements.some(({ place }) => place.line <= index + 1 && index < place.endLine),
    )
  expect(result.text.split('\n')).toEqual(expect.arrayContaining(prose))
})

test('gives a repeated id a letter, and keeps prose that looks like a statement', () => {
  const { text, spec, renamed } = imported('R1: The app shall ring.\n\nR1: The app shall log.\n\nstate machine: none\n')
  expect([idsOf(spec), renamed.length]).toEqual([['R1', 'R1b'], 1])
  expect(text).toContain('state machine: none')
})

test('names a conflict that only the declared spec shows', () => {
  const { further } = imported('The app shall ring a bell and should not ring a bell.')
  expect(conflictIds({ findings: further })).toEqual(['L1'])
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
  fc.assert(fc.property(fc.array(rule, { minLength: 2, maxLength: 7 }), keepsConflicts), { seed: 4, numRuns: 300 })
})
