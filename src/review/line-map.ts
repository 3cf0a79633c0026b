import { diffArrays, structuredPatch } from 'diff'
import { remembered } from '../common/collections.js'
import type { Place } from '../markdown/place.js'
import { isInferred } from '../model/expression.js'
import type { Declaration } from '../model/spec.js'
import type { ChangeSet, Snapshot } from './change.js'
import type { Contents } from './contents.js'
import { NOTHING_SHOWN, readPatch, shownLinesOf, spansDeletion, type Hunk, type ShownLines } from './patch.js'
import type { Scope } from './scope.js'

/** A line diff is quadratic in the edits. Past this many, lines are matched by their text alone. */
const MOST_EDITS = 3000
const CONTEXT_LINES = 3

/** A place in the version that a reader can open. */
export interface Location extends Place {
  readonly side: 'head' | 'base' | 'merge'
  readonly commit: string
}

export const SIDE_NAMES: Readonly<Record<Location['side'], string>> = {
  head: '',
  base: ' on the base branch',
  merge: ' once merged',
}

/** Findings are about the judged version of a file, and people see the head and its diff. This relates the two. */
export class LineMap {
  readonly #change: ChangeSet
  readonly #basePathOf: Scope['basePathOf']
  readonly #contents: Contents
  readonly #alignments = new Map<string, ReadonlyMap<number, number>>()
  readonly #shown = new Map<string, ShownLines>()

  constructor({ change, basePathOf, contents }: Scope) {
    this.#change = change
    this.#basePathOf = basePathOf
    this.#contents = contents
  }

  locate(place: Place): Location {
    const { head, base, judged } = this.#change
    const onHead = this.onHead(place)
    if (onHead) return { ...onHead, side: 'head', commit: head.commit }
    const onBase = base && this.#carry(place, base, this.#basePathOf(place.path))
    if (onBase) return { ...onBase, side: 'base', commit: base.commit }
    return { ...place, side: 'merge', commit: judged.commit }
  }

  /** The same lines in the head, if it has them all and together. */
  onHead(place: Place): Place | undefined {
    return this.#carry(place, this.#change.head, place.path)
  }

  /** Whether the change wrote any of these lines. */
  isChanged(place: Place): boolean {
    const { added } = this.#shownLinesOf(place.path)
    return this.#headLinesOf(place).some((line) => added.has(line))
  }

  /** Whether a suggestion can replace these head lines: they lie in one hunk, with no deleted line between them. */
  isReplaceable(onHead: Place): boolean {
    if (!this.#fitsOneHunk(onHead)) return false
    if (onHead.line === onHead.endLine) return true
    const hunks = this.#hostHunksOf(onHead.path)
    // Without the host's patch, only a file that is new is known to have no deleted lines.
    return hunks ? !spansDeletion(hunks, onHead) : !this.#change.base?.entries.has(this.#basePathOf(onHead.path))
  }

  /** Where a comment about these lines can sit: on all of them, or else on one. */
  anchorOf(place: Place): Place | undefined {
    const single = this.#headLinesOf(place).map((line) => ({ path: place.path, line, endLine: line }))
    return [this.onHead(place), ...single].find((candidate) => candidate && this.#fitsOneHunk(candidate))
  }

  /** Where a comment about removed lines can sit: on the head line after them, or else the one before. */
  anchorOfRemoved(path: string, { line, endLine }: Place): Place | undefined {
    const { base, head } = this.#change
    if (!base) return undefined
    const [from, to] = [this.#contents.linesOf(base, this.#basePathOf(path)), this.#contents.linesOf(head, path)]
    const alignment = remembered(this.#alignments, `removed ${path}`, () => align(from, to))
    let [next, previous] = [endLine + 1, line - 1]
    while (next <= from.length && !alignment.has(next)) next++
    while (previous > 0 && !alignment.has(previous)) previous--
    return [alignment.get(next), alignment.get(previous)]
      .flatMap((at) => (at === undefined ? [] : { path, line: at, endLine: at }))
      .find((candidate) => this.#fitsOneHunk(candidate))
  }

  /** Whether the diff lists the file, so that a comment can sit on the file as a whole. */
  isFileInDiff(path: string): boolean {
    const { head, base, judged, diffs } = this.#change
    return head.entries.has(path) && (diffs.has(path) || judged.entries.get(path)?.id !== base?.entries.get(path)?.id)
  }

  headTextOf({ path, line, endLine }: Place): string {
    const lines = this.#contents.linesOf(this.#change.head, path)
    return lines.slice(line - 1, endLine).join('\n')
  }

  /** Whether a sentence in the head can use the name, which the base branch may have brought since. */
  headDeclares(of: Declaration): boolean {
    const { name, phrase = '', place } = of
    if (isInferred(of) || this.onHead(place)) return true
    const lines = this.#contents.linesOf(this.#change.head, place.path)
    return lines.some((line) => line.includes(` ${name}:`) && line.includes(phrase))
  }

  judgedLine(path: string, line: number): string {
    return this.#contents.linesOf(this.#change.judged, path)[line - 1] ?? ''
  }

  #fitsOneHunk({ path, line, endLine }: Place): boolean {
    return this.#shownLinesOf(path).hunks.some((hunk) => hunk.line <= line && endLine <= hunk.endLine)
  }

  /** Their numbers in the head, or failing that the first line's. A later line of a wrapped rule may be another rule's too. */
  #headLinesOf(place: Place): number[] {
    const onHead = this.onHead(place) ?? this.onHead({ ...place, endLine: place.line })
    return onHead ? Array.from({ length: onHead.endLine - onHead.line + 1 }, (_, offset) => onHead.line + offset) : []
  }

  #carry(place: Place, target: Snapshot, path: string): Place | undefined {
    const { judged } = this.#change
    if (judged.entries.get(place.path)?.id === target.entries.get(path)?.id) return { ...place, path }
    const [from, to] = [this.#contents.linesOf(judged, place.path), this.#contents.linesOf(target, path)]
    const line = remembered(this.#alignments, `${target.commit} ${place.path}`, () => align(from, to)).get(place.line)
    if (line === undefined) return undefined
    const isSame = from.slice(place.line - 1, place.endLine).every((text, offset) => to[line - 1 + offset] === text)
    return isSame ? { path, line, endLine: line + place.endLine - place.line } : undefined
  }

  #shownLinesOf(path: string): ShownLines {
    return remembered(this.#shown, path, () => {
      const { head, base } = this.#change
      if (!base || !this.isFileInDiff(path) || !hasGitLines(this.#contents.get(head, path))) return NOTHING_SHOWN
      const hunks = this.#hostHunksOf(path)
      if (hunks) return shownLinesOf(hunks)
      return diffOf(this.#contents.linesOf(base, this.#basePathOf(path)), this.#contents.linesOf(head, path))
    })
  }

  #hostHunksOf(path: string): readonly Hunk[] | undefined {
    const { patch } = this.#change.diffs.get(path) ?? {}
    return patch === undefined ? undefined : readPatch(patch)?.hunks
  }
}

/** Git sees no lines in UTF-16 and none ended by a lone CR, so a comment there would sit on the wrong text. */
function hasGitLines(content: Uint8Array | Error | undefined): boolean {
  return content instanceof Uint8Array && !/\0|\r(?!\n)/.test(Buffer.from(content).toString())
}

/** Maps line numbers in `from` to those of the same lines in `to`, including a line that moved. */
function align(from: readonly string[], to: readonly string[]): Map<number, number> {
  const targets = uniqueLinesOf(to)
  const alignment = new Map<number, number>()
  for (const [text, line] of uniqueLinesOf(from)) {
    const target = targets.get(text)
    if (target !== undefined) alignment.set(line, target)
  }

  let [fromLine, toLine] = [1, 1]
  for (const { added, removed, count } of diffArrays([...from], [...to], { maxEditLength: MOST_EDITS }) ?? []) {
    if (!added && !removed) for (let step = 0; step < count; step++) alignment.set(fromLine + step, toLine + step)
    if (!added) fromLine += count
    if (!removed) toLine += count
  }
  return alignment
}

function uniqueLinesOf(lines: readonly string[]): Map<string, number> {
  const last = new Map(lines.map((text, index) => [text, index + 1]))
  const repeated = new Set(lines.filter((text, index) => last.get(text) !== index + 1))
  return new Map([...last].filter(([text]) => !repeated.has(text)))
}

/** Stands in for a patch that the host did not send. */
function diffOf(before: readonly string[], after: readonly string[]): ShownLines {
  const options = { context: CONTEXT_LINES, maxEditLength: MOST_EDITS }
  const patch = structuredPatch('', '', before.join('\n'), after.join('\n'), '', '', options)
  if (patch) return shownLinesOf(patch.hunks)
  const known = new Set(before)
  const added = after.flatMap((text, index) => (known.has(text) ? [] : [index + 1]))
  return { hunks: added.map((line) => ({ line, endLine: line })), added: new Set(added) }
}
