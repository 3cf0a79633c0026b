import { MODAL } from '../../common/modals.js'
import { skipSpace } from '../../common/search.js'
import { quoted } from '../../common/text.js'
import { placeOf } from '../../markdown/passage.js'
import type { Mistake } from '../../markdown/place.js'
import { isOutput, namesOf } from '../../model/expression.js'
import { nameText } from '../../model/phrasing.js'
import type { Remark, Requirement, Spec, Statement } from '../../model/spec.js'
import type { Language } from '../../syntax/cursor.js'
import type { OutlineEntry, SentenceEntry } from '../../syntax/declared/outline.js'
import { mistakeOf } from '../../syntax/mistakes.js'
import { straysIn, unreadIn, type ProseSpan } from '../../syntax/unread.js'
import type { Parsed } from '../../syntax/sentence.js'
import { readAssertion, readRequirement } from '../statement.js'
import { IdRegister } from './id-register.js'

export type Statements = Pick<Spec, 'assumptions' | 'requirements' | 'guarantees' | 'remarks'> & {
  readonly mistakes: readonly Mistake[]
}

type Placing = Omit<Statement, 'sentence' | 'condition' | 'response'>

/** Parses every sentence. An id from a file other than `home` gets that file's name in front. */
export function statementsOf(entries: readonly OutlineEntry[], language: Language, home: string): Statements {
  const found = { assumption: [] as Statement[], guarantee: [] as Statement[], requirement: [] as Requirement[] }
  const mistakes: Mistake[] = []
  const remarks: Remark[] = []
  const register = new IdRegister(entries, home)
  const allProse: ProseSpan[] = []
  /** The last statement, until something else is read. */
  let latest: Statement | undefined

  /** Returns the offset at which the prose after the statement starts. */
  const read = <Value extends Omit<Statement, keyof Placing>>(
    entry: SentenceEntry,
    parsed: Parsed<Value>,
    list: (Value & Placing)[],
  ): number => {
    const { passage, start, from, id, positional, notes } = entry
    if (!parsed.ok) {
      if (isCommentary(entry, register)) return start
      for (const fault of parsed.faults) mistakes.push(mistakeOf(passage, fault))
      return parsed.end
    }
    const origin = { passage, start, from, end: parsed.end }
    const statement = Object.assign(parsed.value, { id, positional, place: placeOf(passage, origin), notes, origin })
    register.add(entry, statement)
    list.push(statement)
    latest = statement
    return parsed.end
  }
  const readSentence = (entry: SentenceEntry): number => {
    const range = { start: entry.from, end: entry.end }
    return entry.kind === 'requirement'
      ? read(entry, readRequirement(language, entry.passage.text, range), found.requirement)
      : read(entry, readAssertion(language, entry.passage.text, range), found[entry.kind])
  }

  for (const entry of entries) {
    if (entry.kind !== 'prose') latest = undefined
    if (entry.kind === 'declaration') continue
    language.checkpoint()
    const prose = { start: entry.kind === 'prose' ? entry.start : readSentence(entry), end: entry.end }
    for (const remark of unreadIn(entry.passage, prose, language.checkpoint)) remarks.push(remark)
    if (skipSpace(entry.passage.text, prose.start) >= prose.end) continue
    const follows = latest?.place.path === entry.passage.path && entry.passage.line <= latest.place.endLine + 2
    allProse.push({ ...prose, passage: entry.passage, after: follows ? latest : undefined })
    latest = undefined
  }
  const strays = allProse.length === 0 ? [] : straysIn(allProse, Object.values(found).flat())
  return {
    assumptions: found.assumption,
    guarantees: found.guarantee,
    requirements: found.requirement,
    remarks: remarks.concat(strays),
    mistakes: mistakes.concat(register.settle(), found.assumption.flatMap(assumedOutput)),
  }
}

/** Under a heading with an id, a sentence that does not parse is prose once the id has its requirement. */
function isCommentary(entry: SentenceEntry, register: IdRegister): boolean {
  return entry.borrowsId && (register.has(entry) || !MODAL.test(entry.passage.text.slice(entry.from, entry.end)))
}

function assumedOutput(assumption: Statement): Mistake[] {
  const output = namesOf([assumption]).find(isOutput)
  if (!output) return []
  const message =
    `An assumption is about the world, and ${quoted(nameText(output))} is an output, which the system chooses. ` +
    'Write a requirement or a guarantee instead.'
  return [mistakeOf(assumption.origin.passage, { offset: assumption.origin.from, message })]
}
