// The things that a requirement's own words ask for all at once, each with its place.

import { boundClause, treeOf } from '../binding/inferred/reading.js'
import { remembered } from '../common/collections.js'
import { negate } from '../model/expression.js'
import type { Expression, Origin, Requirement, Spec } from '../model/spec.js'
import { Cursor } from '../syntax/cursor.js'
import { STEP_KEYWORD } from '../syntax/plain/scenarios.js'
import { parseClauses, parseStrictSentence } from '../syntax/sentence.js'
import { expressionOf, type ClauseTree, type ExpressionTree } from '../syntax/tree.js'
import { excerptFor, expressionIn, languageFor, partsOf, wordsOfPart } from './reread.js'

export interface Conjunct {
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
const known = new WeakMap<Requirement, readonly Conjunct[]>()

export function conjunctsOf(spec: Spec, requirement: Requirement): readonly Conjunct[] {
  return remembered(known, requirement, () => readConjuncts(spec, requirement))
}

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
