// The one grammar of conditions and responses.

import { finderOf } from '../common/finder.js'
import { MAX_DEPTH } from '../common/limits.js'
import { namesIn } from '../model/expression.js'
import { denied, joined } from '../model/logic.js'
import { DECLARED } from './bare-words.js'
import { Cursor } from './cursor.js'
import { clauseOpenerAt, endOfFreeWords } from './free-words.js'
import { CLAUSE_KEYWORDS, ENDS_WORDING, STRONG_VERBS, WEAK_VERBS } from './keywords.js'
import type { ExpressionTree, Leaf, Placement } from './tree.js'
import { reportUnknown } from './unknown-phrase.js'
import { noteSlips, wordingAt } from './wordings.js'

type Joiner = 'and' | 'or' | ','

const KEYWORDS: ReadonlySet<string> = new Set(CLAUSE_KEYWORDS)
const VERBS: ReadonlySet<string> = new Set([...STRONG_VERBS, ...WEAK_VERBS])
const QUALIFIES = /^(?:Unless|Except|But|Until|Within|After|Before|Only|Provided|Without)$/
export const UNCLEAR_WAIT =
  '"not … for" may be a wait or a limit. For a wait write "not … within", and for a limit "not … for more than".'
const denialAt = finderOf([
  [true, ['not', 'never', 'no longer', 'neither']],
  [false, ['also', 'always', 'then', 'instead', 'ever', 'either', 'both']],
])

/** `isDenied` is for what follows the `not` of free words, which reaches as far as the next `but` or `and not`. */
export function parseExpression(cursor: Cursor, position: Placement, depth = 0, isDenied = false): ExpressionTree {
  const first = parseOperand(cursor, position, depth)
  let joiner = takeJoiner(cursor, position, isDenied)
  if (!joiner) return first
  const rest: { joiner: Joiner; operand: ExpressionTree }[] = []
  for (; joiner; joiner = takeJoiner(cursor, position, isDenied))
    rest.push({ joiner, operand: parseOperand(cursor, position, depth) })
  // `log it and ring or flash` demands the log either way.
  const inner = cursor.infers && position === 'response' ? 'or' : 'and'
  const groups = [[first]]
  rest.forEach(({ joiner, operand }, index) => {
    // The commas of a list mean what its last joiner says.
    const meant = joiner === ',' ? (rest.slice(index).find((next) => next.joiner !== ',')?.joiner ?? 'and') : joiner
    if (meant === inner) groups.at(-1)?.push(operand)
    else groups.push([operand])
  })
  const operands = groups.map((group) => joined(inner, group))
  return joined(inner === 'or' ? 'and' : 'or', operands)
}

function takeJoiner(cursor: Cursor, position: Placement, isDenied: boolean): Joiner | undefined {
  const hasComma = cursor.infers && cursor.peek() === ','
  const word = cursor.peek(Number(hasComma))
  const alias = cursor.infers ? (word === 'but' ? 'and' : word === 'nor' ? 'or' : word) : word
  const joiner = alias === 'and' || alias === 'or' ? alias : hasComma && position === 'response' ? ',' : undefined
  if (cursor.lost || !joiner) return undefined
  const length = Number(hasComma) + Number(joiner !== ',')
  const next = cursor.peek(length)
  if (isDenied && (word === 'but' || (joiner !== 'or' && /^(?:not|never|instead)$/.test(next)))) return undefined
  const mayRepeat =
    position === 'response'
      ? VERBS.has(next)
      : (KEYWORDS.has(next) || (next === 'unless' && !cursor.infers)) && (joiner === 'and' || cursor.infers)
  const repeats = mayRepeat && !cursor.language.vocabulary.match(cursor.words, cursor.at + length)
  // `and when` starts a new clause. `or when` and `and shall` go on with this one.
  if (repeats && position !== 'response' && joiner === 'and') return undefined
  cursor.at += length + Number(repeats)
  return joiner
}

function parseOperand(cursor: Cursor, position: Placement, depth: number): ExpressionTree {
  if (cursor.infers) return parseFreeOperand(cursor, position, depth)
  const opensBan = position === 'response' && isBanAt(cursor, cursor.at)
  const first = parseDeclaredOperand(cursor, position, depth)
  if (!opensBan || first.kind !== 'not') return first
  // `not A or B` forbids both. `(not A) or B`, `not A or not B` and `not A or shall B` leave a choice.
  const banned = [first.operand]
  const leavesAChoice = (): boolean => isBanAt(cursor, cursor.at + 1) || VERBS.has(cursor.peek(1))
  while (!cursor.lost && /^n?or$/.test(cursor.peek()) && !leavesAChoice()) {
    cursor.at++
    banned.push(parseDeclaredOperand(cursor, position, depth))
  }
  return denied(joined('or', banned))
}

function isBanAt(cursor: Cursor, at: number): boolean {
  return /^(?:not|never)$/.test(cursor.words[at] ?? '') && !wordingAt(cursor, at)
}

/** An operand of a plain sentence. Its end is found first, and it counts as declared only if one wording covers all of it. */
function parseFreeOperand(cursor: Cursor, position: Placement, depth: number): ExpressionTree {
  cursor.step()
  // `not only … but also` denies nothing.
  if (/^not only\b.* but (?:\S+ )?also\b/.test(cursor.peek(1) === 'only' ? cursor.bareText(cursor.at, cursor.end) : ''))
    cursor.at += 2
  // `!armed` is not armed.
  let negated = cursor.tokens.starts[cursor.at + 1] === cursor.tokens.ends[cursor.at] && cursor.take('!')
  const mayDeny = (): boolean => position === 'response' || cursor.peek(1) === DECLARED
  for (let found; mayDeny() && (found = denialAt(cursor.bare, cursor.at)) && found.end < cursor.end;) {
    negated = negated !== found.value
    cursor.at = found.end
  }
  if (negated && position === 'response' && depth < MAX_DEPTH)
    return denied(parseExpression(cursor, position, depth + 1, true))
  return denied(takeLeaf(cursor, endOfFreeWords(cursor, position)), negated)
}

/** All the words as one response, as in a bullet. */
export function parseWholeResponse(cursor: Cursor): ExpressionTree {
  const negated = cursor.end > 1 && (cursor.take('not') || cursor.take('never'))
  return denied(takeLeaf(cursor, cursor.end), negated)
}

function takeLeaf(cursor: Cursor, end: number): Leaf {
  const from = cursor.at
  cursor.at = end
  const words = cursor.stretch(from, cursor.bare[end - 1] === ',' ? end - 1 : end)
  const marked = cursor.language.vocabulary.declarations.length > 0 ? wordingAt(cursor, from) : undefined
  const isDeclared = marked?.end === words.to && !marked.misfit && namesIn(marked.value).size > 0
  return isDeclared ? { kind: 'declared', expression: marked.value, words } : { kind: 'free', words }
}

export function parseDeclaredOperand(cursor: Cursor, position: Placement, depth: number): ExpressionTree {
  let negated = false
  let lastNot = -1
  for (;;) {
    cursor.step()
    const from = cursor.at
    const marked = wordingAt(cursor, from)
    if (marked) {
      cursor.at = marked.end
      cursor.skipAsides()
      if (!endsWording(cursor, position)) return unknown(cursor, from, position)
      if (marked.misfit) cursor.reportMisfit(marked.misfit)
      else if (negated && marked.lasts && position === 'response') cursor.report(from, UNCLEAR_WAIT)
      noteSlips(cursor, marked, from, position, lastNot === from - 1 && from > 0)
      const leaf: Leaf = { kind: 'declared', expression: marked.value, words: cursor.stretch(from, marked.end) }
      return denied(leaf, negated)
    }
    if (cursor.take('not') || (position === 'response' && cursor.take('never'))) {
      negated = !negated
      lastNot = from
      continue
    }
    if (position === 'response' && cursor.take('always')) continue
    cursor.skipAsides()
    if (cursor.at > from) {
      cursor.take(',')
      continue
    }
    const operand = cursor.peek() === '(' ? parseGroup(cursor, position, depth) : unknown(cursor, from, position)
    return denied(operand, negated)
  }
}

function parseGroup(cursor: Cursor, position: Placement, depth: number): ExpressionTree {
  const open = cursor.at++
  if (depth === MAX_DEPTH) {
    cursor.giveUp(open, `Parentheses are nested past the limit of ${MAX_DEPTH} levels.`)
    return { kind: 'free', words: cursor.stretch(open) }
  }
  const inner = parseExpression(cursor, position, depth + 1)
  if (!cursor.take(')')) cursor.giveUp(open, 'This "(" is never closed. Add a ")" where the group ends.')
  cursor.skipAsides()
  return inner
}

function unknown(cursor: Cursor, from: number, position: Placement): ExpressionTree {
  reportUnknown(cursor, from, position)
  return { kind: 'free', words: cursor.stretch(from) }
}

function endsWording(cursor: Cursor, position: Placement): boolean {
  const word = cursor.peek()
  if (position === 'assertion' && /^(?:before|until|it)$/.test(word)) return true
  if (position === 'member' && /^(?:holds|happens)$/.test(word)) return true
  if (ENDS_WORDING.has(word) || clauseOpenerAt(cursor, cursor.at)) return true
  return position === 'condition' ? word === 'the' : startsProse(cursor)
}

/** The full stop is missing, and the next line starts a sentence of its own. */
export function startsProse(cursor: Cursor): boolean {
  if (!cursor.startsLine(cursor.at)) return false
  const word = cursor.typed(cursor.at)
  return /^\p{Lu}\p{Ll}+$/u.test(word) && !QUALIFIES.test(word)
}
