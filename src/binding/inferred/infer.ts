import type { Document } from '../../markdown/document.js'
import type { Range } from '../../markdown/inline.js'
import type { Passage } from '../../markdown/passage.js'
import { allOf } from '../../model/expression.js'
import { leavesOf } from '../../model/logic.js'
import type { Fact, Reading } from '../../model/reading.js'
import type { Inference, Remark, Requirement, Spec } from '../../model/spec.js'
import type { Language } from '../../syntax/cursor.js'
import { letterOf } from '../../syntax/ids.js'
import { prefixesOf } from '../declared/id-register.js'
import { keyOfText } from '../../english/words.js'
import { draftsOf, type Draft } from './drafts.js'
import { Lexicon } from './lexicon.js'

export type Inferred = Pick<Spec, 'declarations' | 'requirements' | 'remarks'>

/** Reads the requirements of some files, and works out from their sentences whatever names are not declared. */
export function inferRequirements(
  documents: readonly Document[],
  language: Language,
  taken: ReadonlyMap<Passage, readonly Range[]> = new Map(),
): Inferred {
  const { vocabulary, checkpoint } = language
  const files = documents.map(({ path, passages }) => ({ path, ...draftsOf(passages, language, taken) }))
  const all = files.flatMap(({ drafts }) => drafts)
  const lexicon = new Lexicon(
    vocabulary.declarations,
    all.flatMap(factsOf).filter(({ declared }) => !declared),
    checkpoint,
  )
  const prefixes = prefixesOf(new Set(files.map(({ path }) => path)), files[0]?.path)
  const remarks: Remark[] = []
  const requirements = files.flatMap(({ path, drafts, remarks: own }) => {
    const { ids, repeats } = idsOf(drafts)
    for (const remark of [...own, ...repeats].sort((a, b) => a.place.line - b.place.line)) remarks.push(remark)
    return drafts.map((draft, index): Requirement => {
      checkpoint()
      const {
        place,
        sentence,
        notes,
        origin,
        layout,
        conditions,
        demands,
        topic,
        headings,
        borrowed,
        provenance,
        scenario,
      } = draft
      const clauses = conditions.map(({ keyword, condition }) => ({
        keyword,
        condition: lexicon.expressionOf(condition, place),
      }))
      const responses = demands.map(({ response }) => lexicon.expressionOf(response, place))
      const system = draft.subject.replace(/^the\s+/i, '')
      const { id, positional } = ids.get(draft) ?? { id: '', positional: true }
      const inference: Inference = {
        reading: { conditions, demands },
        strength: STRENGTHS.find((strength) => demands.some((demand) => demand.strength === strength)) ?? 'must',
        firm: allOf(responses.filter((_, which) => demands[which]?.strength === 'must')),
        proviso: provisoOf(draft, drafts[index - 1]),
        context: [...(topic === undefined ? [] : [topic]), ...borrowed],
        isTitled: draft.isTitled,
        topic,
        headings,
        borrowed,
        provenance,
        scenario,
      }
      return {
        id: (prefixes.get(path) ?? '') + id,
        positional,
        place,
        sentence,
        notes,
        origin,
        layout,
        clauses,
        condition: allOf(clauses.map((clause) => clause.condition)),
        response: allOf(responses),
        system,
        freeText: system,
        slips: [],
        inference,
      }
    })
  })
  return { declarations: lexicon.declarations, requirements, remarks }
}

const STRENGTHS = ['must', 'should', 'may'] as const

export function factsOf({ conditions, demands }: Reading): Fact[] {
  return [...conditions.map(({ condition }) => condition), ...demands.map(({ response }) => response)].flatMap(
    (logic) => leavesOf(logic).map(({ leaf }) => leaf),
  )
}

/** `Otherwise` means something else after each sentence. */
function provisoOf({ proviso: text }: Draft, previous: Draft | undefined): { text: string; key: string } | undefined {
  if (text === '') return undefined
  const key = keyOfText(text.replace(/\b(?:shall|must)\s+(?:not|never)\b/gi, ''))
  return { text, key: /^(?:otherwise|else)$/.test(key) ? `${key} ${previous?.place.line ?? 0}` : key }
}

function idsOf(drafts: readonly Draft[]): {
  ids: Map<Draft, Pick<Requirement, 'id' | 'positional'>>
  repeats: Remark[]
} {
  const ownIds = new Set(drafts.flatMap(({ id }) => (id && !id.isBorrowed ? id.id : [])))
  const groups = new Map<string, { id: string; positional: boolean; members: [Draft, ...Draft[]] }>()
  for (const draft of drafts) {
    const { line } = draft.place
    const byLine = { id: `L${line}`, positional: true, line }
    const given = draft.id && !(draft.id.isBorrowed && ownIds.has(draft.id.id)) ? draft.id : byLine
    const key = `${given.line} ${given.id}`
    if (!groups.get(key)?.members.push(draft)) groups.set(key, { ...given, members: [draft] })
  }
  const ids = new Map<Draft, Pick<Requirement, 'id' | 'positional'>>()
  const firsts = new Map<string, Draft>()
  const repeats: Remark[] = []
  for (const { id, positional, members } of groups.values()) {
    members.forEach((draft, index) =>
      ids.set(draft, { id: members.length > 1 ? id + letterOf(index) : id, positional }),
    )
    const first = firsts.get(id)
    if (first) repeats.push({ kind: 'repeated-id', place: members[0].place, id, first: first.place })
    else firsts.set(id, members[0])
  }
  return { ids, repeats }
}
