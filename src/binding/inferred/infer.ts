import type { Document } from '../../markdown/document.js'
import { allOf } from '../../model/expression.js'
import type { Remark, Requirement, Spec } from '../../model/spec.js'
import { letterOf } from '../../syntax/ids.js'
import { fold } from './folding.js'
import { Lexicon } from './lexicon.js'
import { survey, type Draft } from './survey.js'

/** Reads a file that declares nothing, and works its vocabulary out from its sentences. */
export function inferSpec({ path, lines, passages, frontMatter }: Document, checkpoint: () => void): Spec {
  const { drafts, remarks } = survey(passages, checkpoint)
  const lexicon = new Lexicon(
    drafts.flatMap(({ clauses, demands }) => [
      ...clauses.map(({ condition }) => condition),
      ...demands.map(({ response }) => response),
    ]),
    checkpoint,
  )
  const { ids, repeats } = idsOf(drafts)
  const requirements = drafts.map((draft, index): Requirement => {
    checkpoint()
    const { place, sentence, notes, origin, layout, topic, scenario } = draft
    const clauses = draft.clauses.map(({ span, condition }) => ({
      keyword: span.keyword,
      condition: lexicon.expressionOf(condition, place),
    }))
    const responses = draft.demands.map(({ response }) => lexicon.expressionOf(response, place))
    const firm = allOf(responses.filter((_, which) => !draft.demands[which]?.isSoft))
    const proviso = provisoOf(draft, drafts[index - 1])
    const system = draft.subject.replace(/^the\s+/i, '')
    const condition = allOf(clauses.map((clause) => clause.condition))
    const { id, positional } = ids.get(draft) ?? { id: '', positional: true }
    return {
      id,
      positional,
      place,
      sentence,
      notes,
      origin,
      layout,
      clauses,
      condition,
      response: allOf(responses),
      system,
      freeText: system,
      slips: [],
      inference: { firm, proviso, topic, scenario },
    }
  })
  return {
    path,
    files: new Map([[path, { path, lines, includes: [], frontMatter }]]),
    inferred: true,
    enumerations: [],
    declarations: lexicon.declarations,
    assumptions: [],
    requirements,
    guarantees: [],
    remarks: [...remarks, ...repeats].sort((a, b) => a.place.line - b.place.line),
  }
}

/** `Otherwise` means something else after each sentence. */
function provisoOf({ proviso: text }: Draft, previous: Draft | undefined): { text: string; key: string } | undefined {
  if (text === '') return undefined
  const key = fold(text.replace(/\b(?:shall|must)\s+(?:not|never)\b/gi, ''))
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
