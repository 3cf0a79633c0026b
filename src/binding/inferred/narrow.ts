// Adds a condition to a plain sentence, in the words of the file.

import { oneLine } from '../../common/text.js'
import { narrowingSplices } from '../../editing/narrowing.js'
import { undress } from '../../markdown/inline.js'
import { editOf, placeOf, positionOf, spliced, type Passage } from '../../markdown/passage.js'
import type { Edit } from '../../markdown/place.js'
import { allOf } from '../../model/expression.js'
import { conditionText } from '../../model/phrasing.js'
import type { Expression, Origin, Requirement } from '../../model/spec.js'
import { clauseOf } from './conditions.js'
import { factsIn, type Formula } from './facts.js'
import { wordsOf } from './pieces.js'
import { splitSentence, type PlainSentence } from './sentence.js'
import type { Words } from './words.js'

/** Undefined unless the new sentence is read as the old one with just that condition more. */
export function narrowInferred(
  requirement: Requirement,
  added: Expression,
): { readonly requirement: Requirement; readonly edit: Edit } | undefined {
  const text = conditionText(added)
  const scenario = requirement.inference?.scenario
  const narrowed = scenario ? addStep(requirement, scenario.lastCondition, text) : addClause(requirement, added, text)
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
    splitSentence(plainWords(passage, words), { resolve: () => 'it', items: [] }),
  )
  const addition = clauseOf('while', plainWords(passage, text)).condition
  if (!before || !after || factsIn(addition).length > 1 || meaningOf(before, [addition]) !== meaningOf(after, []))
    return undefined
  const typed = narrowingSplices(requirement, added, asTyped(text))
  return {
    sentence: sentence + requirement.sentence.slice(original.length),
    edit: editOf(passage, placeOf(passage, origin), typed),
  }
}

function plainWords(passage: Passage, text: string): Words {
  return wordsOf({ ...passage, text, codeSpans: [] }).slice(0)
}

function meaningOf({ clauses, demands, proviso }: PlainSentence, more: readonly Formula[]): string {
  const keysOf = (formulas: readonly Formula[]): string[] =>
    formulas
      .flatMap(factsIn)
      .map(({ key }) => key)
      .sort()
  return JSON.stringify([
    keysOf([...clauses.map(({ condition }) => condition), ...more]),
    keysOf(demands.map(({ response }) => response)),
    proviso,
  ])
}

/** A scenario gets one more `AND` line, dressed like the line above it. */
function addStep({ sentence }: Requirement, last: Origin, text: string): { sentence: string; edit: Edit } | undefined {
  const { passage, start, end } = last
  const { line, endLine } = placeOf(passage, last)
  const opening = /^([-+*>\d.)\s]*)([a-z]+)([*_:]*)\s/i.exec(passage.lines[line - 1] ?? '')
  const endsLine = /^[\s,.;]*$/.test(passage.text.slice(end, end + 200).split('\n', 1)[0] ?? '')
  const isStep =
    opening &&
    positionOf(passage, start).column === (opening[1]?.length ?? 0) + 1 &&
    /^(?:given|when|while|if|and|but)$/i.test(opening[2] ?? '')
  if (!isStep || !endsLine || factsIn(clauseOf('while', plainWords(passage, text)).condition).length > 1)
    return undefined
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
