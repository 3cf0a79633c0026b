import { posix } from 'node:path'
import { isOutput, namesOf } from '../expression.js'
import { phraseSuggester } from '../grammar/closest.js'
import type { Language } from '../grammar/cursor.js'
import { parseClaim, parseRequirement } from '../grammar/sentence.js'
import type { Vocabulary } from '../grammar/vocabulary.js'
import { letterOf } from '../ids.js'
import { placeOf } from '../markdown/passage.js'
import { mistakeOf } from '../mistakes.js'
import { nameText } from '../phrasing.js'
import { unreadIn } from '../prose.js'
import type { Mistake, Remark, Requirement, Spec, Statement } from '../spec.js'
import { MODAL, quoted } from '../words.js'
import type { Entry, SentenceEntry } from './outline.js'

export type Statements = Pick<Spec, 'assumptions' | 'requirements' | 'guarantees' | 'remarks'> & {
  readonly mistakes: readonly Mistake[]
}

export function languageOf(vocabulary: Vocabulary, checkpoint = (): void => undefined): Language {
  return { vocabulary, suggest: phraseSuggester(vocabulary.declarations), checkpoint }
}

/** Parses every sentence. An id from a file other than `home` gets that file's name in front. */
export function statementsOf(entries: readonly Entry[], language: Language, home: string): Statements {
  const mistakes: Mistake[] = []
  const remarks: Remark[] = []
  const read: { entry: SentenceEntry; statement: { id: string } & (Statement | Requirement) }[] = []
  const idsInUse = new Set(entries.flatMap((entry) => ('id' in entry && !entry.borrowsId ? keyOf(entry) : [])))

  for (const entry of entries) {
    if (entry.kind === 'declaration') continue
    language.checkpoint()
    const { passage } = entry
    let proseStart = entry.start
    if (entry.kind !== 'prose') {
      const { start, from, id, positional, notes } = entry
      const parse = entry.kind === 'requirement' ? parseRequirement : parseClaim
      const parsed = parse(language, passage.text, { start: from, end: entry.end })
      const { end } = parsed
      if (parsed.ok) {
        const origin = { passage, start, from, end }
        read.push({
          entry,
          statement: { id, positional, place: placeOf(passage, origin), notes, origin, ...parsed.value },
        })
        idsInUse.add(keyOf(entry))
        proseStart = end
      } else if (!isCommentary(entry, idsInUse)) {
        for (const fault of parsed.faults) mistakes.push(mistakeOf(passage, fault))
        proseStart = end
      }
    }
    for (const remark of unreadIn(passage, { start: proseStart, end: entry.end })) remarks.push(remark)
  }

  const sharers = new Map<string, typeof read>()
  for (const item of read) {
    const list = sharers.get(keyOf(item.entry))
    if (list) list.push(item)
    else sharers.set(keyOf(item.entry), [item])
  }
  const prefixes = prefixesOf(new Set(entries.map(({ passage }) => passage.path)), home)
  for (const list of sharers.values()) {
    const [first, ...repeats] = list.filter(({ entry }) => !entry.borrowsId)
    for (const { entry } of repeats) {
      const message = `The id ${entry.id} is taken, on line ${first?.statement.place.line ?? 1}. Give each statement its own.`
      mistakes.push(mistakeOf(entry.passage, { offset: entry.start, message }))
    }
    list.forEach(({ entry, statement }, index) => {
      const letter = list.length > 1 && entry.borrowsId ? letterOf(index) : ''
      statement.id = (prefixes.get(entry.passage.path) ?? '') + entry.id + letter
    })
  }

  const ofKind = (kind: SentenceEntry['kind']): Statement[] =>
    read.filter(({ entry }) => entry.kind === kind).map(({ statement }) => statement)
  const assumptions = ofKind('assumption')
  return {
    assumptions,
    guarantees: ofKind('guarantee'),
    requirements: ofKind('requirement').filter((statement): statement is Requirement => 'clauses' in statement),
    remarks,
    mistakes: [...mistakes, ...assumptions.flatMap(assumedOutput)],
  }
}

function keyOf({ passage, id }: SentenceEntry): string {
  return `${passage.path}#${id}`
}

/** Under a heading with an id, a sentence that does not parse is prose once the id has its requirement. */
function isCommentary(entry: SentenceEntry, idsInUse: ReadonlySet<string>): boolean {
  if (!entry.borrowsId) return false
  return idsInUse.has(keyOf(entry)) || !MODAL.test(entry.passage.text.slice(entry.from, entry.end))
}

/** A file goes by its name alone, unless another file has the same name. */
export function prefixesOf(paths: ReadonlySet<string>, home?: string): Map<string, string> {
  const uses = new Map<string, number>()
  for (const path of paths) uses.set(posix.basename(path), (uses.get(posix.basename(path)) ?? 0) + 1)
  const shortest = (path: string): string => (uses.get(posix.basename(path)) === 1 ? posix.basename(path) : path)
  return new Map([...paths].map((path) => [path, path === home ? '' : `${shortest(path)}#`]))
}

function assumedOutput(assumption: Statement): Mistake[] {
  const output = namesOf([assumption]).find(isOutput)
  if (!output) return []
  const message =
    `An assumption is about the world, and ${quoted(nameText(output))} is an output, which the system chooses. ` +
    'Write a requirement or a guarantee instead.'
  return [mistakeOf(assumption.origin.passage, { offset: assumption.origin.from, message })]
}
