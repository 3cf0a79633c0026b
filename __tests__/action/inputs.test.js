import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { readInputs } from '../../src/action/inputs.js'

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8')
const manifest = parse(read('action.yml'))

function inputsOf(given) {
  const entries = Object.entries({ 'github-token': 'token', ...given })
  return readInputs(Object.fromEntries(entries.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])))
}
const comparable = (inputs) => ({
  ...inputs,
  policy: { ...inputs.policy, isSpec: ['a/b.ears.md', 'b.md'].map((path) => inputs.policy.isSpec(path)) },
})
const eachInput = (valueOf) =>
  Object.fromEntries(
    Object.entries(manifest.inputs).flatMap(([name, input]) =>
      name === 'github-token' ? [] : [[name, valueOf(input)]],
    ),
  )

test("an unset input has action.yml's default", () => {
  expect(comparable(inputsOf({}))).toEqual(comparable(inputsOf(eachInput((input) => input.default ?? ''))))
})

test('an empty input has its default too, but an empty check-name means none', () => {
  expect(comparable(inputsOf(eachInput(() => '')))).toEqual({ ...comparable(inputsOf({})), checkName: '' })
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

test('the docs have every input and output, and the example workflow as it is', () => {
  const page = read('docs/action.md')
  for (const name of Object.keys({ ...manifest.inputs, ...manifest.outputs }))
    expect(page).toContain(`\n| \`${name}\` `)
  expect(page).toContain(read('examples/workflow.yml').replace(/^#.*\n/, ''))
})

test.each([
  ['examples/workflow.yml', (text) => text],
  ['.github/workflows/requirements.yml', (text) => text],
  ['README.md', (text) => /```yaml\n([^]*?)```/.exec(text)[1]],
])('the workflow in %s runs again when a pull request gets another base', (path, yamlIn) => {
  expect(parse(yamlIn(read(path))).on.pull_request.types).toEqual(['opened', 'synchronize', 'reopened', 'edited'])
})
