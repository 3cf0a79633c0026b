// Where one more condition goes in a sentence, in the author's own style.

import type { Splice } from '../markdown/passage.js'
import { namesIn } from '../model/expression.js'
import type { Clause, Expression, Requirement } from '../model/spec.js'

/** The splices, in order, that add a condition whose words are `text`. */
export function narrowingSplices({ origin, layout }: Requirement, added: Expression, text: string): Splice[] {
  const source = origin.passage.text
  const { clauses, hasThen, subject, verb } = layout
  const first = clauses[0]
  const styled = first ? source.slice(origin.from, first.start) : source.slice(verb, verb + 2)
  const inCase = (keyword: string): string => (/\b[A-Z]{2,}\W*$/.test(styled) ? keyword.toUpperCase() : keyword)
  const insert = (at: number, words: string, leads = false): Splice => ({ start: at, end: at, text: words, leads })
  const isUnwanted = [...namesIn(added)].some(({ unwanted }) => unwanted)

  const last = clauses.at(-1)
  if (!last) {
    const keyword = keywordFor(added, text, isUnwanted)
    const opening = inCase(keyword.charAt(0).toUpperCase() + keyword.slice(1))
    const clause = insert(subject, `${opening} ${text}, ${keyword === 'if' ? `${inCase('then')} ` : ''}`, true)
    if (!/^(?:The|An?|It|All|Each|Every)\s/.test(source.slice(subject, subject + 6))) return [clause]
    return [clause, { start: subject, end: subject + 1, text: source.charAt(subject).toLowerCase() }]
  }

  const target = isUnwanted ? clauses.findLast(({ keyword }) => keyword === 'if') : last
  if (!target) {
    const clause = insert(last.end, `, ${inCase('if')} ${text}`)
    return hasThen ? [clause] : [clause, insert(subject, `${inCase('then')} `, true)]
  }
  const addition = ` ${inCase('and')} ${added.kind === 'or' ? `(${text})` : text}`
  return target.hasOr
    ? [insert(target.start, '(', true), insert(target.end, `)${addition}`)]
    : [insert(target.end, addition)]
}

function keywordFor(added: Expression, text: string, isUnwanted: boolean): Clause['keyword'] {
  if (isUnwanted) return 'if'
  if (![...namesIn(added)].some(({ role }) => role === 'event')) return 'while'
  return /^not\b/i.test(text) ? 'if' : 'when'
}
