import { execFileSync } from 'node:child_process'
import { chmodSync, chownSync, linkSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { example, workspace } from '../support/cli.js'

const CLASH = example('mistakes/clash.ears.md')

describe('fix', () => {
  test('listing changes nothing, and every listed repair clears the conflict', () => {
    const { run, read, write } = workspace({ 'a.ears.md': CLASH })
    const { status, json } = run(['fix', '--json', 'a.ears.md'])
    const names = json.conflicts[0].repairs.map(({ name }) => name)
    expect(status).toBe(1)
    expect(String(read('a.ears.md'))).toBe(CLASH)
    expect(names).toEqual([
      'drop-R1',
      'drop-R2',
      'narrow-R1',
      'narrow-R2',
      'narrow-R2-2',
      'assume-A1',
      'override-R2',
      'override-R1',
    ])
    for (const name of names) {
      write('a.ears.md', CLASH)
      expect(run(['fix', 'a.ears.md', '--apply', name]).status).toBe(0)
      expect(run(['fix', 'a.ears.md'])).toMatchObject({ status: 0, stdout: 'a.ears.md has no conflicts.\n' })
    }
  })

  test.each([
    ['CRLF and a byte-order mark', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['no last newline', (text) => Buffer.from(text.trimEnd())],
  ])('no other byte changes in a file with %s', (_, encode) => {
    const { run, read } = workspace({ 'a.ears.md': encode(CLASH) })
    run(['fix', 'a.ears.md', '--apply', 'narrow-R1'])
    expect(read('a.ears.md')).toEqual(encode(CLASH.replace('at most 999', 'at most 499')))
  })

  test('a link stays a link, permissions stay, and no draft is left', () => {
    const { run, read, folder } = workspace({ 'a.ears.md': CLASH })
    chmodSync(join(folder, 'a.ears.md'), 0o640)
    symlinkSync('a.ears.md', join(folder, 'link.ears.md'))
    run(['fix', 'link.ears.md', '--apply', 'drop-R2'])
    expect(String(read('a.ears.md'))).not.toContain('R2')
    expect(lstatSync(join(folder, 'link.ears.md')).isSymbolicLink()).toBe(true)
    expect(statSync(join(folder, 'a.ears.md')).mode & 0o777).toBe(0o640)
    expect(readdirSync(folder)).toEqual(['a.ears.md', 'link.ears.md'])
  })
})

describe('a file stays what it was', () => {
  const FIX = ['fix', 'a.ears.md', '--apply', 'drop-R2']
  const CONFIRM = ['confirm', 'a.ears.md', 'R1', '--by', 'Sales']
  const exportTo = (out, spec = 'a.ears.md') => ['export', spec, '--format', 'csv', '--out', out]
  const asRoot = process.getuid?.() === 0 ? test : test.skip

  asRoot('it keeps its owner', () => {
    const { run, folder } = workspace({ 'a.ears.md': CLASH })
    chownSync(join(folder, 'a.ears.md'), 1234, 2345)
    expect(run(CONFIRM).status).toBe(0)
    expect(statSync(join(folder, 'a.ears.md'))).toMatchObject({ uid: 1234, gid: 2345 })
  })

  test.each([[FIX], [exportTo('out.csv')]])('%j refuses one that is read-only', (args) => {
    const files = { 'a.ears.md': CLASH, 'out.csv': 'Mine.' }
    const { run, read, folder } = workspace(files)
    for (const name of Object.keys(files)) chmodSync(join(folder, name), 0o444)
    expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('it is read-only') })
    expect(Object.keys(files).map((name) => String(read(name)))).toEqual(Object.values(files))
  })

  test('its hard links all show the change', () => {
    const { run, read, folder } = workspace({ 'a.ears.md': CLASH })
    linkSync(join(folder, 'a.ears.md'), join(folder, 'b.ears.md'))
    run(FIX)
    expect(String(read('b.ears.md'))).toBe(CLASH.replace(/^.*R2 .*\n/m, ''))
    expect(readdirSync(folder)).toEqual(['a.ears.md', 'b.ears.md'])
  })

  test('a named pipe is refused, and a link to a missing file is followed', () => {
    const { run, read, folder } = workspace({ 'a.ears.md': CLASH })
    execFileSync('mkfifo', [join(folder, 'pipe')])
    symlinkSync('new.csv', join(folder, 'link'))
    expect(run(exportTo('pipe'))).toMatchObject({ status: 2, stderr: expect.stringContaining('it is a pipe') })
    expect(statSync(join(folder, 'pipe')).isFIFO()).toBe(true)
    run(exportTo('link'))
    expect(String(read('new.csv'))).toContain('R1')
  })

  test('an export does not overwrite a spec that came through standard input', () => {
    const { run, read } = workspace({ 'a.ears.md': CLASH })
    expect(run(exportTo('a.ears.md', '-'), { input: CLASH })).toMatchObject({ status: 2 })
    expect(String(read('a.ears.md'))).toBe(CLASH)
  })
})

describe('init', () => {
  const SETTINGS = '.github/ears-review.yml'
  const [WORKFLOW, SPEC] = ['.github/workflows/requirements.yml', 'requirements/shipping.ears.md']

  test('writes a workflow, the settings and a spec with no findings', () => {
    const { run } = workspace()
    expect(run(['init', '--json']).json).toMatchObject({ written: [WORKFLOW, SETTINGS, SPEC], kept: [] })
    expect(run(['lint', '--json']).json).toMatchObject({ ok: true, warnings: [], read: { requirements: 3 } })
  })

  test('covers the specs of Kiro, OpenSpec and Spec Kit, and then writes no spec of its own', () => {
    const { run, read } = workspace({
      '.kiro/specs/cart/requirements.md': '',
      '.kiro/specs/total/bugfix.md': '',
      'apps/my api/openspec/specs/cart/spec.md': '',
      'apps/my api/openspec/changes/tax/specs/cart/spec.md': '',
      'apps/my api/openspec/schemas/lean/templates/spec.md': '',
      'specs/001-cart/spec.md': '',
      '.specify/memory/constitution.md': '',
      'node_modules/other/openspec/project.md': '',
    })
    expect(run(['init', '--json']).json.written).toEqual([WORKFLOW, SETTINGS])
    expect(parse(String(read(SETTINGS)))).toMatchObject({ 'only-new': true, 'fail-on': 'conflicts, guarantees' })
    expect(run(['lint', '--json']).json.files.map(({ spec }) => spec)).toEqual([
      '.kiro/specs/cart/requirements.md',
      '.kiro/specs/total/bugfix.md',
      'apps/my api/openspec/changes/tax/specs/cart/spec.md',
      'apps/my api/openspec/specs/cart/spec.md',
      'specs/001-cart/spec.md',
    ])
  })

  test('overwrites nothing', () => {
    const { run, read } = workspace({ [SPEC]: 'Mine.' })
    expect(run(['init', '--json', '--action', 'acme/ears-review@v1']).json).toMatchObject({
      written: [WORKFLOW, SETTINGS],
      kept: [SPEC],
    })
    expect(String(read(SPEC))).toBe('Mine.')
    expect(String(read(WORKFLOW))).toContain('uses: acme/ears-review@v1')
  })
})
