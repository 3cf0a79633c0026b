import { chmodSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { membersOf } from '../../src/checks/items.js'
import { importInto } from '../../src/import/into.js'
import { lintFiles } from '../../src/lint/lint.js'
import { workspace } from '../support/cli.js'
import { seeded, seeds } from '../support/random-spec.js'

const FILES = {
  'a.md':
    '# Leave\r\n\r\n- R1: When leave is requested, the system shall approve the request, unless the team is short.\r\n',
  'rules/b.md': '- R2: While sick leave lasts more than 3 days, the system shall not approve the request.\n',
}
const INTO = ['import', '--into', 'words.md', ...Object.keys(FILES)]

test('one vocabulary serves all the files, and the conflicts that it shows are listed', () => {
  const { run, read } = workspace(FILES)
  expect(run(INTO)).toMatchObject({ status: 0, stdout: expect.stringMatching(/R1 and .*R2 cannot both hold/) })
  const words = String(read('words.md'))
  expect(words.match(/approve the request/g)).toHaveLength(1)
  expect(words).toMatch(/days as "sick leave lasts \{op\} \{value\}"[^]*phrase "the team is short"/)
  expect(String(read('a.md'))).toMatch(/^# Leave\r\n\r\n```ears\r\ninclude "words.md"\r\n```\r\n\r\n- R1/)
  expect(String(read('rules/b.md'))).toContain('include "../words.md"')
})

test('it can be run again, and a new wording of an old fact gets no new name', () => {
  const { run, read, write } = workspace(FILES)
  run(INTO)
  expect(run([...INTO, '--json']).json).toMatchObject({ changed: [], names: 0 })
  write('a.md', `${read('a.md')}- R3: When the leave is requested, the system shall notify the manager.\r\n`)
  expect(run([...INTO, '--json']).json).toMatchObject({ changed: ['words.md'], names: 1, notes: [] })
  expect(String(read('words.md'))).toContain('phrase "leave is requested" phrase "the leave is requested"')
})

test('an import that fails leaves every file as it was', () => {
  const { run, read, folder } = workspace(FILES)
  chmodSync(join(folder, 'rules/b.md'), 0o444)
  expect(run(INTO).status).toBe(2)
  expect([String(read('a.md')), existsSync(join(folder, 'words.md'))]).toEqual([FILES['a.md'], false])
})

test('fix declares a phrase in the vocabulary, and moves there what a suggestion declared beside a rule', () => {
  const stray = '- state late: Bool phrase "the order is late"\n'
  const rule = '- R1 While the order is late, the Shop shall send a voucher.\n'
  const { run, read } = workspace({ 'words.md': 'state paid: Bool\n', 'a.md': `include "words.md"\n\n${stray}${rule}` })
  expect(run(['fix', 'a.md']).stderr).toContain('declare-R1')
  for (const name of ['declare-R1', 'move-declarations']) expect(run(['fix', 'a.md', '--apply', name]).status).toBe(0)
  expect(String(read('a.md'))).toBe(`include "words.md"\n\n${rule}`)
  expect(String(read('words.md'))).toMatch(/action "send a voucher"[^]*phrase "the order is late"/)
})

const CONDITIONS = [
  ...['', 'When an order is placed, ', 'When the order is placed, ', 'When a customer places an order, '],
  ...['When the cart is emptied, ', 'While the account is overdue, ', 'When an order is placed and the cart is full, '],
  ...['If the leave lasts more than 3 days, ', 'If the leave lasts 7 days or less, ', 'If the total is over $50, '],
]
const RESPONSES = [
  ...['ship the order', 'not ship the order', 'ship orders', 'lock the account', 'unlock the account'],
  ...[
    'keep logs for 30 days',
    'keep logs for 90 days',
    'set the fee to $5',
    'set the fee to $8',
    'not lock the account',
  ],
  'ship the order unless the address is unknown',
]

/** How firmly something is said of each pair of rules: 2 for a conflict, and 1 for a question. */
function findingsOf(files, paths) {
  const said = new Map()
  for (const { analysis } of lintFiles(paths, (path) => files[path]))
    for (const item of [...analysis.warnings, ...analysis.findings]) {
      const pair = membersOf(item)
        .map(({ id }) => id.replace(/.*#/, ''))
        .sort()
        .join()
      if (['conflict', 'question', 'exception'].includes(item.kind)) said.set(pair, item.kind === 'conflict' ? 2 : 1)
    }
  return said
}

test('a sentence that is added after an import gets at least the findings that it gets without one', () => {
  let seen = 0
  for (const seed of seeds(130)) {
    const random = seeded(seed)
    const pick = (list) => list[random(list.length)]
    const rule = (id) => `- R${id}: ${pick(CONDITIONS)}the system shall ${pick(RESPONSES)}.\n`
    const plain = { 'a.md': rule(1) + rule(2) + rule(3), 'b.md': rule(4) + rule(5) }
    const [paths, added] = [Object.keys(plain), rule(6)]
    const { texts } = importInto(
      { path: 'words.md' },
      paths,
      (path) => plain[path],
      () => {},
    )
    const [before, after] = [plain, Object.fromEntries(texts)].map((files) =>
      findingsOf({ ...files, 'a.md': files['a.md'] + added }, paths),
    )
    const lost = [...before].filter(([pair, firmness]) => (after.get(pair) ?? 0) < firmness)
    expect({ plain, added, lost }).toEqual({ plain, added, lost: [] })
    seen += before.size
  }
  expect(seen).toBeGreaterThan(50)
}, 300_000)
