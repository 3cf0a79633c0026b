// The one tree of a sentence. Its leaves are declared wordings, or free words that inference gives a name.

import { oneLine } from '../common/text.js'
import { ALWAYS, EXPRESSIONS } from '../model/expression.js'
import { foldLogic, type Logic } from '../model/logic.js'
import type { Strength } from '../model/reading.js'
import type { Clause, Expression, Layout, Slip } from '../model/spec.js'
import type { Tokens } from './tokens.js'

/** Some of the words of a sentence, from `from` up to `to`. */
export interface WordSpan {
  readonly tokens: Tokens
  readonly from: number
  readonly to: number
}

export type Leaf =
  | { readonly kind: 'declared'; readonly expression: Expression; readonly words: WordSpan }
  | { readonly kind: 'free'; readonly words: WordSpan }

export type ExpressionTree = Logic<Leaf>

/** Where an expression stands. That decides which wordings suit it, and what may follow it. */
export type Placement = 'condition' | 'response' | 'assertion' | 'member'

export interface ClauseTree {
  readonly keyword: Clause['keyword']
  readonly condition: ExpressionTree
  /** Without its keyword. After `unless` and `only if` the words say the opposite of the condition, so they have none. */
  readonly span?: Layout['clauses'][number]
}

/** One `shall` with what goes with it. */
export interface DemandTree {
  /** It may be no words at all. */
  readonly subject: WordSpan
  readonly strength: Strength
  /** All that follows the verb, and whether the verb has a `not` inside it. */
  readonly words: WordSpan
  readonly isContracted: boolean
  /** Undefined if no words follow the verb. */
  readonly response: ExpressionTree | undefined
}

export interface SentenceTree {
  readonly clauses: readonly ClauseTree[]
  readonly demands: readonly DemandTree[]
  /** The words by which it gives way to other rules, such as `by default` or `unless …`. */
  readonly proviso: string
  readonly slips: readonly Slip[]
  readonly layout: Layout
}

/** The words as the author wrote them. */
export function typedText({ tokens: { text, starts, ends }, from, to }: WordSpan): string {
  return to > from ? oneLine(text.slice(starts[from], ends[to - 1])) : ''
}

/** What a part with no free words means. */
export function expressionOf(part: ExpressionTree | undefined): Expression {
  return part
    ? foldLogic(part, EXPRESSIONS, (leaf: Leaf) => (leaf.kind === 'declared' ? leaf.expression : ALWAYS))
    : ALWAYS
}
