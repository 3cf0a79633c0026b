// Adds a condition to a plain sentence, in the words of the file.

import { factsOf } from '../binding/inferred/infer.js'
import { nameKeyOf } from '../binding/inferred/lexicon.js'
import { readConditions, readSentence, type Condition, type PlainSentence } from '../binding/inferred/reading.js'
import { oneLine } from '../common/text.js'
import { undress } from '../markdown/inline.js'
import { editOf, placeOf, positionOf, spliced } from '../markdown/passage.js'
import type { Edit } from '../markdown/place.js'
import { allOf } from '../model/expression.js'
import { conditionText } from '../model/phrasing.js'
import type { Expression, Origin, Requirement } from '../model/spec.js'
import type { Language } from '../syntax/cursor.js'
import { Excerpt } from '../syntax/plain/excerpt.js'
import { narrowingSplices } from './narrowing.js'

/** Undefined unless the new sentence is read as the old one with just that condition more. */
export function narrowPlain(
  language: Language,
  requirement: Requirement,
  added: Expression,
): { readonly requirement: Requirement; readonly edit: Edit } | undefined {
  const text = conditionText(added)
  const scenario = requirement.inference?.scenario
  const narrowed = scenario
    ? addStep(language, requirement, scenario.lastCondition, text)
    : addClause(language, requirement, added, text)
  if (!narrowed) return undefined
  const { sentence, edit } = narrowed
  const clauses = [...requirement.clauses, { keyword: 'while', condition: added } as const]
  return { requirement: { ...requirement, sentence, clauses, condition: allOf([requirement.condition, added]) }, edit }
}

/** Words that were code or a quotation may look like Markdown, or like a second condition, once they are plain. */
function asTyped(text: string): string {
  return undress(` ${text}`).seams.length > 0 || text.includes('|') ? text.replace(/[*_`<[\]&|]/g, '\\$&') : text
}

function addClause(
  language: Language,
  requirement: Requirement,
  added: Expression,
  text: string,
): { sentence: string; edit: Edit } | undefined {
  const { origin, layout } = requirement
  const { passage, from, end } = origin
  if (layout.clauses.at(-1)?.hasOr) return undefined
  const splices = narrowingSplices(requirement, added, text)
  const original = oneLine(passage.text.slice(from, end))
  const sentence = oneLine(spliced(passage, { start: from, end }, splices))
  const [before, after] = [original, sentence].map((words) =>
    readSentence(language, Excerpt.of(words), { resolve: () => 'it' }),
  )
  const addition = soleConditionIn(language, text)
  if (!before || !after || !addition || meaningOf(before, [addition]) !== meaningOf(after, [])) return undefined
  const typed = narrowingSplices(requirement, added, asTyped(text))
  return {
    sentence: sentence + requirement.sentence.slice(original.length),
    edit: editOf(passage, placeOf(passage, origin), typed),
  }
}

/** A scenario gets one more `AND` line, dressed like the line above it. */
function addStep(
  language: Language,
  { sentence }: Requirement,
  last: Origin,
  text: string,
): { sentence: string; edit: Edit } | undefined {
  const { passage, start, end } = last
  const { line, endLine } = placeOf(passage, last)
  const opening = /^([-+*>\d.)\s]*)([a-z]+)([*_:]*)\s/i.exec(passage.lines[line - 1] ?? '')
  const endsLine = /^[\s,.;]*$/.test(passage.text.slice(end, end + 200).split('\n', 1)[0] ?? '')
  const isStep =
    opening &&
    positionOf(passage, start).column === (opening[1]?.length ?? 0) + 1 &&
    /^(?:given|when|while|if|and|but)$/i.test(opening[2] ?? '')
  if (!isStep || !endsLine || !soleConditionIn(language, text)) return undefined
  const [, marks = '', keyword = '', closing = ''] = opening
  const and = keyword === keyword.toUpperCase() ? 'AND' : 'And'
  const step = oneLine(passage.text.slice(start, end))
  return {
    sentence: sentence.replace(step, () => `${step} ${and} ${text}`),
    edit: {
      line,
      endLine,
      text: [...passage.lines.slice(line - 1, endLine), `${marks}${and}${closing} ${asTyped(text)}`].join('\n'),
    },
  }
}

/** Undefined if the words would be read as several conditions. */
function soleConditionIn(language: Language, text: string): Condition | undefined {
  const conditions = readConditions(language, Excerpt.of(text), 'while')
  return factsOf({ conditions, demands: [] }).length === 1 ? conditions[0] : undefined
}

function meaningOf({ conditions, demands, proviso }: PlainSentence, more: readonly Condition[]): string {
  return JSON.stringify([
    factsOf({ conditions: [...conditions, ...more], demands })
      .map((fact) => nameKeyOf(fact, fact.key))
      .sort(),
    proviso,
  ])
}
