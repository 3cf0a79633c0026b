// Splits the part of a plain sentence that says when it applies.

import type { Clause, Layout, Role } from '../../model/spec.js'
import { conditionFact, joined, type Formula } from './facts.js'
import { lastMatch, type Words } from './words.js'

export interface PlainClause {
  readonly condition: Formula
  readonly span: Layout['clauses'][number]
}

const KEYWORD = 'while|whenever|when|if|where|given(?:\\s+that)?|once|as\\s+soon\\s+as|as\\s+long\\s+as'
/** These are part of the condition that they start: `before a sale` is not `after a sale`. */
const PREPOSITION = 'after|before|upon|on|during|for|in|at|with|without|until|within|under'
export const OPENS_CONDITION = new RegExp(`^(?:${KEYWORD}|${PREPOSITION})\\b(?!-)`, 'i')
const LEADING_KEYWORD = new RegExp(`^(?:${KEYWORD})\\b`, 'i')
const NEXT_CLAUSE = new RegExp(`(?:,\\s*(?:and\\s+)?|\\s+and\\s+|\\s+)(?=(?:${KEYWORD})\\s)`, 'gi')
const DETERMINER = /^(?:the|an?|no|it|they|there|this|that|its|their|all|any|each|every)\s/i
const FINITE_VERB = /\b(?:is|are|was|were|has|have|does|do|can|cannot|exists?|fails|exceeds|contains)\b/i

/** Splits what comes before `shall` into the conditions and the subject. */
export function splitHead(head: Words): {
  readonly conditions?: Words
  readonly subject: Words
  readonly hasThen: boolean
} {
  const { bare } = head
  const opens = OPENS_CONDITION.test(bare)
  const then = lastMatch(bare, /\bTHEN\b|,\s*then\b/g) ?? (opens ? lastMatch(bare, /\bthen\b(?![^]*,)/gi) : undefined)
  if (then && then.index > 0) {
    return { conditions: head.slice(0, then.index), subject: head.slice(then.index + then[0].length), hasThen: true }
  }
  const start = opens ? subjectStart(bare) : undefined
  if (!start) return { subject: head, hasThen: false }
  return { conditions: head.slice(0, start), subject: head.slice(start), hasThen: false }
}

function subjectStart(head: string): number | undefined {
  const comma = lastMatch(head, /,\s|[，、]/g)?.index
  const shouted = /[a-z]/.test(head) ? lastMatch(head, /\bTHE\s/g)?.index : undefined
  if (shouted !== undefined && shouted > (comma ?? 0)) return shouted
  if (comma !== undefined && !/^,\s+(?:and|or)\s/i.test(head.slice(comma))) return comma + 1
  if (!LEADING_KEYWORD.test(head) && !/\s(?:the\s+\S+|it)$/i.test(head)) return undefined
  const keywordLength = OPENS_CONDITION.exec(head)?.[0].length ?? 0
  const candidates = [/\s(?=it$)/gi, /\s(?=the\s)/gi, /\s(?=(?:an?|each|every|all|no)\s)/gi, /\s(?=\S+$)/g]
  return candidates.map((pattern) => lastMatch(head, pattern)?.index).find((index) => (index ?? 0) > keywordLength)
}

export function clausesOf(conditions: Words): PlainClause[] {
  // `where` and `once` are ordinary words too, so mid-sentence a keyword needs a comma, an `and` or capitals.
  const pieces = conditions.split(
    NEXT_CLAUSE,
    (before, after, mark) =>
      before.bare.includes(' ') && (mark.trim() !== '' || /^[A-Z]{2}|^(?:while|when)\s/.test(after.bare)),
  )
  return pieces.flatMap((piece) => {
    const words = piece.after(LEADING_KEYWORD) ?? piece
    return words.text === '' ? [] : [clauseOf(keywordOf(piece.bare), words)]
  })
}

function keywordOf(text: string): Clause['keyword'] {
  if (/^(?:while|given|as\s+long|during|in|for)\b/i.test(text)) return 'while'
  if (/^where\b/i.test(text)) return 'where'
  return /^if\b/i.test(text) ? 'if' : 'when'
}

export function clauseOf(keyword: Clause['keyword'], words: Words): PlainClause {
  const role: Role = keyword === 'when' || keyword === 'if' ? 'event' : 'state'
  const alternatives = words.split(/,?\s+or\s+/gi, joinsStatements).map((alternative) => {
    const parts = alternative.split(/,?\s+(?:and|but)\s+/gi, joinsStatements)
    return joined(
      'and',
      parts.map((part) => conditionFact(part.after(LEADING_KEYWORD) ?? part, role)),
    )
  })
  return {
    condition: joined('or', alternatives),
    span: { keyword, start: words.start, end: words.end, hasOr: alternatives.length > 1 },
  }
}

/** `a name and a password are given` is one statement, and `a name is given and the password is wrong` is two. */
function joinsStatements(before: Words, after: Words, mark: string): boolean {
  if (/\b(?:between\s+\S+(?:\s\S+)?|than|at|both|either|whether)$/i.test(before.bare)) return false
  if (/[A-Z]/.test(mark) && /[a-z]/.test(before.bare + after.bare)) return true
  const [next = ''] = after.bare.split(/\s(?:and|or)\s/i, 1)
  const isStatement = (text: string): boolean =>
    FINITE_VERB.test(text) ||
    (DETERMINER.test(text) ? /^\S+\s+\S.*\s\w+(?:s|ed)\b|^\S+\s+\S+s\s/is : /\s\w+s\b/i).test(text)
  return (
    isStatement(next) &&
    (isStatement(before.bare) ||
      before.bare.split(/\s+/).length > 2 ||
      /^\S+\s\S+$/.test(before.bare) !== DETERMINER.test(before.bare))
  )
}
