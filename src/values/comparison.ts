// The one list of words that compare.

import { finderOf } from '../common/finder.js'

export type Relation = '=' | '!=' | '<' | '<=' | '>' | '>='
export type Operator = Relation | 'between'

export const OPPOSITE: Readonly<Record<Relation, Relation>> = {
  '=': '!=',
  '!=': '=',
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
}

/** What stands before a number, as we write it. */
export const RELATION_WORDS: Readonly<Record<Relation, string>> = {
  '=': '',
  '!=': 'not ',
  '<': 'less than ',
  '<=': 'at most ',
  '>': 'more than ',
  '>=': 'at least ',
}

const LESS = ['less', 'fewer', 'lower', 'smaller', 'shorter', 'sooner', 'earlier', 'younger']
const MORE = ['more', 'greater', 'higher', 'larger', 'longer', 'bigger', 'later', 'older']

const each = (pattern: string, words: readonly string[]): string[] => words.map((word) => pattern.replace('*', word))

const BEFORE_A_NUMBER: readonly (readonly [Operator, readonly string[]])[] = [
  ['<=', ['<=', 'at most', 'up to', 'at or below', 'maximum of', 'a maximum of']],
  ['<=', [...each('no * than', MORE), ...each('* than or equal to', LESS)]],
  ['>=', ['>=', 'at least', 'at or above', 'minimum of', 'a minimum of']],
  ['>=', [...each('no * than', LESS), ...each('* than or equal to', MORE)]],
  ['<', ['<', 'below', 'under', ...each('* than', LESS)]],
  ['>', ['>', 'above', 'over', 'in excess of', ...each('* than', MORE)]],
  ['=', ['=', 'exactly', 'equal to']],
  ['!=', ['!=']],
  ['between', ['between']],
]

/** These need no `is` in front. */
const VERBS: readonly (readonly [Operator, readonly string[]])[] = [
  ['>', ['exceeds', 'exceed', 'exceeding', ...each('* above', ['rises', 'rise', 'goes', 'go'])]],
  ['<', each('* below', ['falls', 'fall', 'drops', 'drop', 'goes', 'go'])],
  ['=', ['equals']],
]

const AFTER_A_NUMBER: readonly (readonly [Relation, readonly string[]])[] = [
  ['>=', each('or *', [...MORE, 'above', 'over'])],
  ['<=', each('or *', [...LESS, 'below', 'under'])],
]

export const operatorAt = finderOf(BEFORE_A_NUMBER)
export const comparingVerbAt = finderOf(VERBS)
/** The `or more` of `3 or more`. */
export const openEndAt = finderOf(AFTER_A_NUMBER)
