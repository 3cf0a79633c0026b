// Binds the tree of a sentence in which every part is declared.

import { NO_LIMIT } from '../common/limits.js'
import type { Range } from '../markdown/inline.js'
import { allOf } from '../model/expression.js'
import type { Requirement, Statement } from '../model/spec.js'
import { parseAssertion } from '../syntax/assertion.js'
import { phraseSuggester } from '../syntax/suggestions.js'
import type { Language } from '../syntax/cursor.js'
import { parseStrictSentence, type Parsed } from '../syntax/sentence.js'
import { expressionOf, typedText, type WordSpan } from '../syntax/tree.js'
import { Vocabulary } from '../syntax/vocabulary.js'
import { endOfFact } from '../syntax/wordings.js'
import { isVerb } from '../english/dictionary.js'

export type StatementMeaning = Pick<Statement, 'sentence' | 'condition' | 'response' | 'isExclusion'>
export type RequirementMeaning = StatementMeaning &
  Pick<Requirement, 'clauses' | 'system' | 'freeText' | 'slips' | 'layout'>

export function languageOf(vocabulary: Vocabulary, checkpoint = NO_LIMIT): Language {
  return { vocabulary, suggest: phraseSuggester(vocabulary.declarations), isVerb, endOfFact, checkpoint }
}

/** Reads the requirement that starts the range. */
export function readRequirement(language: Language, text: string, range: Range): Parsed<RequirementMeaning> {
  const parsed = parseStrictSentence(language, text, range)
  if (!parsed.ok) return parsed
  const { sentence, end } = parsed
  const { demands, slips, layout } = parsed.value
  const demand = demands[0]
  const clauses = parsed.value.clauses.map(({ keyword, condition }) => ({
    keyword,
    condition: expressionOf(condition),
  }))
  const system = demand ? typedText(demand.subject).replace(/^the /i, '') : ''
  const condition = allOf(clauses.map((clause) => clause.condition))
  return {
    ok: true,
    sentence,
    end,
    value: {
      sentence,
      condition,
      response: expressionOf(demand?.response),
      clauses,
      system,
      freeText: demand && namesAnOutput(language, demand.subject) ? '' : system,
      slips,
      layout,
    },
  }
}

/** Reads `Assume that …` or `Guarantee that …`. */
export function readAssertion(language: Language, text: string, range: Range): Parsed<StatementMeaning> {
  const parsed = parseAssertion(language, text, range)
  if (!parsed.ok) return parsed
  const { sentence, value } = parsed
  return {
    ...parsed,
    value: {
      sentence,
      condition: expressionOf(value.condition),
      response: expressionOf(value.response),
      isExclusion: value.isExclusion,
    },
  }
}

function namesAnOutput({ vocabulary }: Language, { tokens, from, to }: WordSpan): boolean {
  const match = vocabulary.match(tokens.words, from)
  return match?.end === to && match.meaning.kind === 'phrase' && match.meaning.of.role === 'output'
}
