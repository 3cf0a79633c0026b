// What ESLint cannot see in one file at a time.
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ROOT } from './support/cli.js'

const paths = readdirSync(join(ROOT, 'src'), { recursive: true }).filter((path) => path.endsWith('.ts'))
const sources = new Map(paths.map((path) => [path, readFileSync(join(ROOT, 'src', path), 'utf8')]))

function importsOf(path) {
  const specifiers = [...(sources.get(path) ?? '').matchAll(/(?:from |import\()'(\.[^']+)\.js'/g)]
  return specifiers.map(([, specifier]) => join(dirname(path), `${specifier}.ts`))
}

test('no file imports itself by way of others, even for a type', () => {
  const [cycles, done] = [[], new Set()]
  const visit = (path, trail) => {
    if (trail.includes(path)) cycles.push([...trail.slice(trail.indexOf(path)), path].join(' → '))
    else if (!done.has(path)) {
      for (const imported of importsOf(path)) visit(imported, [...trail, path])
      done.add(path)
    }
  }
  for (const path of paths) visit(path, [])
  expect(paths.flatMap(importsOf).length).toBeGreaterThan(paths.length)
  expect(cycles).toEqual([])
})
