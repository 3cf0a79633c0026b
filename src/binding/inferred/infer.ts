import { keyOfText } from '../../english/words.js'
import type { Document } from '../../markdown/document.js'
import type { Range } from '../../markdown/inline.js'
import type { Passage } from '../../markdown/passage.js'
import type { Place } from '../../markdown/place.js'
import { allOf } from '../../model/expression.js'
import { factsOf, type Reading } from '../../model/reading.js'
import type { Inference, Remark, Requirement, Spec } from '../../model/spec.js'
import type { Language } from '../../syntax/cursor.js'
import { letterOf } from '../../syntax/ids.js'
import { prefixesOf } from '../declared/id-register.js'
import { Lexicon } from './lexicon.js'
import { readProse, type UnboundRequirement } from './prose-reader.js'

export type Inferred = Pick<Spec, 'declarations' | 'requirements' | 'remarks'>

/** Reads the requirements of some files, and works out from their sentences whatever names are not declared. */
export function inferRequirements(
  documents: readonly Document[],
  language: Language,
  taken: ReadonlyMap<Passage, readonly Range[]> = new Map(),
): Inferred {
  const { vocabulary, checkpoint } = language
  const files = documents.map(({ path, passages }) => ({ path, ...readProse(passages, language, taken) }))
  const all = files.flatMap(({ rules }) => rules)
  const undeclared = all.flatMap((rule) => factsOf(readingOf(rule))).filter(({ declared }) => !declared)
  const lexicon = new Lexicon(vocabulary.declarations, undeclared, checkpoint)
  const prefixes = prefixesOf(new Set(files.map(({ path }) => path)), files[0]?.path)
  const remarks: Remark[] = []
  const requirements = files.flatMap(({ path, rules, remarks: own }) => {
    const { ids, repeats } = idsOf(rules)
    for (const remark of [...own, ...repeats].sort((a, b) => a.place.line - b.place.line)) remarks.push(remark)
    return rules.map((rule, index): Requirement => {
      checkpoint()
      const { place, sentence, notes, read } = rule
      const { topic, isTitled, headings, borrowed, provenance, scenario } = rule.setting
      const reading = readingOf(rule)
      const { clauses, condition, response, firm } = meaningOf(reading, lexicon, place)
      const system = read.subject.replace(/^the\s+/i, '')
      const { id, positional } = ids.get(rule) ?? { id: '', positional: true }
      const strength = STRENGTHS.find((it) => read.demands.some((demand) => demand.strength === it)) ?? 'must'
      const proviso = provisoOf(read.proviso, rules[index - 1])
      const context = topic === undefined ? borrowed : [topic, ...borrowed]
      // Spreading an object here, and in the reader before it, would slow a large plain project down.
      return {
        id: (prefixes.get(path) ?? '') + id,
        positional,
        place,
        sentence,
        notes,
        origin: provenance.origin,
        layout: provenance.layout,
        clauses,
        condition,
        response,
        system,
        freeText: system,
        slips: [],
        inference: {
          reading,
          strength,
          firm,
          proviso,
          context,
          topic,
          isTitled,
          headings,
          borrowed,
          provenance,
          scenario,
        },
      }
    })
  })
  return { declarations: lexicon.declarations, requirements, remarks }
}

function readingOf({ conditions, read: { demands } }: UnboundRequirement): Reading {
  return { conditions, demands }
}

export function meaningOf(
  { conditions, demands }: Reading,
  lexicon: Lexicon,
  place: Place,
): Pick<Requirement, 'clauses' | 'condition' | 'response'> & Pick<Inference, 'firm'> {
  const clauses = conditions.map((it) => ({
    keyword: it.keyword,
    condition: lexicon.expressionOf(it.condition, place),
  }))
  const responses = demands.map(({ response }) => lexicon.expressionOf(response, place))
  return {
    clauses,
    condition: allOf(clauses.map((clause) => clause.condition)),
    response: allOf(responses),
    firm: allOf(responses.filter((_, which) => demands[which]?.strength === 'must')),
  }
}

const STRENGTHS = ['must', 'should', 'may'] as const

/** `Otherwise` means something else after each sentence. */
function provisoOf(text: string, previous?: UnboundRequirement): Inference['proviso'] {
  if (text === '') return undefined
  const key = keyOfText(text.replace(/\b(?:shall|must)\s+(?:not|never)\b/gi, ''))
  return { text, key: /^(?:otherwise|else)$/.test(key) ? `${key} ${previous?.place.line ?? 0}` : key }
}

type Id = Pick<Requirement, 'id' | 'positional'>

function idsOf(rules: readonly UnboundRequirement[]): { ids: Map<UnboundRequirement, Id>; repeats: Remark[] } {
  const ownIds = new Set(rules.flatMap(({ id }) => (id && !id.isBorrowed ? id.id : [])))
  const groups = new Map<string, Id & { members: [UnboundRequirement, ...UnboundRequirement[]] }>()
  for (const rule of rules) {
    const { line } = rule.place
    const byLine = { id: `L${line}`, positional: true, line }
    const given = rule.id && !(rule.id.isBorrowed && ownIds.has(rule.id.id)) ? rule.id : byLine
    const key = `${given.line} ${given.id}`
    if (!groups.get(key)?.members.push(rule))
      groups.set(key, { id: given.id, positional: given.positional, members: [rule] })
  }
  const ids = new Map<UnboundRequirement, Id>()
  const firsts = new Map<string, UnboundRequirement>()
  const repeats: Remark[] = []
  for (const { id, positional, members } of groups.values()) {
    members.forEach((rule, index) => ids.set(rule, { id: members.length > 1 ? id + letterOf(index) : id, positional }))
    const first = firsts.get(id)
    if (first) repeats.push({ kind: 'repeated-id', place: members[0].place, id, first: first.place })
    else firsts.set(id, members[0])
  }
  return { ids, repeats }
}
