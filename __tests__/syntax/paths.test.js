import { posix } from 'node:path'
import fc from 'fast-check'
import { pathBeside } from '../../src/common/paths.js'

test('resolves a path as Node does', () => {
  const path = fc.array(fc.constantFrom('a', 'b', '.', '..', '')).map((steps) => [...steps, 'c.md'].join('/'))
  const agrees = (file, relative) => pathBeside(file, relative) === posix.join(posix.dirname(file), relative)
  fc.assert(
    fc.property(
      path,
      path.map((relative) => `./${relative}`),
      agrees,
    ),
    { seed: 5 },
  )
})
