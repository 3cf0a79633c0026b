// Adds an assumption to a spec.

import { readAssertion } from '../binding/statement.js'
import { undress } from '../markdown/inline.js'
import { positionOf, type Passage } from '../markdown/passage.js'
import type { Edit } from '../markdown/place.js'
import { allOf, isInferred, namesIn } from '../model/expression.js'
import { conditionText } from '../model/phrasing.js'
import type { Expression, Origin, Spec, Statement } from '../model/spec.js'
import { languageFor } from './reread.js'

/** Adds the assumption that the facts never hold all at once. Undefined if one of them is not declared. */
export function assumeNever(
  spec: Spec,
  facts: readonly Expression[],
): { readonly assumption: Statement; readonly edit: Edit } | undefined {
  if ([...namesIn(allOf(facts))].some(isInferred)) return undefined
  return assume(spec, `Assume that it never happens that ${conditionText(allOf(facts))}.`)
}

/** Adds an assumption. Undefined if the sentence cannot be read. */
export function assume(
  spec: Spec,
  sentence: string,
): { readonly assumption: Statement; readonly edit: Edit } | undefined {
  const site = siteOf(spec)
  if (!site) return undefined
  const plain = undress(sentence)
  const range = { start: 0, end: plain.text.length }
  const parsed = readAssertion(languageFor(spec), plain.text, range)
  if (!parsed.ok) return undefined
  const { id, line, before, prefix } = site
  const text = [...before, `${prefix}${id} ${sentence}`].join('\n')
  const place = { path: spec.path, line: line + before.length, endLine: line + before.length }
  const passage: Passage = {
    ...site.passage,
    ...plain,
    line: place.line,
    starts: [0],
    margins: [prefix.length + id.length + 1],
  }
  const origin = { passage, from: 0, ...range }
  return {
    assumption: { id, positional: false, place, notes: [], origin, ...parsed.value },
    edit: { line, endLine: line, text: text + site.after },
  }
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

function siteOf(spec: Spec): Site | undefined {
  if (!sites.has(spec)) sites.set(spec, findSite(spec))
  return sites.get(spec)
}

/** In front of the file's first requirement that starts a plain line or a bullet, else at the end of the file. */
function findSite({ path, files, assumptions, requirements, guarantees }: Spec): Site | undefined {
  const statements = [...assumptions, ...requirements, ...guarantees]
  const taken = new Set(statements.map(({ id }) => id.toUpperCase()))
  let number = 1
  while (taken.has(`A${number}`)) number++
  const id = `A${number}`
  const lines = files.get(path)?.lines ?? []
  for (const { origin, place } of requirements) {
    const prefix = place.path === path ? prefixOf(origin) : undefined
    if (prefix === undefined) continue
    return {
      id,
      line: place.line,
      passage: origin.passage,
      before: [],
      prefix,
      after: `\n${lines[place.line - 1] ?? ''}`,
    }
  }
  const passage = statements[0]?.origin.passage
  return (
    passage && {
      id,
      line: lines.length,
      passage: { ...passage, path, lines },
      before: [lines.at(-1) ?? '', ''],
      prefix: '',
      after: '',
    }
  )
}

/** What stands before a statement's id on its line, if a new line may start the same way without renumbering anything. */
function prefixOf({ passage, start, from }: Origin): string | undefined {
  const { line, column } = positionOf(passage, start, 'before')
  const prefix = passage.lines[line - 1]?.slice(0, column - 1) ?? ''
  return passage.kind === 'text' && from > start && /^[-+*> \t]*$/.test(prefix) ? prefix : undefined
}
