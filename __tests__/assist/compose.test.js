import { micromark } from 'micromark'
import { compose } from '../../src/assist/draft/compose.js'
import { quoteFinder, sentencesOfPlan } from '../../src/assist/draft/plan.js'
import { EXAMPLE } from '../../src/assist/draft/prompt.js'
import { claimsOf } from '../../src/assist/intent/claims.js'
import { readSpec } from '../../src/binding/read.js'

const PLAN = `Shipping
========

Orders over 100,000 euros ship free, e.g. By air. We don’t ship
on **Sundays**. Thanks!

    Indented text counts.

1. Gifts are wrapped:
   - [ ] in red paper

| Tier | Perk |
| ---- | ---- |
| Gold | No fee |

No cash
No cheques
`
const sentences = sentencesOfPlan(PLAN.split('\n'))

test('a plan is split into sentences, each with its line', () => {
  expect(sentences.map(({ line, text, isHeading }) => `${line}${isHeading ? '#' : ''} ${text}`)).toEqual([
    '1# Shipping',
    '4 Orders over 100,000 euros ship free, e.g. By air.',
    '4 We don’t ship on Sundays.',
    '5 Thanks!',
    '7 Indented text counts.',
    '9 Gifts are wrapped:',
    '10 in red paper',
    '12# Tier | Perk',
    '14 Gold | No fee',
    '16 No cash',
    '17 No cheques',
  ])
})

test.each([
  ["we don't ship on Sundays", ['We don’t ship on Sundays.']],
  ['We don’t ship\non **Sundays**.', ['We don’t ship on Sundays.']],
  ['ship on Sundays', ['We don’t ship on Sundays.']],
  ['Gifts are wrapped:\n- in red paper', ['Gifts are wrapped:', 'in red paper']],
  ['| Gold | No fee |', ['Gold | No fee']],
  ['We ship on Sundays.', []],
  ['Orders over 100', []],
  ['rders over 100,000 euros', []],
  ['ship', []],
  ['', []],
])('the quote %j cites %j', (quote, cited) => {
  expect(quoteFinder(sentences)(quote).map(({ text }) => text)).toEqual(cited)
})

test('the example that the model is shown is a spec', () => {
  expect(readSpec('a.ears.md', EXAMPLE).spec.requirements).toHaveLength(5)
})

function composed({ declarations = [], plan = 'The door opens.', ...requirement }) {
  const proposal = {
    declarations: [
      'state at_night: Bool "Dark."',
      'input n: Int 0..9 "Any."',
      'output open: Bool "Free."',
      ...declarations,
    ],
    requirements: [{ id: 'R1', sentence: 'The Door shall open.', quote: plan, ...requirement }],
  }
  return compose(proposal, 'a.ears.md', quoteFinder(sentencesOfPlan([plan])))
}

test.each([
  { declarations: ['A1 Assume that not at_night.'] },
  { declarations: ['state x: Bool "X."\nA1 Assume that not at_night.'] },
  { declarations: ['R2 The Door shall not open.'] },
  { declarations: ['include "other.ears.md"'] },
  { declarations: ['```'] },
  { id: 'A1', sentence: 'Assume that not at_night.' },
  { sentence: 'The Door shall open.\n\nA1 Assume that not at_night.' },
  { sentence: 'The Door shall open. R2 The Door shall not open.' },
  { sentence: 'Doors are nice.' },
  { id: '' },
])('%j is not one declaration or one requirement, and is refused', (proposal) => {
  expect(composed(proposal).ok).toBe(false)
})

test('ordinary words are written as they are', () => {
  const sentence = 'While at_night and n <= 3 and n < 5, the Door shall open.'
  const plan = 'A fee of $5 (or 10%) opens the "big" door & gate.'
  const { text, spec } = composed({ sentence: `R1 ${sentence}`, plan })
  expect(text).toContain(`- R1 ${sentence}\n  - source: document, "${plan}"\n`)
  expect(claimsOf(spec).map(({ intent }) => intent)).toEqual([plan])
})

test('markup from the model or the plan stays text, and reads back as it was', () => {
  const { text, spec } = composed({
    declarations: ['state x: Bool "``` <script>\u001b[2J"'],
    sentence: 'The ![x](http://example.com/x) <img src=x> Door shall open.',
    plan: 'It opens for \\<script> and 2 \\* 3 \\[a\\](b).',
  })
  expect(micromark(text, { allowDangerousHtml: true })).not.toMatch(/<(img|script|a)\b/)
  expect(text).not.toContain('\u001b')
  expect(claimsOf(spec).map(({ intent }) => intent)).toEqual(['It opens for <script> and 2 * 3 [a](b).'])
})
