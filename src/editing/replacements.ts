// Ways to narrow a requirement by changing what it says of a name, so that it does not speak of that name twice.

import { boundClause, treeOf } from '../binding/inferred/reading.js'
import { indicesBelow, remembered } from '../common/collections.js'
import type { Range } from '../markdown/inline.js'
import { evaluate, hasValue, namesIn, negate } from '../model/expression.js'
import { leavesOf } from '../model/logic.js'
import type { Declaration, Expression, Origin, Requirement, Spec } from '../model/spec.js'
import { Cursor } from '../syntax/cursor.js'
import { STEP_KEYWORD } from '../syntax/plain/scenarios.js'
import { parseClauses, parseStrictSentence } from '../syntax/sentence.js'
import { expressionOf, type ClauseTree, type ExpressionTree } from '../syntax/tree.js'
import { movedBounds, type Rewording } from './bounds.js'
import { shifted, typedOf, wordsIn } from './markup.js'
import { excerptFor, expressionIn, languageFor, partsOf, wordsOfPart } from './reread.js'

type Writer = (condition: Expression) => string

/** A denial such as `not (payment overdue)`, written where no verb was found to put `not` after. */
export function isClumsyDenial(text: string): boolean {
  return /^(?:not|it is not the case)\b/.test(text)
}

/** From the one that changes least. The caller proves which is right. */
export function* replacementsFor(
  spec: Spec,
  requirement: Requirement,
  added: Expression,
  textOf: Writer,
): Generator<Rewording & { readonly origin: Origin }> {
  const [of] = namesIn(added)
  if (!of || !namesIn(requirement.condition).has(of)) return
  const all = remembered(knownConjuncts, requirement, () => readConjuncts(spec, requirement))
  const conjuncts = all.filter(({ expression }) => namesIn(expression).has(of))
  // A bound on the same side is replaced before one on the other side is made into a range.
  const isLoosened = ({ expression }: Conjunct): boolean =>
    expression.kind === 'compare' && added.kind === 'compare' && expression.relation[0] === added.relation[0]
  for (const conjunct of conjuncts.sort((a, b) => Number(isLoosened(b)) - Number(isLoosened(a)))) {
    const { origin } = conjunct
    for (const { splices, focus } of rewordingsOf(conjunct, of, added, textOf))
      yield { origin, splices: splices.map((it) => shifted(it, origin.from)), focus: shifted(focus, origin.from) }
  }
}

function* rewordingsOf(conjunct: Conjunct, of: Declaration, added: Expression, textOf: Writer): Generator<Rewording> {
  const { origin, part, holds, expression, alternatives } = conjunct
  const focus = extentOf(part)
  const becomes = (text: string): Rewording => ({ splices: [{ ...focus, text }], focus })
  const says = (condition: Expression): Rewording[] => {
    const text = textOf(holds ? condition : negate(condition))
    return isClumsyDenial(text) ? [] : [becomes(text)]
  }
  if ('words' in part) yield* movedBounds(part.words, expression, added, textOf(added))
  yield* says(added)

  if (of.type.kind === 'enum' && namesIn(expression).size === 1) {
    const isLeft = (value: number): boolean => [expression, added].every((it) => evaluate(it, () => value))
    const [only, other] = indicesBelow(of.type.enumeration.variants.length).filter(isLeft)
    if (only !== undefined && other === undefined) yield* says(hasValue(of, only))
  }
  if (part.kind !== 'or' || !holds) return
  // An alternative that the new condition rules out can go.
  const isOwn = (index: number): boolean => alternatives[index] !== undefined && namesIn(alternatives[index]).has(of)
  const typedPart = (operand: ExpressionTree): string =>
    typedOf(wordsIn(origin.passage, shifted(extentOf(operand), origin.from)))
  for (const [index, operand] of part.operands.entries()) {
    if (!isOwn(index) || !('words' in operand)) continue
    const others = part.operands.toSpliced(index, 1).map(typedPart)
    const left = others.length === 1 ? others.join('') : `(${others.join(' or ')})`
    yield becomes(left)
    yield becomes(`${left} and ${textOf(added)}`)
  }
}

/** From its first word to its last, with any parentheses that enclose just those. */
function extentOf(part: ExpressionTree): Range {
  const stretches = leavesOf(part).map(({ leaf }) => leaf.words)
  const [first, last] = [stretches[0], stretches.at(-1)]
  if (!first || !last) return { start: 0, end: 0 }
  const { words, starts, ends } = first.tokens
  let [from, to] = [first.from, last.to]
  while ('operands' in part && words[from - 1] === '(' && words[to] === ')') [from, to] = [from - 1, to + 1]
  return { start: starts[from] ?? 0, end: ends[to - 1] ?? 0 }
}

/** One of the things that a requirement's own words ask for all at once, with its place. */
interface Conjunct {
  /** The offsets of its words count from `origin.from`. */
  readonly origin: Origin
  readonly part: ExpressionTree
  /** False where the words are ruled out, as after `unless`. */
  readonly holds: boolean
  /** What the condition asks, with that taken into account. */
  readonly expression: Expression
  /** What the operands of an `or` mean. */
  readonly alternatives: readonly (Expression | undefined)[]
}

/** A member of several conflicts is narrowed in many ways. */
const knownConjuncts = new WeakMap<Requirement, readonly Conjunct[]>()

function readConjuncts(spec: Spec, requirement: Requirement): Conjunct[] {
  const { inference } = requirement
  const origins = partsOf(requirement).slice(0, inference?.scenario ? inference.provenance.said.length : 1)
  return origins.flatMap((origin) =>
    clausesIn(spec, requirement, origin).flatMap(({ keyword, condition }) => {
      const meaningOf = (part: ExpressionTree): Expression | undefined =>
        inference ? expressionIn(spec, boundClause({ keyword, condition: part }).condition) : expressionOf(part)
      return flattened(condition, true).flatMap(({ part, holds }) => {
        const meaning = meaningOf(part)
        const alternatives = part.kind === 'or' ? part.operands.map(meaningOf) : []
        return meaning ? { origin, part, holds, expression: holds ? meaning : negate(meaning), alternatives } : []
      })
    }),
  )
}

function flattened(part: ExpressionTree, holds: boolean): Pick<Conjunct, 'part' | 'holds'>[] {
  if (part.kind === 'not') return flattened(part.operand, !holds)
  const isConjunction = 'operands' in part && (part.kind === 'and') === holds
  return isConjunction ? part.operands.flatMap((operand) => flattened(operand, holds)) : [{ part, holds }]
}

function clausesIn(spec: Spec, requirement: Requirement, origin: Origin): readonly ClauseTree[] {
  const [language, words] = [languageFor(spec), wordsOfPart(origin)]
  if (!requirement.inference) {
    const parsed = parseStrictSentence(language, words.text, { start: 0, end: words.text.length })
    return parsed.ok ? parsed.value.clauses : []
  }
  const excerpt = excerptFor(requirement, words)
  if (requirement.inference.scenario)
    return parseClauses(new Cursor(language, (excerpt.after(STEP_KEYWORD) ?? excerpt).tokens()))
  return treeOf(language, excerpt, partsOf(requirement).length > 1)?.clauses ?? []
}
