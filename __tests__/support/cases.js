// Runs a file of small inputs with known answers.
//
//   === OUTCOME [IDS, IDS…] | title   starts a case, whose text is a.md. IDS are all the conflicts that it must have
//   --- PATH                          starts another file. All the files are linted together
//   ? offers SENTENCE                 some repair rewrites a requirement to just this
//   ? run ARGUMENTS => EXIT           runs a command. `has` and `lacks` below it read its output, and not that of `lint`
//   ? has TEXT, ? lacks TEXT
import { readFileSync } from 'node:fs'
import { lintLines } from '../../src/explain/terminal.js'
import { lintFiles } from '../../src/lint/lint.js'
import { exitCodeOf } from '../../src/lint/result.js'
import { workspace } from './cli.js'

const COLOURLESS = { bold: String, dim: String, red: String, yellow: String, green: String }

/** For each outcome, the answers that meet it. */
const OUTCOMES = {
  conflict: ['conflict'],
  question: ['question'],
  flagged: ['conflict', 'question'],
  noticed: ['error', 'conflict', 'question', 'finding', 'unread'],
  consistent: ['question', 'finding', 'unread', 'warning', 'nothing'],
  quiet: ['warning', 'nothing'],
  error: ['error'],
  stopped: ['conflict', 'error'],
  seen: ['conflict', 'error', 'unread'],
  warned: ['question', 'unread', 'warning'],
}

function answerOf(results) {
  if (results.some((result) => exitCodeOf(result) === 2)) return 'error'
  const kinds = results.flatMap(({ analysis }) => [...analysis.findings, ...analysis.warnings]).map(({ kind }) => kind)
  if (kinds.includes('conflict')) return 'conflict'
  if (kinds.includes('question') || kinds.includes('exception')) return 'question'
  if (results.some((result) => exitCodeOf(result) === 1)) return 'finding'
  if (kinds.includes('unread')) return 'unread'
  return kinds.some((kind) => kind !== 'testability') ? 'warning' : 'nothing'
}

function filesOf(body) {
  const [, ...parts] = `--- a.md\n${body.replace(/^\? .*\n/gm, '')}`.split(/^--- (\S+\.md)\n/m)
  const entries = parts.flatMap((path, at) =>
    at % 2 || !parts[at + 1].trim() ? [] : [[path, `${parts[at + 1].trimEnd()}\n`]],
  )
  return Object.fromEntries(entries)
}

function check(outcome, ids, body) {
  const files = filesOf(body)
  const results = lintFiles(Object.keys(files), (path) => files[path])
  const statuses = results.flatMap(({ analysis }) => analysis?.guarantees ?? []).map(({ status }) => status)
  if (outcome === 'proven') expect([...new Set(statuses)]).toEqual(['proven'])
  else if (outcome === 'open' || outcome === 'vacuous') expect(statuses).toContain(outcome)
  else expect(OUTCOMES[outcome]).toContain(answerOf(results))
  if (outcome === 'proven') expect(OUTCOMES.consistent).toContain(answerOf(results))
  const conflicts = results
    .flatMap(({ analysis }) => analysis?.findings ?? [])
    .filter(({ kind }) => kind === 'conflict')
  if (ids)
    expect(conflicts.map(({ members }) => members.map(({ id }) => id).join(' ')).sort()).toEqual(ids.split(', ').sort())

  let output = results.flatMap((result) => lintLines(result, COLOURLESS, () => undefined)).join('\n')
  let folder
  for (const [, verb, text] of body.matchAll(/^\? (\w+) (.*)$/gm)) {
    if (verb === 'run') {
      const [args, exit] = text.split(' => ')
      const { status, stdout, stderr } = (folder ??= workspace(files)).run(args.split(' '))
      expect([args, status]).toEqual([args, Number(exit)])
      output = stdout + stderr
    } else if (verb === 'offers')
      expect(conflicts.flatMap(({ repairs }) => repairs.map(({ sentence }) => sentence))).toContain(text)
    else if (verb === 'has') expect(output).toContain(text)
    else expect(output).not.toContain(text)
  }
}

export function testCases(url) {
  const [, ...blocks] = readFileSync(url, 'utf8').split(/^=== /m)
  for (const block of blocks) {
    const [, outcome, ids, title, body] = /^(\w+) ?(.*?) \| (.*)\n([^]*)$/.exec(block)
    test(`${outcome}: ${title}`, () => check(outcome, ids, body))
  }
}
