// The grammar of `Assume that …` and `Guarantee that …`.

import { finderOf, type Found } from '../common/finder.js'
import type { Range } from '../markdown/inline.js'
import { allOf, anyOf, atMostOne, eventsApart } from '../model/expression.js'
import { denied, joined } from '../model/logic.js'
import type { Cursor, Language } from './cursor.js'
import { parseDeclaredOperand, parseExpression } from './expression.js'
import { cursorAt, finish, parseThen, type Parsed } from './sentence.js'
import { expressionOf, type Leaf, type ExpressionTree } from './tree.js'
import { wordingAt } from './wordings.js'

export interface AssertionTree {
  readonly condition: ExpressionTree | undefined
  readonly response: ExpressionTree
  readonly isExclusion: boolean
}

const formAt = finderOf([
  ['never', ['it never happens that', 'it is never the case that']],
  ['at most one', ['at most one of']],
  ['exactly one', ['exactly one of']],
  ['events apart', ['events happen one at a time']],
])
const holdsAt = finderOf([[true, ['holds', 'happens', 'is true', 'holds at a time', 'happens at a time']]])

export function parseAssertion(language: Language, text: string, range: Range): Parsed<AssertionTree> {
  const cursor = cursorAt(language, text, range)
  cursor.at = 1
  cursor.take('that')
  let condition: ExpressionTree | undefined
  if (!language.vocabulary.match(cursor.words, cursor.at) && cursor.take('if')) {
    condition = parseExpression(cursor, 'condition')
    cursor.take(',')
    parseThen(cursor, [{ keyword: 'if' }])
  }
  const from = cursor.at
  const found = formAt(cursor.words, from)
  const form = found && (wordingAt(cursor, from)?.end ?? 0) < found.end ? found : undefined
  const response = cursor.lost
    ? joined<Leaf>('and', [])
    : form
      ? parseForm(cursor, form)
      : parseExpression(cursor, 'assertion')
  return finish(cursor, range, { condition, response, isExclusion: !condition && form?.value === 'events apart' })
}

function parseForm(cursor: Cursor, form: Found<string>): ExpressionTree {
  const from = cursor.at
  cursor.at = form.end
  if (form.value === 'never') return denied(parseExpression(cursor, 'assertion'))
  const listed = form.value === 'events apart' ? undefined : parseList(cursor).map(expressionOf)
  const expression = listed
    ? allOf([atMostOne(listed), ...(form.value === 'exactly one' ? [anyOf(listed)] : [])])
    : eventsApart(cursor.language.vocabulary.declarations)
  return { kind: 'declared', expression, words: cursor.stretch(from) }
}

/** `A, B and C`. A member that has an `and` or an `or` of its own stands in parentheses. */
function parseList(cursor: Cursor): ExpressionTree[] {
  const from = cursor.at
  const members: ExpressionTree[] = []
  for (let isLast = false; !cursor.lost;) {
    members.push(parseDeclaredOperand(cursor, 'member', 0))
    const comma = Number(cursor.peek() === ',')
    const isJoined = /^(?:and|or)$/.test(cursor.peek(comma))
    if (!isJoined && (isLast || comma === 0)) break
    cursor.at += comma + Number(isJoined)
    isLast = isJoined
  }
  if (members.length < 2) cursor.giveUp(from, '"one of" needs a list of two facts or more, as in "A, B and C".')
  cursor.at = holdsAt(cursor.words, cursor.at)?.end ?? cursor.at
  return members
}
