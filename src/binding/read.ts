import { append } from '../common/collections.js'
import { MAX_REQUIREMENTS, NO_LIMIT, TOO_MANY_REQUIREMENTS } from '../common/limits.js'
import { skipSpace } from '../common/search.js'
import { oneLine, quoted } from '../common/text.js'
import { linesOf } from '../markdown/decoding.js'
import { documentOf, type Document } from '../markdown/document.js'
import type { Range } from '../markdown/inline.js'
import type { Passage } from '../markdown/passage.js'
import { mistakeAbout, type Mistake } from '../markdown/place.js'
import { ownId } from '../model/clauses.js'
import { statementsIn } from '../model/expression.js'
import { faultsOfOverrides, withOverrides } from '../model/overrides.js'
import type { Remark, Requirement, Spec, Statement } from '../model/spec.js'
import { accountFor, type Ledger } from '../syntax/accounting.js'
import { declaresNames, entriesOf, type OutlineEntry, type PassageSpan } from '../syntax/declared/outline.js'
import { mistakeOf, unlessRefused } from '../syntax/mistakes.js'
import { vocabularyOf } from '../syntax/vocabulary.js'
import { clocksFor, retimed, withChains } from './declared/clocks.js'
import { alone, gather, looseIncludesIn, resolveInclude, type Gathered, type ReadFile } from './declared/includes.js'
import { namesOf, type Names } from './declared/names.js'
import { statementsOf, type Statements } from './declared/statements.js'
import { inferRequirements } from './inferred/infer.js'
import { languageOf } from './statement.js'

export type { ReadFile }

export interface ReadOptions {
  /** For includes. It decides what lies outside the repository, and throws for such a path. */
  readonly readFile?: ReadFile | undefined
  /** Called often. It may throw, to end the reading. */
  readonly checkpoint?: (() => void) | undefined
  /** Whether a line with a tolerable mistake is only left unread. */
  readonly tolerates?: ((path: string, line: string) => boolean) | undefined
}

interface Unreadable {
  readonly ok: false
  /** At least one, in reading order. */
  readonly mistakes: readonly Mistake[]
  /** What could be read all the same. */
  readonly partial?: Spec
  readonly failed?: Statements['failed']
}

export type SpecReading = { readonly ok: true; readonly spec: Spec } | Unreadable
export type PropertyReading =
  { readonly ok: true; readonly spec: Spec; readonly requirements: readonly Requirement[] } | Unreadable

const NO_PROPERTY = 'This file states no property. Write one as: P1 The SYSTEM shall RESPONSE.'

export function readSpec(path: string, content: Uint8Array | string, options: ReadOptions = {}): SpecReading {
  const { checkpoint = NO_LIMIT } = options
  const reading = unlessRefused(path, () => readDocument(documentOf(path, linesOf(content), checkpoint), options))
  if ('mistake' in reading) return { ok: false, mistakes: [reading.mistake] }
  return reading.value.ok ? unlessBlank(reading.value.spec) : reading.value
}

/** Reads a file of requirements in the vocabulary of a spec. They are to be held against the spec that comes back. */
export function readProperties(spec: Spec, path: string, content: Uint8Array | string): PropertyReading {
  const reading = unlessRefused(path, () => documentOf(path, linesOf(content), NO_LIMIT))
  if ('mistake' in reading) return { ok: false, mistakes: [reading.mistake] }
  const entries = entriesOf(reading.value, NO_LIMIT)
  const message = `A property file holds requirements only, in the words of ${spec.path}. Move this line there.`
  const misplaced = entries.filter(({ kind }) => kind !== 'requirement')
  const sentences = entries.filter(({ kind }) => kind === 'requirement')
  const { requirements, failed, ...read } = statementsOf(sentences, languageOf(vocabularyOf(spec.declarations)), path)
  const rest = accountFor(reading.value, ledgerOf(path, requirements, [...misplaced, ...failed], 'strict'), NO_LIMIT)
  // A property has no warnings, and one that is skipped would seem to hold.
  const all = [
    ...misplaced.map(({ passage, start }) => mistakeOf(passage, { offset: start, message })),
    ...[read, rest].flatMap(({ mistakes, remarks }) => [...mistakes, ...remarks.flatMap(unreadAsMistake)]),
  ]
  if (all.length > 0) return failure(all, [path])
  if (requirements.length === 0) return { ok: false, mistakes: [mistakeAbout(path, NO_PROPERTY)] }
  // Properties may time what their spec does not, or time it more finely.
  const both = retimed(spec, requirements)
  return both.mistakes.length > 0
    ? failure(both.mistakes, [path])
    : { ok: true, spec: both.spec, requirements: both.claims }
}

/** The files that this one includes directly. `path` is relative to the repository, and no path that leaves it is listed. */
export function includedPaths(path: string, content: Uint8Array | string): string[] {
  const reading = unlessRefused(path, () => {
    const lines = linesOf(content)
    if (!lines.some((line) => /include|\.md/i.test(line))) return []
    const document = documentOf(path, lines, NO_LIMIT)
    const targets = entriesOf(document, NO_LIMIT).flatMap((entry) =>
      entry.kind === 'declaration' && entry.syntax.kind === 'include' ? entry.syntax.target : [],
    )
    return [...targets, ...looseIncludesIn(document).map(({ target }) => target)]
  })
  const paths = ('value' in reading ? reading.value : []).flatMap((target) => resolveInclude(path, target) ?? [])
  return [...new Set(paths)].filter((included) => !/^\.\.(?:\/|$)/.test(included))
}

function readDocument(document: Document, { readFile, checkpoint = NO_LIMIT, tolerates }: ReadOptions): SpecReading {
  const { path } = document
  const declares = declaresNames(document, checkpoint)
  const gathered = declares ? gather(document, readFile, checkpoint) : alone(document, readFile, checkpoint)
  const { files, documents, entries } = gathered
  const excess = firstPastLimit(entries)
  if (excess) return { ok: false, mistakes: [excess] }
  const names = namesOf(entries, checkpoint)
  // With a file missing, every phrase that it declares would be reported as unknown.
  if (declares && gathered.mistakes.length > 0) return failure([...gathered.mistakes, ...names.mistakes], files.keys())
  let read = readSentences(path, gathered, declares, names, checkpoint)
  // The steps of a time depend on every time in the spec, so a spec that has any is read again once they are known.
  const clocks = clocksFor(statementsIn(read.spec))
  for (const clock of clocks) names.vocabulary.add({ ...clock, index: names.vocabulary.declarations.length })
  if (clocks.length > 0) read = readSentences(path, gathered, declares, names, checkpoint)

  const chained = withChains(read.spec)
  const [{ spec }, { failed }] = [chained, read]
  const style = spec.inferred ? (declares ? 'mixed' : 'plain') : 'strict'
  const others = [...entries.filter(({ kind }) => kind === 'declaration'), ...failed]
  const accounts = documents.map((it) =>
    accountFor(it, ledgerOf(it.path, statementsIn(spec), others, style), checkpoint),
  )
  const notes = faultsOfOverrides(spec.requirements, [...files.values()], checkpoint)
  const remarks = [spec, ...accounts, notes].flatMap((it) => it.remarks)
  const mistakes = [
    ...[gathered, names, read, chained, ...accounts, notes].flatMap((it) => it.mistakes),
    ...(files.size > 1 && !spec.inferred ? whollyUnread(others, statementsIn(spec), remarks) : []),
  ].filter((mistake) => {
    const { path: file, line, message: cause } = mistake
    const sentence = oneLine(files.get(file)?.lines[line - 1] ?? '')
    if (!mistake.isTolerable || !tolerates?.(file, sentence)) return true
    remarks.push({ kind: 'unread', place: { path: file, line, endLine: line }, sentence, cause })
    return false
  })
  const requirements = notes.mistakes.length > 0 ? spec.requirements : withOverrides(spec.requirements)
  const whole = { ...spec, remarks, requirements }
  if (mistakes.length > 0) return { ...failure(mistakes, files.keys()), partial: whole, failed }
  return { ok: true, spec: whole }
}

function readSentences(
  path: string,
  { files, documents, entries }: Gathered,
  declares: boolean,
  { enumerations, vocabulary }: Names,
  checkpoint: () => void,
): { readonly spec: Spec } & Pick<Statements, 'mistakes' | 'failed'> {
  const language = languageOf(vocabulary, checkpoint)
  const inferred = !declares || entries.some((entry) => entry.kind === 'declaration' && entry.syntax.kind === 'infer')
  // Assumptions and guarantees are always strict, since a misread one would hide conflicts or prove nothing.
  const strict = inferred ? entries.filter(({ kind }) => kind !== 'requirement') : entries
  const { mistakes, failed, ...statements } = statementsOf(strict, language, path)
  const spec = { path, files, inferred, enumerations, declarations: vocabulary.declarations, ...statements }
  if (!inferred) return { spec, mistakes, failed }
  const taken = new Map<Passage, Range[]>()
  for (const { passage, start, end } of strict.filter(({ kind }) => kind === 'declaration')) {
    // A run of declarations is one range, since each range costs a copy of its passage.
    const last = taken.get(passage)?.at(-1)
    const follows = last !== undefined && skipSpace(passage.text, last.end) >= start
    if (follows) taken.get(passage)?.pop()
    append(taken, passage, { start: follows ? last.start : start, end })
  }
  for (const span of [...statementsIn(spec).map(({ origin }) => origin), ...failed]) append(taken, span.passage, span)
  return { spec: { ...spec, ...inferRequirements(documents, language, taken) }, mistakes, failed }
}

/** `others` are the declarations, and the sentences with mistakes. */
function ledgerOf(
  path: string,
  statements: readonly (Statement | Requirement)[],
  others: readonly (PassageSpan & { readonly id?: string })[],
  style: 'strict' | 'mixed' | 'plain',
): Ledger {
  const [taken, ids] = [new Map<Passage, Range[]>(), new Set<string>()]
  const enter = (id: string | undefined, spans: readonly PassageSpan[]): void => {
    if (spans[0]?.passage.path !== path) return
    for (const span of spans) append(taken, span.passage, span)
    // The sentences that share `R7` are `R7a` and `R7b`.
    if (id !== undefined) ids.add(id).add(id.replace(/(?<=\d)[a-z]+$/, ''))
  }
  for (const it of statements) enter(ownId(it), ('inference' in it && it.inference?.provenance.parts) || [it.origin])
  for (const other of others) enter(other.id, [other])
  return { taken, ids, declares: style !== 'plain', isStrict: style === 'strict' }
}

/** An included file may be linted nowhere else, so one of which nothing could be read is an error here too. */
function whollyUnread(
  others: readonly PassageSpan[],
  statements: readonly Statement[],
  remarks: readonly Remark[],
): Mistake[] {
  const read = new Set([...others, ...statements.map(({ origin }) => origin)].map(({ passage }) => passage.path))
  return remarks.filter(({ place }) => !read.has(place.path)).flatMap(unreadAsMistake)
}

function firstPastLimit(entries: readonly OutlineEntry[]): Mistake | undefined {
  const entry = entries.filter(({ kind }) => kind === 'requirement')[MAX_REQUIREMENTS]
  return entry && mistakeOf(entry.passage, { offset: entry.start, message: TOO_MANY_REQUIREMENTS })
}

/** A file in which nothing could be read must not pass for one in which nothing is wrong. */
function unlessBlank(spec: Spec): SpecReading {
  const { path, files, enumerations, declarations, assumptions, requirements, guarantees, remarks } = spec
  const lists = [enumerations, declarations, assumptions, requirements, guarantees]
  if (files.size > 1 || lists.some((list) => list.length > 0)) return { ok: true, spec }
  const mistakes = remarks.flatMap(unreadAsMistake)
  if (mistakes.length > 0) return { ok: false, mistakes }
  return { ok: true, spec: { ...spec, remarks: [...remarks, { kind: 'empty', place: { path, line: 1, endLine: 1 } }] } }
}

function unreadAsMistake(remark: Remark): Mistake[] {
  if (remark.kind !== 'unread' || remark.cause !== undefined) return []
  const message = `${quoted(remark.sentence)} could not be read as a requirement. Write it as: R1 When CONDITION, the SYSTEM shall RESPONSE.`
  return [{ path: remark.place.path, line: remark.place.line, column: 1, message }]
}

function failure(mistakes: readonly Mistake[], paths: Iterable<string>): Unreadable {
  const order = new Map([...paths].map((path, index) => [path, index]))
  const rank = ({ path }: Mistake): number => order.get(path) ?? order.size
  const inOrder = mistakes.toSorted((a, b) => rank(a) - rank(b) || a.line - b.line || a.column - b.column)
  return { ok: false, mistakes: inOrder }
}
