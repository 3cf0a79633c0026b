// Declares the words of many files in one vocabulary. Unlike the import of one file, it welcomes a new conflict.

import { ONE_AT_A_TIME } from '../analysis/coincidence.js'
import type { Checkpoint } from '../analysis/deadline.js'
import { waiversUnder } from '../analysis/evidence/waivers.js'
import { nameKeyOf } from '../binding/inferred/lexicon.js'
import { exceptionIn } from '../binding/inferred/reading.js'
import { readSpec, type ReadFile, type SpecReading } from '../binding/read.js'
import { groupBy, indexBy } from '../common/collections.js'
import { NO_LIMIT } from '../common/limits.js'
import { normalPath, pathBeside, pathFrom } from '../common/paths.js'
import {
  bindingsOf,
  declarationLines,
  namesFor,
  withAdded,
  withRoom,
  withVocabulary,
  wordingsOf,
} from '../editing/names/declarations.js'
import type { Proposal } from '../editing/names/proposal.js'
import { proposalsAmong, proposalsFor } from '../editing/names/proposals.js'
import { languageFor } from '../editing/reread.js'
import { plainRulesOf } from '../english/rules/claims.js'
import { keyOfSigned, type PlainRule } from '../english/rules/rule.js'
import { areLabelledApart } from '../english/rules/surroundings.js'
import { declaredNamesOf } from '../lint/result.js'
import { linesOf } from '../markdown/decoding.js'
import { mistakeAbout, type Mistake } from '../markdown/place.js'
import { factsOf, type Fact } from '../model/reading.js'
import type { Spec } from '../model/spec.js'
import { unlessRefused } from '../syntax/mistakes.js'
import { tokenize } from '../syntax/tokens.js'
import { misreadFacts } from './fidelity.js'

export type ProjectImport =
  | { readonly ok: true; readonly texts: ReadonlyMap<string, string>; readonly names: number }
  | { readonly ok: false; readonly mistakes: readonly Mistake[] }

const INFER = 'infer undeclared'
const NEW_VOCABULARY = ['# Vocabulary', '', '```ears', INFER, '```']
const DECLARED = 'This file cannot be imported: it declares its names already.'
const MOST_ROUNDS = 4

/** The text of each file that changes, the vocabulary among them. Nothing is written. */
export function importInto(
  { path: vocabulary, content: existing }: { readonly path: string; readonly content: Uint8Array | undefined },
  paths: readonly string[],
  readFile: ReadFile,
  checkpoint: Checkpoint,
): ProjectImport {
  const decoded = unlessRefused(vocabulary, () => (existing === undefined ? NEW_VOCABULARY : linesOf(existing)))
  if ('mistake' in decoded) return { ok: false, mistakes: [decoded.mistake] }
  const start = decoded.value
  const texts = new Map<string, string>()
  const readWith = (path: string, content: Uint8Array | string, lines: readonly string[]): SpecReading =>
    readSpec(path, content, {
      checkpoint,
      readFile: (file) =>
        normalPath(file) === normalPath(vocabulary) ? lines.join('\n') : (texts.get(file) ?? readFile(file)),
    })

  for (const path of paths) {
    const reading = readWith(path, readFile(path) ?? '', start)
    const spec = reading.ok ? reading.spec : reading.partial
    // The unknown phrases of a file that has the vocabulary already are about to be declared.
    if (spec && [...spec.files.keys()].map(normalPath).includes(normalPath(vocabulary))) continue
    if (!reading.ok) return reading
    if (!reading.spec.inferred) return { ok: false, mistakes: [mistakeAbout(path, DECLARED)] }
    const include = `include "${pathFrom(path, vocabulary)}"`
    texts.set(path, withVocabulary(reading.spec, start.includes(INFER) ? [include] : [include, INFER]))
  }

  const hub = pathBeside(vocabulary, '(all files).md')
  const includes = [vocabulary, ...paths].map((path) => `include "${pathFrom(hub, path)}"`)
  const read = (lines: readonly string[]): SpecReading => readWith(hub, [INFER, ...includes].join('\n'), lines)
  const first = read(start)
  if (!first.ok) return first
  let draft: Draft = { lines: start, spec: first.spec }
  const synonyms = withSynonyms(draft, vocabulary)
  const reworded = synonyms === draft.lines ? first : read(synonyms)
  if (reworded.ok) draft = { lines: synonyms, spec: reworded.spec }
  for (const isVerbatim of [false, true]) {
    const proposals = proposalsFor(draft.spec, checkpoint, isVerbatim).filter(joinsNothingApart(draft.spec, checkpoint))
    draft = declaring(draft, proposals, read, checkpoint)
  }
  // These turn a proviso into a condition, so the reading is meant to change.
  draft = declaring(draft, exceptionProposals(draft.spec, checkpoint), read)

  const [was, now] = [declaredNamesOf(first.spec), declaredNamesOf(draft.spec)]
  const [had = 0, has = 0] = [was, now].map((names) => names.filter(({ role }) => role === 'event').length)
  const needsExclusion = had < 2 && has >= 2 && !draft.spec.assumptions.some(({ isExclusion }) => isExclusion)
  const number = Math.max(0, ...draft.spec.assumptions.map(({ id }) => Number(/\d+$/.exec(id)?.[0] ?? 0))) + 1
  const lines = needsExclusion ? withAdded(draft.lines, [`A${number} ${ONE_AT_A_TIME}`]) : draft.lines
  if (existing === undefined || lines !== start) texts.set(vocabulary, `${lines.join('\n').trimEnd()}\n`)
  for (const path of paths) {
    const reading = readWith(path, texts.get(path) ?? readFile(path) ?? '', lines)
    if (!reading.ok) return reading
  }
  return { ok: true, texts, names: now.length - was.length }
}

/** Reads all the files with a vocabulary that has these lines. */
type Reader = (lines: readonly string[]) => SpecReading

/** The vocabulary's lines, and all the files as they read with it. */
interface Draft {
  readonly lines: readonly string[]
  readonly spec: Spec
}

/** Adds the proposals that read back without a mistake. With a `checkpoint`, each must also keep its sentences' meaning. */
function declaring(draft: Draft, proposals: readonly Proposal[], read: Reader, checkpoint?: Checkpoint): Draft {
  const { vocabulary } = languageFor(draft.spec)
  const isTaken = (wording: string): boolean => {
    const { words } = tokenize(wording)
    return vocabulary.match(words, 0)?.end === words.length
  }
  const fresh = proposals.filter(({ sketch }) => !wordingsOf(sketch).some(isTaken))
  const sketches = fresh.map(({ sketch }) => sketch)
  const all = namesFor(sketches, vocabulary.declarations)
  const names = new Map(fresh.map((proposal, at) => [proposal, all[at] ?? '']))
  for (let round = 0; round < MOST_ROUNDS && names.size > 0; round++) {
    const written = new Map([...names].map(([it, name]) => [it, declarationLines(withRoom(it.sketch), name)]))
    const lines = withAdded(draft.lines, [...written.values()].flat())
    const reading = read(lines)
    if (reading.ok && reading.spec.requirements.length !== draft.spec.requirements.length) break
    const misread = new Set(reading.ok && checkpoint ? misreadFacts(draft.spec, reading.spec, names, checkpoint) : [])
    const refused = new Set(reading.ok ? [] : reading.mistakes.map(({ line }) => lines[line - 1]))
    const suspects = [...written].filter(
      ([{ facts }, own]) => facts.some((it) => misread.has(it)) || own.some((it) => refused.has(it)),
    )
    if (suspects.length === 0) return reading.ok ? { lines, spec: reading.spec } : draft
    for (const [proposal] of suspects) names.delete(proposal)
  }
  return draft
}

/**
 * The solver knows nothing of a label such as `Free plan:`, and its conflicts cannot be waived. So where only a label or a
 * waiver tells two rules apart, to declare their responses would make a false conflict.
 */
function joinsNothingApart(spec: Spec, checkpoint: Checkpoint): (proposal: Proposal) => boolean {
  const rulesOf = indexBy(plainRulesOf(spec, checkpoint), ({ claims }) => claims.map(({ fact }) => fact))
  const waivesAPair = ({ requirement }: PlainRule): boolean =>
    waiversUnder(requirement).some(({ other }) => other !== undefined)
  return ({ facts }) => {
    const rules = facts.flatMap((fact) => rulesOf.get(fact) ?? [])
    const labelled = rules.filter(({ inference }) => inference.topic !== undefined)
    const alike = [...groupBy(labelled, ({ conditions }) => conditions.map(keyOfSigned).join()).values()]
    const differInLabels = alike.some(([first, ...rest]) => first && rest.some((it) => areLabelledApart(first, it)))
    return !differInLabels && !rules.some(waivesAPair)
  }
}

function exceptionProposals(spec: Spec, checkpoint: Checkpoint): Proposal[] {
  const rules = spec.requirements.flatMap(({ inference }) => {
    const condition = inference?.proviso && exceptionIn(languageFor(spec), inference.proviso.text)
    const reading = condition && { conditions: [{ keyword: 'while', condition } as const], demands: [] }
    return reading ? { inference: { reading }, claims: [] } : []
  })
  return proposalsAmong(rules, checkpoint)
}

/** A new wording of a fact that has a name goes to that name, so that one thing has one. */
function withSynonyms({ lines, spec }: Draft, vocabulary: string): readonly string[] {
  const facts = spec.requirements.flatMap(({ inference }) => (inference ? factsOf(inference.reading) : []))
  const keyOf = (fact: Fact): string => nameKeyOf(fact, fact.key)
  const named = new Map(
    facts.flatMap(({ declared, inWords }) =>
      declared?.kind === 'flag' && inWords ? [[keyOf(inWords), declared.of] as const] : [],
    ),
  )
  const edited = [...lines]
  for (const { sketch, facts: own } of proposalsFor(spec, NO_LIMIT, true)) {
    const [fact] = own
    const { path, line = 0, endLine } = (fact && !fact.denial && named.get(keyOf(fact))?.place) || {}
    if (path !== undefined && normalPath(path) === normalPath(vocabulary) && line === endLine)
      edited[line - 1] = `${edited[line - 1] ?? ''}${bindingsOf(sketch)}`
  }
  return edited.some((line, at) => line !== lines[at]) ? edited : lines
}
