// Rewrites a requirement so that it applies in fewer situations, as its author would.

import { readConditions, readSentence } from '../binding/inferred/reading.js'
import { oneLine } from '../common/text.js'
import { undress } from '../markdown/inline.js'
import { placeOf, positionOf, type Passage, type Splice } from '../markdown/passage.js'
import type { Edit } from '../markdown/place.js'
import { allOf, isInferred, namesIn, negate } from '../model/expression.js'
import { asWritten, givingWay } from '../model/overrides.js'
import { conditionText, insideSentence } from '../model/phrasing.js'
import { factsOf } from '../model/reading.js'
import type { Clause, Expression, Origin, Requirement, Spec } from '../model/spec.js'
import { additionsOf, exceptionFor, type Addition } from './additions.js'
import { editWithin, typedLike, typedOf, wordsIn, wordsOf, type WordChange, type Words } from './markup.js'
import { continues, inPlaceOfPronoun, standInAfter } from './pronouns.js'
import { isClumsyDenial, replacementsFor } from './replacements.js'
import {
  excerptFor,
  expressionIn,
  isPlain,
  languageFor,
  partsOf,
  rereadDeclared,
  rereadPlain,
  wordsAfter,
  wordsOfPart,
  type PlainRequirement,
} from './reread.js'

export interface Narrowed {
  /** As its new words are read. */
  readonly requirement: Requirement
  readonly edit: Edit
  readonly wording: WordChange
}

/**
 * Sentences that may say that the requirement applies only where `added` holds too, the most natural first. Each has
 * been read back, and it is for the caller to prove that it means just that.
 */
export function* narrowedForms(spec: Spec, requirement: Requirement, added: Expression): Generator<Narrowed> {
  if (isPlain(requirement) && continues(requirement.inference.provenance)) {
    yield* narrowedInFull(spec, requirement, added)
    return
  }
  const textOf = (condition: Expression): string => typedCondition(spec, condition)
  const made = (origin: Origin, splices: readonly Splice[], wording: WordChange): Narrowed[] => {
    const narrowed = readBack(spec, requirement, wordsAfter(requirement, origin, splices))
    const edit = narrowed && editKeepingNext(requirement, origin, splices)
    return edit ? [{ requirement: narrowed, edit, wording }] : []
  }
  const adding = ({ splices, words }: Addition): Narrowed[] =>
    made(requirement.origin, splices, { now: wordsOf(words).text })

  for (const { origin, splices, focus } of replacementsFor(spec, requirement, added, textOf)) {
    const wordsWith = (some: readonly Splice[]): string => oneLine(wordsIn(origin.passage, focus, some).text)
    yield* made(origin, splices, { now: wordsWith(splices), was: wordsWith([]) })
  }
  const text = textOf(added)
  const isClumsy = isClumsyDenial(text)
  if (isPlain(requirement) && requirement.inference.scenario) {
    const last = partsOf(requirement)[requirement.inference.provenance.said.length - 1]
    if (!last || isClumsy) return
    yield* withStep(spec, requirement, last, text)
    yield* made(last, [{ start: last.end, end: last.end, text: ` and ${text}` }], { now: `and ${wordsOf(text).text}` })
    return
  }
  // `When no door jams, …` is a poor opening, so `…, unless a door jams` is tried first.
  const isNonEvent = requirement.clauses.length === 0 && [...namesIn(added)].some(({ role }) => role === 'event')
  const mayExcept = added.kind === 'not' && partsOf(requirement).length === 1 && !requirement.inference?.proviso
  const exceptions = mayExcept ? [exceptionFor(requirement, textOf(negate(added)))] : []
  const additions = isClumsy && requirement.inference ? [] : [...additionsOf(requirement, added, text)]
  const ordered = isClumsy || isNonEvent ? [...exceptions, ...additions] : [...additions, ...exceptions]
  for (const addition of ordered) yield* adding(addition)
}

/** A declared phrase is Markdown already. An inferred one is typed as it was where it first stood. */
function typedCondition({ requirements }: Spec, condition: Expression): string {
  const text = conditionText(condition)
  const [of] = namesIn(condition)
  if (!of || !isInferred(of)) return text
  const source = requirements.find(({ place }) => place === of.place)
  return typedLike(insideSentence(text), source ? partsOf(source).map(({ passage }) => passage) : [])
}

/** Undefined unless the words are read, and in a plain file demand what they did. */
function readBack(spec: Spec, requirement: Requirement, parts: Words[], moreSteps = 0): Requirement | undefined {
  if (!isPlain(requirement)) return parts[0] && rereadDeclared(spec, requirement, parts[0])
  const reread = rereadPlain(spec, requirement, parts, moreSteps)
  if (!reread || demandsOf(reread) !== demandsOf(requirement)) return undefined
  const { reading, proviso } = reread.inference
  const isExcepted = proviso !== requirement.inference.proviso
  if (isExcepted && requirement.inference.proviso) return undefined
  const excepted = wordsOf(isExcepted ? (proviso?.text ?? '').replace(/^\w+ /, '') : '')
  const source = parts.find(({ text }) => text.includes(excepted.text)) ?? excepted
  const start = source.text.lastIndexOf(excepted.text)
  const words = excerptFor(requirement, wordsIn(source, { start, end: start + excepted.text.length }))
  const exceptions = readConditions(languageFor(spec), words).map(({ condition }) => ({
    keyword: 'while' as const,
    condition: { kind: 'not', operand: condition } as const,
  }))
  const clauses: Clause[] = []
  for (const { keyword, condition: logic } of [...reading.conditions, ...exceptions]) {
    const condition = expressionIn(spec, logic)
    if (!condition) return undefined
    clauses.push({ keyword, condition })
  }
  const narrowed = { ...asWritten(reread), clauses, condition: allOf(clauses.map(({ condition }) => condition)) }
  return givingWay(narrowed, requirement.overridden?.by ?? [])
}

function demandsOf({ inference }: PlainRequirement): string {
  return JSON.stringify(factsOf({ conditions: [], demands: inference.reading.demands }).map(({ key }) => key))
}

/** An `It shall …` after the sentence would be narrowed with it. */
function editKeepingNext({ inference }: Requirement, origin: Origin, splices: readonly Splice[]): Edit | undefined {
  const standIn = inference && standInAfter(inference.provenance, 'narrowed')
  return standIn?.passage === origin.passage
    ? editWithin(origin.passage, { start: origin.start, end: standIn.splice.end }, [...splices, standIn.splice])
    : editWithin(origin.passage, origin, splices)
}

/** With a condition of its own, `It shall …` would lose those that it borrows. So it is first written out on a line apart. */
function* narrowedInFull(spec: Spec, requirement: PlainRequirement, added: Expression): Generator<Narrowed> {
  const { origin, inference } = requirement
  const standIn = inPlaceOfPronoun(inference.provenance)
  if (!standIn) return
  const typed = typedOf(wordsOfPart(origin, [standIn]))
  const alone = { lines: [typed], line: 1, starts: [0], margins: [0] }
  const passage: Passage = { ...origin.passage, ...undress(typed), kind: 'text', ...alone }
  const apart = { passage, start: 0, from: 0, end: passage.text.length }
  const [, ...bullets] = partsOf(requirement)
  const sentence = readSentence(languageFor(spec), excerptFor(requirement, passage), {
    resolve: () => inference.provenance.subject,
    items: bullets.map((bullet) => excerptFor(requirement, wordsOfPart(bullet))),
  })
  if (!sentence) return
  const provenance = { ...inference.provenance, parts: [apart, ...bullets], follows: undefined, file: [] }
  const inFull = { ...requirement, origin: apart, layout: sentence.layout, inference: { ...inference, provenance } }
  for (const narrowed of narrowedForms(spec, inFull, added)) {
    const whole = { start: origin.from, end: origin.end, text: narrowed.edit.text }
    const edit = editKeepingNext(requirement, origin, [whole])
    if (edit) yield { ...narrowed, requirement: { ...narrowed.requirement, origin, layout: requirement.layout }, edit }
  }
}

/** A scenario whose steps have a line each gets one more `AND` line, typed like the one above it. */
function withStep(spec: Spec, requirement: PlainRequirement, last: Origin, text: string): Narrowed[] {
  const { passage, start, end } = last
  const { line, endLine } = placeOf(passage, last)
  const [, marks = '', keyword, closing = ''] =
    /^([-+*>\d.)\s]*)(given|when|while|if|and|but)([*_:]*)\s/i.exec(passage.lines[line - 1] ?? '') ?? []
  const endsLine = /^[\s,.;]*$/.test(passage.text.slice(end, end + 200).split('\n', 1)[0] ?? '')
  if (keyword === undefined || positionOf(passage, start).column !== marks.length + 1 || !endsLine) return []
  const and = keyword === keyword.toUpperCase() ? 'AND' : 'And'
  const step = wordsOf(`${and} ${text}`)
  const parts = wordsAfter(requirement, last, []).toSpliced(partsOf(requirement).indexOf(last) + 1, 0, step)
  const narrowed = readBack(spec, requirement, parts, 1)
  const lines = [...passage.lines.slice(line - 1, endLine), `${marks}${and}${closing} ${text}`]
  const edit = { line, endLine, text: lines.join('\n') }
  return narrowed ? [{ requirement: narrowed, edit, wording: { now: step.text } }] : []
}
