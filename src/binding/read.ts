import { append } from '../common/collections.js'
import { MAX_REQUIREMENTS, NO_LIMIT, TOO_MANY_REQUIREMENTS } from '../common/limits.js'
import { skipSpace } from '../common/search.js'
import { quoted } from '../common/text.js'
import { documentOf, type Document } from '../markdown/document.js'
import type { Range } from '../markdown/inline.js'
import type { Passage } from '../markdown/passage.js'
import type { Mistake } from '../markdown/place.js'
import { linesOf } from '../markdown/decoding.js'
import type { Remark, Requirement, Spec } from '../model/spec.js'
import { settledClocks } from '../model/times.js'
import { declaresNames, entriesOf, type OutlineEntry } from '../syntax/declared/outline.js'
import { mistakeOf, unlessRefused } from '../syntax/mistakes.js'
import { unreadAfterOpenFence } from '../syntax/unread.js'
import { vocabularyOf } from '../syntax/vocabulary.js'
import { draftClocksIn, withSharedClocks } from './declared/clocks.js'
import { gather, resolveInclude, type Gathered, type ReadFile } from './declared/includes.js'
import { namesOf, type Names } from './declared/names.js'
import { statementsOf } from './declared/statements.js'
import { inferRequirements } from './inferred/infer.js'
import { languageOf } from './statement.js'

export type { ReadFile }

export interface ReadOptions {
  /** For includes. It decides what lies outside the repository, and throws for such a path. */
  readonly readFile?: ReadFile | undefined
  /** Called often. It may throw, to end the reading. */
  readonly checkpoint?: (() => void) | undefined
}

interface Unreadable {
  readonly ok: false
  /** At least one, in reading order. */
  readonly mistakes: readonly Mistake[]
}

export type SpecReading = { readonly ok: true; readonly spec: Spec } | Unreadable
export type PropertyReading =
  { readonly ok: true; readonly spec: Spec; readonly requirements: readonly Requirement[] } | Unreadable

const NO_PROPERTY = 'This file states no property. Write one as: P1 The SYSTEM shall RESPONSE.'

export function readSpec(path: string, content: Uint8Array | string, options: ReadOptions = {}): SpecReading {
  const { readFile, checkpoint = NO_LIMIT } = options
  const reading = unlessRefused(path, (): SpecReading => {
    const document = documentOf(path, linesOf(content), checkpoint)
    const read = readDocument(document, readFile, checkpoint)
    if (!read.ok || document.openFence === undefined) return read
    return { ok: true, spec: { ...read.spec, remarks: [...read.spec.remarks, ...unreadAfterOpenFence(document)] } }
  })
  if ('mistake' in reading) return { ok: false, mistakes: [reading.mistake] }
  return reading.value.ok ? unlessBlank(reading.value.spec) : reading.value
}

/** Reads a file of requirements in the vocabulary of a spec. They are to be held against the spec that comes back. */
export function readProperties(spec: Spec, path: string, content: Uint8Array | string): PropertyReading {
  const reading = unlessRefused(path, () => entriesOf(documentOf(path, linesOf(content), NO_LIMIT), NO_LIMIT))
  if ('mistake' in reading) return { ok: false, mistakes: [reading.mistake] }
  const entries = reading.value
  const message = `A property file holds requirements only, in the words of ${spec.path}. Move this line there.`
  const misplaced = entries
    .filter(({ kind }) => kind !== 'requirement' && kind !== 'prose')
    .map(({ passage, start }) => mistakeOf(passage, { offset: start, message }))
  const sentences = entries.filter(({ kind }) => kind === 'requirement' || kind === 'prose')
  const { requirements, remarks, mistakes } = statementsOf(sentences, languageOf(vocabularyOf(spec.declarations)), path)
  // A property has no warnings, and one that is skipped would seem to hold.
  const all = [...misplaced, ...mistakes, ...remarks.flatMap(unreadAsMistake)]
  if (all.length > 0) return failure(all, [path])
  if (requirements.length > 0) return { ok: true, ...withSharedClocks(spec, requirements) }
  return { ok: false, mistakes: [{ path, line: 1, column: 1, message: NO_PROPERTY }] }
}

/** The files that this one includes directly. `path` is relative to the repository, and no path that leaves it is listed. */
export function includedPaths(path: string, content: Uint8Array | string): string[] {
  const reading = unlessRefused(path, () => {
    const lines = linesOf(content)
    return lines.some((line) => /include/i.test(line)) ? entriesOf(documentOf(path, lines, NO_LIMIT), NO_LIMIT) : []
  })
  const paths = ('value' in reading ? reading.value : []).flatMap((entry) =>
    entry.kind === 'declaration' && entry.syntax.kind === 'include'
      ? (resolveInclude(path, entry.syntax.target) ?? [])
      : [],
  )
  return [...new Set(paths)].filter((included) => !/^\.\.(?:\/|$)/.test(included))
}

function readDocument(document: Document, readFile: ReadFile | undefined, checkpoint: () => void): SpecReading {
  const { path, lines, frontMatter } = document
  const declares = declaresNames(document, checkpoint)
  const alone = {
    files: new Map([[path, { path, lines, includes: [], frontMatter }]]),
    documents: [document],
    entries: [],
    mistakes: [],
  }
  const gathered: Gathered = declares ? gather(document, readFile, checkpoint) : alone
  const { files, entries, mistakes: missing } = gathered
  const excess = firstPastLimit(entries)
  if (excess) return { ok: false, mistakes: [excess] }
  const names = namesOf(entries, checkpoint)
  // With a file missing, every phrase that it declares would be reported as unknown.
  if (missing.length > 0) return failure([...missing, ...names.mistakes], files.keys())
  const first = readSentences(path, gathered, declares, names, checkpoint)
  if (!first.ok) return first
  // The steps of a time depend on every time in the spec, so a spec that has any is read again once they are known.
  const drafts = draftClocksIn([...first.spec.assumptions, ...first.spec.requirements, ...first.spec.guarantees])
  if (drafts.length === 0) return first
  const { vocabulary } = names
  for (const clock of settledClocks(drafts, vocabulary.declarations.length)) vocabulary.add(clock)
  return readSentences(path, gathered, declares, names, checkpoint)
}

function readSentences(
  path: string,
  { files, documents, entries }: Gathered,
  declares: boolean,
  { enumerations, vocabulary, mistakes: misdeclared }: Names,
  checkpoint: () => void,
): SpecReading {
  const language = languageOf(vocabulary, checkpoint)
  const inferred = !declares || entries.some((entry) => entry.kind === 'declaration' && entry.syntax.kind === 'infer')
  // Assumptions and guarantees are always strict, since a misread one would hide conflicts or prove nothing.
  const strict = inferred ? entries.filter(({ kind }) => kind !== 'requirement' && kind !== 'prose') : entries
  const { mistakes, ...statements } = statementsOf(strict, language, path)
  const all = [
    ...misdeclared,
    ...mistakes,
    ...(files.size > 1 && !inferred ? whollyUnread(entries, statements.remarks) : []),
  ]
  if (all.length > 0) return failure(all, files.keys())
  const spec = { path, files, inferred, enumerations, declarations: vocabulary.declarations, ...statements }
  if (!inferred) return { ok: true, spec }
  const taken = new Map<Passage, Range[]>()
  for (const { passage, start, end } of strict.filter(({ kind }) => kind === 'declaration')) {
    // A run of declarations is one range, since each range costs a copy of its passage.
    const last = taken.get(passage)?.at(-1)
    const follows = last !== undefined && skipSpace(passage.text, last.end) >= start
    if (follows) taken.get(passage)?.pop()
    append(taken, passage, { start: follows ? last.start : start, end })
  }
  for (const { origin } of [...spec.assumptions, ...spec.guarantees]) append(taken, origin.passage, origin)
  return { ok: true, spec: { ...spec, ...inferRequirements(documents, language, taken) } }
}

/** An included file may be linted nowhere else, so one of which nothing could be read is an error here too. */
function whollyUnread(entries: readonly OutlineEntry[], remarks: readonly Remark[]): Mistake[] {
  const read = new Set(entries.filter(({ kind }) => kind !== 'prose').map(({ passage }) => passage.path))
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
  return { ok: true, spec: { ...spec, remarks: [{ kind: 'empty', place: { path, line: 1, endLine: 1 } }] } }
}

function unreadAsMistake(remark: Remark): Mistake[] {
  if (remark.kind !== 'unread') return []
  const message = `${quoted(remark.sentence)} could not be read as a requirement. Write it as: R1 When CONDITION, the SYSTEM shall RESPONSE.`
  return [{ path: remark.place.path, line: remark.place.line, column: 1, message }]
}

function failure(mistakes: readonly Mistake[], paths: Iterable<string>): Unreadable {
  const order = new Map([...paths].map((path, index) => [path, index]))
  const rank = ({ path }: Mistake): number => order.get(path) ?? order.size
  return {
    ok: false,
    mistakes: mistakes.toSorted((a, b) => rank(a) - rank(b) || a.line - b.line || a.column - b.column),
  }
}
