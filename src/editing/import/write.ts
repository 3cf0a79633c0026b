// Writes an inferred spec out as a declared one. Each requirement is replaced where it stands, so the prose is kept.

import { languageOf } from '../../binding/declared/statements.js'
import { allOf, namesIn, withNames } from '../../model/expression.js'
import { conditionText, responseText } from '../../model/phrasing.js'
import type { Clause, Expression, Requirement, Spec } from '../../model/spec.js'
import type { Language } from '../../syntax/cursor.js'
import { letterOf } from '../../syntax/ids.js'
import { parseFragment, parseRequirement } from '../../syntax/sentence.js'
import { vocabularyOf } from '../../syntax/vocabulary.js'
import { DeclarableNames, declarationText, harmless } from './names.js'
import { rewritten } from './page.js'

/** What a declared spec must say outright, to leave unjoined the rules that inference does not hold against each other. */
export interface Separations {
  readonly assumptions: readonly Expression[]
  /** More conditions for a rule, which make room for its exceptions. */
  readonly narrowings: ReadonlyMap<Requirement, readonly Expression[]>
  /** A rule that gets outputs of its own, with the rules that must still clash with it. */
  readonly apart: ReadonlyMap<Requirement, readonly Requirement[]>
}

export interface DeclaredText {
  readonly text: string
  /** The id of each requirement in the text. Only one that repeated an id has a new one. */
  readonly ids: ReadonlyMap<Requirement, string>
}

export function declaredText(
  spec: Spec,
  { assumptions, narrowings, apart }: Separations,
  checkpoint: () => void,
): DeclaredText {
  const { requirements } = spec
  const ids = uniqueIds(requirements)
  const names = new DeclarableNames(spec.declarations, requirements)
  const shared = (expression: Expression): Expression => withNames(expression, (of) => names.of(of))
  const ownersByPartner = new Map<Requirement, Requirement[]>()
  for (const [owner, partners] of apart) {
    for (const partner of [owner, ...partners])
      ownersByPartner.set(partner, [...(ownersByPartner.get(partner) ?? []), owner])
  }
  const onOutputsOf = (owner: Requirement, response: Expression): Expression => {
    const id = ids.get(owner) ?? owner.id
    const qualifier = { id, words: owner.inference?.proviso?.text ?? `as ${id} means it` }
    return withNames(response, (of) => names.of(of, qualifier))
  }

  const drafts = requirements.map((requirement) => {
    const more = (narrowings.get(requirement) ?? []).map((condition): Clause => ({ keyword: 'while', condition }))
    const clauses = [...more, ...requirement.clauses].map(({ keyword, condition }) => ({
      keyword,
      condition: shared(condition),
    }))
    const own = (ownersByPartner.get(requirement) ?? []).map((owner) => onOutputsOf(owner, requirement.response))
    return {
      requirement,
      clauses,
      response: allOf(apart.has(requirement) ? own : [shared(requirement.response), ...own]),
    }
  })
  const assumed = assumptions.map(shared)
  const language = languageOf(vocabularyOf(names.declarations), checkpoint)

  const statements = new Map<Requirement, string>()
  for (const { requirement, clauses, response } of drafts) {
    checkpoint()
    const id = ids.get(requirement) ?? requirement.id
    statements.set(
      requirement,
      `${id}${/\d/.test(id) ? '' : ':'} ${sentenceOf(requirement, clauses, response, language)}`,
    )
  }
  const taken = new Set(ids.values())
  let number = 0
  const assumptionLines = assumed.map((assumption) => {
    while (taken.has(`A${++number}`));
    const text = conditionText(assumption)
    const isFaithful = hasSameNames(parseFragment(language, text, 'claim'), assumption)
    return `A${number} Assume that ${isFaithful ? text : conditionText(byBareNames(assumption))}.`
  })
  return { text: rewritten(spec, [names.declarations.map(declarationText), assumptionLines], statements), ids }
}

function uniqueIds(requirements: readonly Requirement[]): Map<Requirement, string> {
  const taken = new Set(requirements.map(({ id }) => id))
  const repeats = new Map<string, number>()
  return new Map(
    requirements.map((requirement) => {
      const { id } = requirement
      let count = repeats.get(id) ?? 0
      while (count > 0 && taken.has(id + letterOf(count))) count++
      repeats.set(id, count + 1)
      const unique = count > 0 ? id + letterOf(count) : id
      taken.add(unique)
      return [requirement, unique]
    }),
  )
}

/** In the author's words if they read back as they were meant, and otherwise in plainer ones. */
function sentenceOf(
  requirement: Requirement,
  clauses: readonly Clause[],
  response: Expression,
  language: Language,
): string {
  const { id, system, inference, sentence } = requirement
  const verb = inference?.firm.kind === 'constant' && !/^\d/.test(id) ? 'should' : 'shall'
  const write = (who: string, spell: (expression: Expression) => Expression): string => {
    const parts = clauses.map(({ keyword, condition }) => {
      const text = conditionText(spell(condition))
      return `${keyword === 'when' && text.startsWith('not ') ? 'while' : keyword} ${text}, `
    })
    const then = clauses.some(({ keyword }) => keyword === 'if') ? 'then ' : ''
    const text = `${parts.join('')}${then}the ${who} ${verb} ${responseText(spell(response))}.`
    return text.charAt(0).toUpperCase() + text.slice(1)
  }
  const meant = allOf([...clauses.map(({ condition }) => condition), response])
  const readsBack = (text: string): boolean => {
    const parsed = parseRequirement(language, text, { start: 0, end: text.length })
    return (
      parsed.ok &&
      parsed.end === text.length &&
      hasSameNames(allOf([parsed.value.condition, parsed.value.response]), meant)
    )
  }
  const who = harmless(system).replace(/^(?:an?|each|every|any)\s+/i, '')
  const text =
    [who, 'system'].map((name) => write(name, (expression) => expression)).find(readsBack) ??
    write('system', byBareNames)
  const saysMore =
    inference?.proviso !== undefined || inference?.topic !== undefined || requirement.clauses.length < clauses.length
  return saysMore ? `${text} <!-- Was: ${harmless(sentence).replaceAll('--', '–')} -->` : text
}

function hasSameNames(parsed: Expression | undefined, meant: Expression): boolean {
  const listed = (expression: Expression): string => [...namesIn(expression)].map(({ index }) => index).join()
  return parsed !== undefined && listed(parsed) === listed(meant)
}

function byBareNames(expression: Expression): Expression {
  return withNames(expression, (of) => ({ ...of, phrase: undefined, as: undefined }))
}
