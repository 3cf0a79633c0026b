// The grammar of `Assume that …` and `Guarantee that …`.

import { finderOf, type Found } from '../common/finder.js'
import type { Range } from '../markdown/inline.js'
import { allOf, anyOf, atMostOne, eventsApart, namesIn } from '../model/expression.js'
import { denied, joined } from '../model/logic.js'
import type { StoryForm } from '../model/spec.js'
import type { Cursor, Language } from './cursor.js'
import { parseDeclaredOperand, parseExpression } from './expression.js'
import { cursorAt, finish, parseThen, type Parsed } from './sentence.js'
import { expressionOf, type ExpressionTree, type Leaf } from './tree.js'
import { wordingAt } from './wordings.js'

export interface AssertionTree {
  readonly condition: ExpressionTree | undefined
  readonly response: ExpressionTree
  readonly isExclusion: boolean
  readonly form?: StoryForm
}

type Opening = 'never' | 'possible' | 'at most one' | 'exactly one' | 'events apart'

const openingAt = finderOf<Opening>([
  ['never', ['it never happens that', 'it is never the case that']],
  ['possible', ['it can always come about that']],
  ['at most one', ['at most one of']],
  ['exactly one', ['exactly one of']],
  ['events apart', ['events happen one at a time']],
])
const holdsAt = finderOf([[true, ['holds', 'happens', 'is true', 'holds at a time', 'happens at a time']]])

/** What never holds. */
const NOTHING = joined<Leaf>('or', [])

const STORY_FORMS =
  'A guarantee about stories has one of three forms: "it never happens that C before D", ' +
  '"after D, it never happens that C until E" with or without its "until", and "it can always come about that C".'

export function parseAssertion(language: Language, text: string, range: Range): Parsed<AssertionTree> {
  const cursor = cursorAt(language, text, range)
  cursor.at = 1
  cursor.take('that')
  cursor.take(':')
  const start = cursor.at
  const lead = ['if', 'after'].find((word) => !language.vocabulary.match(cursor.words, start) && cursor.take(word))
  const condition = lead && parseExpression(cursor, lead === 'if' ? 'condition' : 'assertion')
  if (lead) cursor.take(',')
  if (lead === 'if') parseThen(cursor, [{ keyword: 'if' }])
  const found = openingAt(cursor.words, cursor.at)
  const opening = found && (wordingAt(cursor, cursor.at)?.end ?? 0) < found.end ? found : undefined
  if (lead === 'after' && opening?.value !== 'never') cursor.giveUp(cursor.at, STORY_FORMS)
  const fact = cursor.lost ? NOTHING : opening ? parseOpened(cursor, opening) : parseExpression(cursor, 'assertion')
  const stated = { condition: condition || undefined, isExclusion: !lead && opening?.value === 'events apart' }
  let tree: AssertionTree = { ...stated, response: opening?.value === 'never' ? denied(fact) : fact }

  if (lead === 'after') {
    const until = cursor.take('until') ? parseExpression(cursor, 'assertion') : NOTHING
    tree = { ...stated, form: 'after', response: { kind: 'or', operands: [until, denied(fact)] } }
  } else if (!lead && opening?.value === 'never' && cursor.take('before'))
    tree = { ...stated, form: 'before', condition: fact, response: parseExpression(cursor, 'assertion') }
  else if (opening?.value === 'possible') tree = { ...tree, form: 'possible' }

  if (/^(?:before|until)$/.test(cursor.peek())) cursor.giveUp(cursor.at, STORY_FORMS)
  const fault = tree.form && (lead === 'if' ? STORY_FORMS : storyFaultOf(cursor, tree))
  if (fault) cursor.giveUp(start, fault)
  return finish(cursor, range, tree)
}

function storyFaultOf({ words }: Cursor, { condition, response }: AssertionTree): string | undefined {
  if (words[0] === 'assume')
    return 'An assumption is about one situation, and this is about a whole story. Write it as a guarantee, or declare a mode that remembers what has happened.'
  const names = namesIn(expressionOf(response), namesIn(expressionOf(condition)))
  return [...names].some(({ partOf }) => partOf?.aspect === 'delay')
    ? 'A story counts steps and not time, so this delay has no moment to count from. Leave it out, or write "if CONDITION, then ACTION within TIME".'
    : undefined
}

function parseOpened(cursor: Cursor, opening: Found<Opening>): ExpressionTree {
  const from = cursor.at
  cursor.at = opening.end
  if (opening.value === 'never' || opening.value === 'possible') return parseExpression(cursor, 'assertion')
  const listed = opening.value === 'events apart' ? undefined : parseList(cursor).map(expressionOf)
  const expression = listed
    ? allOf([atMostOne(listed), ...(opening.value === 'exactly one' ? [anyOf(listed)] : [])])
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
