// Reads a requirement again as an edit would leave it, without reading the rest of its file.

import { nameKeyOf } from '../binding/inferred/lexicon.js'
import { readScenario, readSentence, type PlainSentence } from '../binding/inferred/reading.js'
import { languageOf, readRequirement, withoutSuggestions } from '../binding/statement.js'
import { remembered } from '../common/collections.js'
import { oneLine } from '../common/text.js'
import type { Splice } from '../markdown/passage.js'
import { withMoments } from '../model/chains.js'
import { allOf, compareTo, EXPRESSIONS } from '../model/expression.js'
import { foldLogic, leavesOf, type Logic } from '../model/logic.js'
import { givingWay } from '../model/overrides.js'
import type { Fact } from '../model/reading.js'
import type { Declaration, Expression, Inference, Origin, Requirement, Spec } from '../model/spec.js'
import { Clocks, isClock } from '../model/times.js'
import type { Language } from '../syntax/cursor.js'
import type { Excerpt } from '../syntax/plain/excerpt.js'
import { excerptOf } from '../syntax/plain/sentences.js'
import { vocabularyOf } from '../syntax/vocabulary.js'
import { stepsOf } from '../values/quantity.js'
import { wordsIn, type Words } from './markup.js'

export type PlainRequirement = Requirement & { readonly inference: Inference }

export function isPlain(requirement: Requirement): requirement is PlainRequirement {
  return requirement.inference !== undefined
}

const languages = new WeakMap<Spec['declarations'], Language>()
const clocksOf = new WeakMap<Spec['declarations'], Clocks>()

export function languageFor({ declarations }: Spec): Language {
  return remembered(languages, declarations, () => withoutSuggestions(languageOf(vocabularyOf(declarations))))
}

/** Its sentence and the bullets that complete it, or its steps. */
export function partsOf({ origin, inference }: Requirement): readonly Origin[] {
  return inference?.provenance.parts ?? [origin]
}

export function wordsOfPart({ passage, from, end }: Origin, splices: readonly Splice[] = []): Words {
  return wordsIn(passage, { start: from, end }, splices)
}

/** The words of each part, with the splices made in one of them. */
export function wordsAfter(requirement: Requirement, changed: Origin, splices: readonly Splice[]): Words[] {
  return partsOf(requirement).map((part) => wordsOfPart(part, part === changed ? splices : []))
}

export function excerptFor({ origin }: Requirement, words: Words): Excerpt {
  return excerptOf({ ...origin.passage, ...words }).slice(0)
}

/** Undefined if it would be an error, or read worse than it does. */
export function rereadDeclared(spec: Spec, requirement: Requirement, { text }: Words): Requirement | undefined {
  const parsed = readRequirement(languageFor(spec), text, { start: 0, end: text.length }, requirement.leadIns)
  if (!parsed.ok || parsed.value.slips.length > requirement.slips.length) return undefined
  // The layout stays that of the file, which is what a later edit would apply to.
  const { layout } = requirement
  const reread = { ...requirement, ...parsed.value, stated: undefined, overridden: undefined, layout }
  const faults: string[] = []
  const clocks = remembered(clocksOf, spec.declarations, () => new Clocks(spec.declarations.filter(isClock)))
  const meant = clocks.isEmpty ? reread : withMoments(reread, 'rule', clocks, (fault) => faults.push(fault))
  return faults.length === 0 ? givingWay(meant, requirement.overridden?.by ?? []) : undefined
}

/**
 * With its sentence, reading and proviso brought up to date, and its expressions left as they were. `moreSteps` counts the
 * conditions that a scenario has gained.
 */
export function rereadPlain(
  spec: Spec,
  requirement: PlainRequirement,
  parts: readonly Words[],
  moreSteps = 0,
): PlainRequirement | undefined {
  const { inference } = requirement
  const typed = partsOf(requirement).map((part) => wordsOfPart(part))
  const before = ownReadingOf(spec, requirement, typed, 0)
  const after = ownReadingOf(spec, requirement, parts, moreSteps)
  if (!before || !after) return undefined
  const { conditions } = inference.reading
  const inherited = conditions.slice(0, conditions.length - before.conditions.length)
  const [first, ...others] = parts.map(({ text }) => text.trim())
  const gained = after.proviso === '' ? undefined : { text: after.proviso, key: after.proviso }
  const sentence = oneLine(`${first ?? ''} ${others.join(inference.scenario ? ' ' : '; ')}`)
  const reading = { conditions: [...inherited, ...after.conditions], demands: after.demands }
  const proviso = after.proviso === before.proviso ? inference.proviso : gained
  return { ...requirement, sentence, inference: { ...inference, reading, proviso } }
}

function ownReadingOf(
  spec: Spec,
  requirement: PlainRequirement,
  parts: readonly Words[],
  moreSteps: number,
): Omit<PlainSentence, 'layout'> | undefined {
  const { scenario, provenance } = requirement.inference
  const { passage } = requirement.origin
  const [first, ...others] = parts.map((words) => ({ passage, words: excerptFor(requirement, words) }))
  if (!first) return undefined
  const items = others.map(({ words }) => words)
  if (!scenario) return readSentence(languageFor(spec), first.words, { resolve: () => provenance.subject, items })
  const count = provenance.said.length + moreSteps - 1
  const conditions = [first, ...others.slice(0, count)] as const
  return readScenario(languageFor(spec), { conditions, outcomes: others.slice(count) })
}

const namesByKey = new WeakMap<Spec['declarations'], Map<string | undefined, Declaration>>()

/** In the names that the spec has. Undefined if it would need a new one. */
export function expressionIn({ declarations }: Spec, logic: Logic<Fact>): Expression | undefined {
  const names = remembered(
    namesByKey,
    declarations,
    () => new Map(declarations.map((of) => [of.inferredFrom?.key, of])),
  )
  const meanings = new Map(leavesOf(logic).map(({ leaf }) => [leaf, meaningOf(leaf, names)]))
  if ([...meanings.values()].includes(undefined)) return undefined
  return foldLogic(logic, EXPRESSIONS, (fact: Fact) => meanings.get(fact) ?? allOf([]))
}

function meaningOf(fact: Fact, names: ReadonlyMap<string | undefined, Declaration>): Expression | undefined {
  const { declared, quantity, key } = fact
  if (declared) return declared
  const measured = quantity && names.get(nameKeyOf(fact, quantity.key))
  if (measured?.type.kind !== 'int') {
    const of = names.get(nameKeyOf(fact, key))
    return of && { kind: 'flag', of }
  }
  const { type } = measured
  const bounds =
    quantity?.measure.bounds.map(({ relation, amount }) => ({ relation, steps: stepsOf(type, amount) })) ?? []
  if (!bounds.every(({ steps }) => Number.isInteger(steps))) return undefined
  return allOf(bounds.map(({ relation, steps }) => compareTo(measured, relation, steps)))
}
