import { applyEdit } from '../../src/editing/apply.js'
import { narrowedForms } from '../../src/editing/narrowing.js'
import { removalOf } from '../../src/editing/removal.js'
import { assumeNever } from '../../src/editing/assumption.js'
import { compareTo, hasValue } from '../../src/model/expression.js'
import { edited } from '../support/lint-text.js'
import { meaningOf, specOf, VOCABULARY } from '../support/reading.js'

const TABLE = '| Id | Text |\n|--|--|\n'

function factOf(spec, name, value) {
  const of = spec.declarations.find((declaration) => declaration.name === name)
  return of.type.kind === 'int' ? compareTo(of, '>=', value) : hasValue(of, value)
}

test.each([
  [
    'R1 When called, the S shall shipped.',
    'in_stock',
    0,
    'R1 When called and stock is not available, the S shall shipped.',
  ],
  ['R1 WHEN called THE S SHALL shipped', 'total', 5, 'R1 WHEN called AND the total is at least 5 THE S SHALL shipped'],
  [
    'R1 When called or submitted, the S shall shipped.',
    'in_stock',
    1,
    'R1 When (called or submitted) and stock is available, the S shall shipped.',
  ],
  [
    'R1 When (called or submitted), the S shall shipped.',
    'in_stock',
    1,
    'R1 When (called or submitted) and stock is available, the S shall shipped.',
  ],
  ['R1 The S shall shipped.', 'in_stock', 1, 'R1 While stock is available, the S shall shipped.'],
  ['R1 The S shall shipped.', 'called', 1, 'R1 When the customer calls, the S shall shipped.'],
  ['R1 The S shall shipped.', 'called', 0, 'R1 The S shall shipped, unless the customer calls.'],
  ['R1 THE S SHALL shipped.', 'declined', 1, 'R1 IF payment fails, THEN THE S SHALL shipped.'],
  [
    'R1 When called, the S shall shipped.',
    'declined',
    0,
    'R1 When called, if payment does not fail, then the S shall shipped.',
  ],
  [
    'R1 WHEN called THEN the S shall shipped.',
    'declined',
    1,
    'R1 WHEN called, IF payment fails THEN the S shall shipped.',
  ],
  [
    'R1 If called, when submitted, then the S shall shipped.',
    'declined',
    1,
    'R1 If called and payment fails, when submitted, then the S shall shipped.',
  ],
  [
    '> - **R1:** When `called`,\n>   the S shall shipped. Prose.',
    'in_stock',
    1,
    '> - **R1:** When `called` and stock is available,\n>   the S shall shipped. Prose.',
  ],
  ['- R1 **The S** shall shipped.', 'in_stock', 1, '- R1 While stock is available, **the S** shall shipped.'],
  [
    `${TABLE}| R1 | When called, the S shall shipped |`,
    'in_stock',
    1,
    `${TABLE}| R1 | When called and stock is available, the S shall shipped |`,
  ],
])('strengthens %j with %s = %d', (before, name, value, after) => {
  const spec = specOf(VOCABULARY + before)
  const [{ requirement, edit }] = narrowedForms(spec, spec.requirements[0], factOf(spec, name, value))
  expect(edited(VOCABULARY + before, edit)).toBe(VOCABULARY + after)
  const [reread] = specOf(VOCABULARY + after).requirements
  expect([requirement.sentence, meaningOf(requirement), reread.slips]).toEqual([reread.sentence, meaningOf(reread), []])
})

const [R1, R2] = ['R1 The S shall shipped.', 'R2 The S shall add 1 coupon.']

test.each([
  [`${R1}\n${R2}\n`, 0, `${R2}\n`],
  [`- ${R1}\n  - why: so\n  - verify: \`x\`\n- ${R2}\n`, 0, `- ${R2}\n`],
  [`- ${R1}\n  - an aside\n  - why: so\n`, 0, '  - an aside\n'],
  [`> **${R1}** ${R2}\n`, 0, `> ${R2}\n`],
  [`> ${R1} *${R2}*\n`, 1, `> ${R1}\n`],
  [`10. ${R1}\n    ${R2}\n`, 0, `10. ${R2}\n`],
  [`- first\n    - ${R1}\n        - ${R2}\n`, 0, `- first\n    - ${R2}\n`],
  [`- ${R1}\n    - ${R2}\n`, 0, `- ${R2}\n`],
  [`${TABLE}| R1 | The S shall shipped |\n`, 0, TABLE],
])('drops from %j', (before, index, after) => {
  const spec = specOf(VOCABULARY + before)
  expect(edited(VOCABULARY + before, removalOf(spec.requirements[index]))).toBe(VOCABULARY + after)
})

test.each([`- ${R1}\n`, `## Requirement 1\n\n1. The S shall shipped.\n`, `${TABLE}| R1 | The S shall shipped |`])(
  'adds an assumption to %j',
  (body) => {
    const text = `${VOCABULARY}A1 Assume that true.\n\n${body}`
    const spec = specOf(text)
    const { assumption, edit } = assumeNever(spec, [factOf(spec, 'called', 1), factOf(spec, 'in_stock', 0)])
    const after = specOf(edited(text, edit))
    expect(after.assumptions[1]).toMatchObject({
      id: 'A2',
      place: assumption.place,
      sentence: 'Assume that it never happens that the customer calls and stock is not available.',
    })
    expect(after.requirements.map(({ id }) => id)).toEqual(spec.requirements.map(({ id }) => id))
  },
)

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16BE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('an edit keeps the line endings and the encoding: %s', (_, encode) => {
  const apply = (edit) => Buffer.from(applyEdit(encode('é\nb\r\nc'), edit))
  expect(apply({ line: 2, endLine: 2, text: 'x\ny' })).toEqual(encode('é\nx\r\ny\r\nc'))
  expect(apply({ line: 3, endLine: 3, text: 'x' })).toEqual(encode('é\nb\r\nx'))
  expect(apply({ line: 1, endLine: 2, text: '' })).toEqual(encode('c'))
  expect(() => apply({ line: 4, endLine: 4, text: '' })).toThrow(RangeError)
})

test('strengthens with a phrase that holds Markdown', () => {
  const text = `${VOCABULARY}state beta: Bool "" phrase "\`beta\` is on"\nR1 When called, the S shall shipped.`
  const spec = specOf(text)
  const [{ edit }] = narrowedForms(spec, spec.requirements[0], factOf(spec, 'beta', 0))
  expect(meaningOf(specOf(edited(text, edit)).requirements[0])).toBe(
    'the customer calls and `beta` is not on => ship the order',
  )
})
