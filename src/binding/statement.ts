// Binds the tree of a sentence in which every part is declared.

import { NO_LIMIT } from '../common/limits.js'
import { isVerb } from '../english/dictionary.js'
import type { Range } from '../markdown/inline.js'
import { allOf } from '../model/expression.js'
import type { Clause, Requirement, Statement } from '../model/spec.js'
import { parseAssertion } from '../syntax/assertion.js'
import type { Language } from '../syntax/cursor.js'
import { cursorAt, parseClauses, parseStrictSentence, type Parsed } from '../syntax/sentence.js'
import { phraseSuggester } from '../syntax/suggestions.js'
import { expressionOf, typedText, type ClauseTree, type WordSpan } from '../syntax/tree.js'
import { Vocabulary } from '../syntax/vocabulary.js'
import { endOfFact } from '../syntax/wordings.js'

export type StatementMeaning = Pick<Statement, 'sentence' | 'condition' | 'response' | 'isExclusion' | 'form'>
export type RequirementMeaning = StatementMeaning &
  Pick<Requirement, 'clauses' | 'system' | 'freeText' | 'slips' | 'layout' | 'leadIns'>
export type LeadIn = NonNullable<Requirement['leadIns']>[number]

export function languageOf(vocabulary: Vocabulary, checkpoint = NO_LIMIT): Language {
  return { vocabulary, suggest: phraseSuggester(vocabulary.declarations), isVerb, endOfFact, checkpoint }
}

/** For words whose mistakes nobody sees. Looking for what they meant takes a pass over every phrase. */
export function withoutSuggestions(language: Language): Language {
  return { ...language, suggest: () => ({ closest: [] }) }
}

/** Undefined unless the range is conditions in declared words, and nothing else. */
export function readLeadIn(language: Language, text: string, range: Range): LeadIn | undefined {
  const cursor = cursorAt(language, text, range)
  const clauses = parseClauses(cursor).map(bound)
  cursor.take('then')
  const isWhole = !cursor.lost && cursor.faults.length === 0 && cursor.at === cursor.end
  return isWhole ? { text: cursor.typed(0, cursor.end), clauses } : undefined
}

function bound({ keyword, condition }: ClauseTree): Clause {
  return { keyword, condition: expressionOf(condition) }
}

/** Reads the requirement that starts the range. */
export function readRequirement(
  language: Language,
  text: string,
  range: Range,
  leadIns: readonly LeadIn[] = [],
): Parsed<RequirementMeaning> {
  const parsed = parseStrictSentence(language, text, range)
  if (!parsed.ok) return parsed
  const { sentence, end } = parsed
  const { demands, slips, layout } = parsed.value
  const demand = demands[0]
  const clauses = [...leadIns.flatMap((leadIn) => leadIn.clauses), ...parsed.value.clauses.map(bound)]
  const system = demand ? typedText(demand.subject).replace(/^the /i, '') : ''
  const condition = allOf(clauses.map((clause) => clause.condition))
  const freeText = demand && namesAnOutput(language, demand.subject) ? '' : system
  const meaning = {
    sentence,
    condition,
    response: expressionOf(demand?.response),
    clauses,
    system,
    freeText,
    slips,
    layout,
  }
  return { ok: true, sentence, end, value: leadIns.length > 0 ? { ...meaning, leadIns } : meaning }
}

/** Reads `Assume that …` or `Guarantee that …`. */
export function readAssertion(language: Language, text: string, range: Range): Parsed<StatementMeaning> {
  const parsed = parseAssertion(language, text, range)
  if (!parsed.ok) return parsed
  const { sentence, value } = parsed
  const [condition, response] = [expressionOf(value.condition), expressionOf(value.response)]
  return { ...parsed, value: { sentence, condition, response, isExclusion: value.isExclusion, form: value.form } }
}

function namesAnOutput({ vocabulary }: Language, { tokens, from, to }: WordSpan): boolean {
  const match = vocabulary.match(tokens.words, from)
  return match?.end === to && match.meaning.kind === 'phrase' && match.meaning.of.role === 'output'
}
