import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { readInputs } from '../../src/action/inputs.js'
import { DEFAULT_SETTINGS } from '../../src/review/settings.js'

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8')
const manifest = parse(read('action.yml'))

function inputsOf(given) {
  const entries = Object.entries({ 'github-token': 'token', ...given })
  return readInputs(Object.fromEntries(entries.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])))
}
const eachInput = (valueOf) =>
  Object.fromEntries(
    Object.entries(manifest.inputs).flatMap(([name, input]) =>
      name === 'github-token' ? [] : [[name, valueOf(input)]],
    ),
  )

test("an unset input has action.yml's default", () => {
  expect(inputsOf({})).toEqual(inputsOf(eachInput((input) => input.default ?? '')))
})

test('no setting has a default in action.yml, since the runner would pass it and it would win over the file', () => {
  for (const name of Object.keys(DEFAULT_SETTINGS)) expect(manifest.inputs[name]).not.toHaveProperty('default')
})

test('an empty input has its default too, but an empty check-name means none', () => {
  expect(inputsOf(eachInput(() => ''))).toEqual({ ...inputsOf({}), checkName: '' })
})

test.each([
  ['github-token', ''],
  ['paths', ','],
  ['fail-on', 'everything'],
  ['only-new', 'yes'],
  ['comment', '0'],
  ['max-comments', '-1'],
  ['max-comments', '2.5'],
  ['time-limit', '0'],
  ['time-limit', '1m'],
  ['model-timeout', '0'],
])('%s: "%s" is refused by name', (name, value) => {
  expect(() => inputsOf({ [name]: value })).toThrow(`The input "${name}" `)
})

test('the docs have every input and output', () => {
  const firstCells = (read('docs/action.md') + read('docs/model.md')).match(/^\|[^|]*/gm).join()
  for (const name of Object.keys({ ...manifest.inputs, ...manifest.outputs }))
    expect(firstCells).toContain(`\`${name}\``)
})
