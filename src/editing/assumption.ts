// Adds an assumption to a spec.

import { readAssertion } from '../binding/statement.js'
import { remembered } from '../common/collections.js'
import { undress } from '../markdown/inline.js'
import { positionOf, type Passage } from '../markdown/passage.js'
import type { Edit } from '../markdown/place.js'
import { allOf, isInferred, namesIn, statementsIn } from '../model/expression.js'
import { conditionText } from '../model/phrasing.js'
import type { Expression, Origin, Spec, Statement } from '../model/spec.js'
import { languageFor } from './reread.js'

interface Assumed {
  readonly assumption: Statement
  readonly edit: Edit
}

/** Adds the assumption that the facts never hold all at once. Undefined if one of them is not declared. */
export function assumeNever(spec: Spec, facts: readonly Expression[]): Assumed | undefined {
  if ([...namesIn(allOf(facts))].some(isInferred)) return undefined
  return assume(spec, `Assume that it never happens that ${conditionText(allOf(facts))}.`)
}

/** Adds an assumption. Undefined if the sentence cannot be read. */
export function assume(spec: Spec, sentence: string): Assumed | undefined {
  const site = remembered(sites, spec, () => findSite(spec))
  if (!site) return undefined
  const plain = undress(sentence)
  const range = { start: 0, end: plain.text.length }
  const parsed = readAssertion(languageFor(spec), plain.text, range)
  if (!parsed.ok) return undefined
  const { id, line, before, prefix } = site
  const text = [...before, `${prefix}${id} ${sentence}`].join('\n')
  const place = { path: spec.path, line: line + before.length, endLine: line + before.length }
  const margins = [prefix.length + id.length + 1]
  const passage: Passage = { ...site.passage, ...plain, line: place.line, starts: [0], margins }
  const origin = { passage, from: 0, ...range }
  const assumption = { id, positional: false, place, notes: [], origin, ...parsed.value }
  return { assumption, edit: { line, endLine: line, text: text + site.after } }
}

/** Where a new assumption goes: it replaces `line` by `before`, itself and `after`. */
interface Site {
  readonly id: string
  readonly line: number
  readonly passage: Passage
  readonly before: readonly string[]
  readonly prefix: string
  readonly after: string
}

const sites = new WeakMap<Spec, Site | undefined>()

/** In front of the file's first requirement that starts a plain line or a bullet, else at the end of the file. */
function findSite(spec: Spec): Site | undefined {
  const { path, files, requirements } = spec
  const statements = statementsIn(spec)
  const id = assumptionIdBeside(statements)
  const lines = files.get(path)?.lines ?? []
  for (const { origin, place } of requirements) {
    const prefix = place.path === path ? prefixOf(origin) : undefined
    if (prefix === undefined) continue
    const after = `\n${lines[place.line - 1] ?? ''}`
    return { id, line: place.line, passage: origin.passage, before: [], prefix, after }
  }
  const passage = statements[0] && { ...statements[0].origin.passage, path, lines }
  return passage && { id, line: lines.length, passage, before: [lines.at(-1) ?? '', ''], prefix: '', after: '' }
}

/** The first of `A1`, `A2` and so on that none of them has. */
export function assumptionIdBeside(statements: readonly Statement[]): string {
  const taken = new Set(statements.map(({ id }) => id.toUpperCase()))
  let number = 1
  while (taken.has(`A${number}`)) number++
  return `A${number}`
}

/** What stands before a statement's id on its line, if a new line may start the same way without renumbering anything. */
function prefixOf({ passage, start, from }: Origin): string | undefined {
  const { line, column } = positionOf(passage, start, 'before')
  const prefix = passage.lines[line - 1]?.slice(0, column - 1) ?? ''
  return passage.kind === 'text' && from > start && /^[-+*> \t]*$/.test(prefix) ? prefix : undefined
}
