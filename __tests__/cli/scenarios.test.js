import { workspace } from '../support/cli.js'
import { lamps } from '../support/shop.js'

test("past 200,000 values, a scenario holds only its own rule's names, and repeats only a scenario of those", () => {
  const withoutClashes = (count) => lamps(count).replace(/^.*shall not.*\n/gm, '')
  const { run } = workspace({ 'whole.ears.md': withoutClashes(20), 'large.ears.md': withoutClashes(259) })
  const scenariosOf = (path) => run(['scenarios', '--json', path]).json.scenarios

  expect(scenariosOf('whole.ears.md')[3].scenario).toHaveLength(20)
  expect(scenariosOf('large.ears.md').slice(3, 6)).toMatchObject([
    { id: 'R3', kind: 'accepted', sameAs: '', scenario: [{ name: 'lamp2', value: 'true' }] },
    { id: 'R3', kind: 'accepted', found: false },
    { id: 'R3', kind: 'rejected', sameAs: '', scenario: [{ name: 'lamp2', value: 'false' }] },
  ])
})
