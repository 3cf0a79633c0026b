import { remembered } from '../../common/collections.js'
import { MODAL } from '../../common/modals.js'
import { oneLine, quoted } from '../../common/text.js'
import { placeOf } from '../../markdown/passage.js'
import type { Mistake } from '../../markdown/place.js'
import { isOutput, namesOf } from '../../model/expression.js'
import { nameText } from '../../model/phrasing.js'
import type { Origin, Remark, Requirement, Spec, Statement } from '../../model/spec.js'
import type { Language } from '../../syntax/cursor.js'
import type { OutlineEntry, PassageSpan, SentenceEntry } from '../../syntax/declared/outline.js'
import { mistakeOf } from '../../syntax/mistakes.js'
import type { Parsed } from '../../syntax/sentence.js'
import { readAssertion, readLeadIn, readRequirement, withoutSuggestions, type LeadIn } from '../statement.js'
import { IdRegister } from './id-register.js'

export type Statements = Pick<Spec, 'assumptions' | 'requirements' | 'guarantees' | 'remarks'> & {
  readonly mistakes: readonly Mistake[]
  /** The text of the sentences that have those mistakes. */
  readonly failed: readonly (Origin & Pick<SentenceEntry, 'id' | 'kind'>)[]
}

type Placing = Omit<Statement, 'sentence' | 'condition' | 'response'>

/** Parses every sentence. An id from a file other than `home` gets that file's name in front. */
export function statementsOf(entries: readonly OutlineEntry[], language: Language, home: string): Statements {
  const found = { assumption: [] as Statement[], guarantee: [] as Statement[], requirement: [] as Requirement[] }
  const mistakes: Mistake[] = []
  const failed: Statements['failed'][number][] = []
  const register = new IdRegister(entries, home)
  const leadIns = new Map<PassageSpan, LeadIn | undefined>()
  const quiet = withoutSuggestions(language)

  const add = <Value extends Omit<Statement, keyof Placing>>(
    entry: SentenceEntry,
    parsed: Parsed<Value>,
    list: (Value & Placing)[],
  ): void => {
    const { passage, start, from, id, positional, notes } = entry
    const origin = { passage, start, from, end: parsed.end }
    if (parsed.ok) {
      const statement = Object.assign(parsed.value, { id, positional, place: placeOf(passage, origin), notes, origin })
      register.add(entry, statement)
      list.push(statement)
    } else if (!isCommentary(entry, register)) {
      for (const fault of parsed.faults) mistakes.push(mistakeOf(passage, fault))
      failed.push({ ...origin, id, kind: entry.kind })
    }
  }

  for (const entry of entries) {
    if (entry.kind === 'declaration') continue
    language.checkpoint()
    const [{ text }, range] = [entry.passage, { start: entry.from, end: entry.end }]
    const tongue = entry.isTentative ? quiet : language
    if (entry.kind !== 'requirement') add(entry, readAssertion(tongue, text, range), found[entry.kind])
    else {
      const above = entry.leadIns.flatMap(
        (it) => remembered(leadIns, it, () => readLeadIn(quiet, it.passage.text, it)) ?? [],
      )
      add(entry, readRequirement(tongue, text, range, above), found.requirement)
    }
  }
  const remarks = [...leadIns].flatMap(([span, leadIn]): Remark[] => {
    const sentence = oneLine(span.passage.text.slice(span.start))
    const cause = 'Its words are not all declared, so the rules under it were read without it.'
    // `For example:` and `In short:` are no conditions, unless someone has declared them.
    return leadIn || /^(?:for|in(?! case| the event)|on|at|with)\s/i.test(sentence)
      ? []
      : [{ kind: 'unread', place: placeOf(span.passage, span), sentence, cause }]
  })
  return {
    assumptions: found.assumption,
    guarantees: found.guarantee,
    requirements: found.requirement,
    remarks,
    failed,
    mistakes: mistakes.concat(register.settle(), found.assumption.flatMap(assumedOutput)),
  }
}

/** Under a heading with an id, a sentence that does not parse is prose once the id has its requirement. */
function isCommentary(entry: SentenceEntry, register: IdRegister): boolean {
  const { passage, start, from, end } = entry
  if (entry.isTentative || !entry.borrowsId) return entry.isTentative
  const followsSemicolon = /;\s*$/.test(passage.text.slice(Math.max(0, start - 9), start))
  return !followsSemicolon && (register.has(entry) || !MODAL.test(passage.text.slice(from, end)))
}

function assumedOutput(assumption: Statement): Mistake[] {
  const output = namesOf([assumption]).find(isOutput)
  if (!output) return []
  const message =
    `An assumption is about the world, and ${quoted(nameText(output))} is an output, which the system chooses. ` +
    'Write a requirement or a guarantee instead.'
  return [mistakeOf(assumption.origin.passage, { offset: assumption.origin.from, message })]
}
