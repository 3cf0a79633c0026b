import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { plainFamilies } from '../../bench/plain.js'
import { clashCandidates } from '../../src/analysis/plain/candidates.js'
import { provedClash } from '../../src/analysis/plain/judge.js'
import { plainRulesOf } from '../../src/english/rules/claims.js'
import { isOutput, namesIn } from '../../src/model/expression.js'
import { lintText } from '../support/lint-text.js'
import { randomSpec, seeds, specText } from '../support/random-spec.js'
import { specOf } from '../support/reading.js'

const NO_LIMIT = () => {}
const rulesOf = (text) => plainRulesOf(specOf(text), NO_LIMIT)

test('the index finds every pair that looking at all pairs calls a conflict or an exception', () => {
  const pick = (...choices) => fc.constantFrom(...choices)
  const fact = pick(
    'a door jams',
    'the door does not jam',
    'the site is closed',
    'the load is above 5 kg',
    'the load is below 9 kg',
    'the load is not above 7000 g',
    'the load is between 1 and 2 kg',
  )
  const response = pick(
    ...[
      'show the log',
      'hide the log',
      'display the log in red',
      'display the log in blue',
      'show the log in the sidebar or the footer',
      'show the log in the sidebar',
    ],
    ...[
      'send the owner a text',
      'send a text to the owner',
      'send a text',
      'ring',
      'ring within 2 s',
      'wait 5 s before ringing',
    ],
    ...[
      'keep at most 2 logs',
      'keep 4 logs',
      'keep at least 3 logs',
      'set the status to open',
      'set the status to closed',
      'return 400',
      'respond with a 422 error',
    ],
    ...[
      'include drafts in the archive',
      'exclude drafts from the archive',
      'sort the log in ascending order',
      'sort the log in descending order',
      'treat the user as verified',
      'treat the user as unverified',
    ],
    ...[
      'allow guests to print',
      'prevent guests from printing',
      'show the log with previews enabled',
      'show the log with previews disabled',
      'show the log instead of the chart',
      'show the chart with a legend',
      'ring without sending a text',
      'show the log and the chart',
      'send a text naming the owner',
      'send a clear text',
    ],
  )
  const rule = fc
    .tuple(fc.array(fact, { maxLength: 2 }), pick(' and ', ' OR '), pick('shall', 'shall', 'shall not'), response)
    .map(
      ([facts, joiner, verb, what]) =>
        `- ${facts.length ? `When ${facts.join(joiner)}, the` : 'The'} app ${verb} ${what}.`,
    )
  let clashes = 0
  const findsAll = (sentences) => {
    const rules = rulesOf(sentences.join('\n'))
    const found = new Set(
      [...clashCandidates(rules, NO_LIMIT)].map((pair) =>
        pair
          .map((it) => rules.indexOf(it))
          .sort()
          .join(),
      ),
    )
    rules.forEach((later, at) => {
      rules.slice(0, at).forEach((earlier, before) => {
        if (!['conflict', 'exception'].includes(provedClash(earlier, later, undefined, NO_LIMIT)?.kind)) return
        clashes++
        expect([...found]).toContain([before, at].join())
      })
    })
  }
  fc.assert(fc.property(fc.array(rule, { minLength: 9, maxLength: 9 }), findsAll), { seed: 5, numRuns: 150 })
  expect(clashes).toBeGreaterThan(100)
})

test('thousands of rules with one response give only the candidates that clash', () => {
  const { files, conflicts, questions } = plainFamilies.bells(2000)
  const rules = rulesOf(Object.values(files).join('\n'))
  const pairs = [...clashCandidates(rules, NO_LIMIT)].map((pair) => pair.map((it) => it.requirement.place.line).sort())
  expect(new Set(pairs.map(String)).size).toBe(conflicts + questions)
  expect(pairs.length).toBeLessThan(rules.length)
})

test('"infer undeclared" loses no conflict of a declared spec, and adds only some that wait for an output', () => {
  let conflicts = 0
  for (const seed of seeds(40)) {
    const text = specText(randomSpec(seed, { mostRules: 8 }))
    const idsIn = (spec) => {
      try {
        return lintText(spec).conflicts.map(({ ids }) => ids.join())
      } catch (error) {
        return [error.message]
      }
    }
    conflicts += idsIn(text).length
    const [strict, mixed] = [idsIn(text), idsIn(`${text}\n\ninfer undeclared\n`)]
    // The solver can keep such rules by never setting that output. Plain sentences clash there, and declaring loses nothing.
    const waitsForOutput = (id) =>
      specOf(text).requirements.some((rule) => rule.id === id && [...namesIn(rule.condition)].some(isOutput))
    const isExpected = (ids) => strict.includes(ids) || !ids.split(',').some(waitsForOutput)
    expect([seed, mixed.filter(isExpected)]).toEqual([seed, strict])
  }
  expect(conflicts).toBeGreaterThan(20)
})

test('what is said of two rules does not depend on unrelated ones', () => {
  const unrelated = Object.values(plainFamilies.plain(200).files).join('\n')
  const cases = readFileSync(new URL('../cases/questions.txt', import.meta.url), 'utf8').split(/^=== .*\n/m)
  let questions = 0
  for (const text of cases.filter((it) => it.startsWith('- R1')).map((it) => it.replace(/^\? .*/gm, ''))) {
    const asked = (spec) =>
      lintText(spec).warnings.flatMap(({ kind, line, text }) => (kind === 'question' && line < 4 ? text : []))
    questions += asked(text).length
    expect(asked(`${text}\n${unrelated}`)).toEqual(asked(text))
  }
  expect(questions).toBeGreaterThan(5)
})
