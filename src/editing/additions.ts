// Where one more condition can go in a sentence, in the author's own style.

import { capitalised } from '../common/text.js'
import type { Splice } from '../markdown/passage.js'
import { namesIn } from '../model/expression.js'
import { opensWithPreposition } from '../model/phrasing.js'
import type { Clause, Expression, Requirement } from '../model/spec.js'

/** The splices, in order, and the words that they add. */
export interface Addition {
  readonly splices: readonly Splice[]
  readonly words: string
}

const insert = (at: number, text: string, leads = false): Splice => ({ start: at, end: at, text, leads })

/** Joins a condition whose words are `text` to those that the sentence has, or gives it a clause. */
export function* additionsOf(requirement: Requirement, added: Expression, text: string): Generator<Addition> {
  const { origin, layout, inference } = requirement
  const { clauses, hasThen, subject } = layout
  const inCase = caseOf(requirement)
  const isUnwanted = [...namesIn(added)].some(({ unwanted }) => unwanted)
  const last = clauses.at(-1)
  const target = isUnwanted ? clauses.findLast(({ keyword }) => keyword === 'if') : last

  if (target) {
    const words = `${inCase('and')} ${added.kind === 'or' ? `(${text})` : text}`
    // In a plain sentence, parentheses hold an aside.
    if (!target.hasOr) yield { splices: [insert(target.end, ` ${words}`)], words }
    else if (!inference) yield { splices: [insert(target.start, '(', true), insert(target.end, `) ${words}`)], words }
  } else if (last) {
    const words = `${inCase('if')} ${text}`
    const then = hasThen || last.start > subject ? [] : [insert(subject, `${inCase('then')} `, true)]
    yield { splices: [insert(last.end, `, ${words}`), ...then], words }
  }

  const leads = subject > origin.from
  const keyword = keywordFor(added, text, isUnwanted, leads)
  const words = opensWithPreposition(text) ? text : `${inCase(keyword)} ${text}`
  const clause = `${capitalised(words)}, ${keyword === 'if' && !leads ? `${inCase('then')} ` : ''}`
  const { from } = origin
  const first = origin.passage.text.slice(from, from + 9)
  const isCommonWord = /^(?:The|An?|It|All|Each|Every|No|When|While|If|Where|Unless|Given|Users?)\s/.test(first)
  const lowered = isCommonWord ? [{ start: from, end: from + 1, text: first.charAt(0).toLowerCase() }] : []
  yield { splices: [insert(from, clause, true), ...lowered], words: capitalised(words) }
}

/** Ends the sentence with `unless` and the words of what it gives way to. */
export function exceptionFor(requirement: Requirement, text: string): Addition {
  const { passage, from, end } = requirement.origin
  const words = `${caseOf(requirement)(opensWithPreposition(text) ? 'except' : 'unless')} ${text}`
  const tail = /(?:\s*[([](?:[^()[\]\s]*\d[^()[\]\s]*[\s,]*){1,8}[)\]])*[\s.,;!]*$/.exec(passage.text.slice(from, end))
  return { splices: [insert(from + (tail?.index ?? 0), `, ${words}`)], words }
}

/** Keywords are in capitals if the author's are. */
function caseOf({ origin, layout }: Requirement): (keyword: string) => string {
  const source = origin.passage.text
  const first = layout.clauses[0]
  const styled = first ? source.slice(origin.from, first.start) : source.slice(layout.verb, layout.verb + 2)
  const isUpper =
    /\b[A-Z]{2,}\W*$/.test(styled) &&
    (first !== undefined || /^[A-Z]{2}/.test(source.slice(origin.from, origin.from + 2)))
  return (keyword) => (isUpper ? keyword.toUpperCase() : keyword)
}

function keywordFor(added: Expression, text: string, isUnwanted: boolean, hasOthers: boolean): Clause['keyword'] {
  if (isUnwanted) return 'if'
  if (hasOthers || ![...namesIn(added)].some(({ role }) => role === 'event')) return 'while'
  return /^not\b/i.test(text) ? 'if' : 'when'
}
