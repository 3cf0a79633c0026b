// Goes through the prose of a file, and reads every sentence that states a requirement.

import { MAX_REQUIREMENTS, Refusal, TOO_MANY_REQUIREMENTS } from '../../common/limits.js'
import { oneLine } from '../../common/text.js'
import type { Range } from '../../markdown/inline.js'
import { placeOf, positionOf, type Passage } from '../../markdown/passage.js'
import type { Place } from '../../markdown/place.js'
import type { Inference, Layout, Note, Origin, Provenance, Remark, TypedConditions } from '../../model/spec.js'
import type { Language } from '../../syntax/cursor.js'
import { seriesOf, Surroundings, type GivenId } from '../../syntax/ids.js'
import { OPENS_CONDITION, STRONG_VERB } from '../../syntax/keywords.js'
import { endOfNote, noteOf, opensNote } from '../../syntax/notes.js'
import type { Excerpt } from '../../syntax/plain/excerpt.js'
import {
  deservesRemark,
  isTemplate,
  lacksOnlyItsVerb,
  LONGEST_SENTENCE,
  RETIRED_SECTION,
  statesRequirement,
} from '../../syntax/plain/recognition.js'
import { isScenarioTitle, scenariosAt, STEP_KEYWORD, type Scenario } from '../../syntax/plain/scenarios.js'
import { excerptOf, sentencesOf, type SentenceSpan } from '../../syntax/plain/sentences.js'
import { Topics } from '../../syntax/plain/topics.js'
import { unread } from '../../syntax/unread.js'
import { keyOfText } from '../../english/words.js'
import { Pronouns } from './pronouns.js'
import {
  readConditions,
  readScenario,
  readSentence,
  THE_SYSTEM,
  type Condition,
  type PlainSentence,
} from './reading.js'

/** A requirement whose facts are not names yet. */
export interface Draft
  extends PlainSentence, Pick<Inference, 'topic' | 'isTitled' | 'scenario' | 'headings' | 'borrowed' | 'provenance'> {
  readonly id: (GivenId & { readonly isBorrowed: boolean }) | undefined
  readonly origin: Origin
  readonly place: Place
  readonly sentence: string
  readonly notes: Note[]
}

/** What a sentence has from its surroundings. */
interface Circumstances {
  readonly id: Draft['id']
  readonly items: readonly Passage[]
  /** What stands before it in its paragraph. */
  readonly previous: Draft | 'nothing' | 'prose'
}

/** Every bullet under a lead-in repeats its conditions. */
const LONGEST_LEAD_IN = 200
/** Of the bullets that complete a sentence, or of a scenario's steps. */
const MOST_PARTS = 100

/** `taken` has the ranges of each passage that are declarations, assumptions or guarantees. */
export function draftsOf(
  passages: readonly Passage[],
  language: Language,
  taken: ReadonlyMap<Passage, readonly Range[]>,
): Pick<DraftReader, 'drafts' | 'remarks'> {
  const reader = new DraftReader(passages, language, taken)
  for (let index = 0; index < passages.length;) index = reader.read(index)
  const series = new Set(reader.drafts.flatMap(({ id }) => (id ? seriesOf(id.id) : [])))
  return {
    drafts: reader.drafts,
    remarks: [
      ...reader.remarks,
      ...reader.verbless.filter(({ id }) => series.has(seriesOf(id))).map(({ remark }) => remark),
    ],
  }
}

class DraftReader {
  readonly drafts: Draft[] = []
  readonly remarks: Remark[] = []
  /** Sentences that have an id and no `shall`. */
  readonly verbless: { readonly id: string; readonly remark: Remark }[] = []
  readonly #passages: readonly Passage[]
  readonly #language: Language
  readonly #taken: ReadonlyMap<Passage, readonly Range[]>
  readonly #provenances: Provenance[] = []
  readonly #headings: Passage[] = []
  #headingTexts: readonly string[] = []
  readonly #surroundings = new Surroundings()
  /** Lines such as `While offline:`, whose conditions go for the bullets under them. Outermost first. */
  readonly #leadIns: { readonly depth: number; readonly conditions: readonly Condition[]; readonly words: Excerpt }[] =
    []
  readonly #systems = new Set([keyOfText(THE_SYSTEM)])
  readonly #pronouns = new Pronouns()
  readonly #topics = new Topics()
  #topic: string | undefined
  #title: Passage | undefined
  /** The level of the heading, if we are in a list of requirements that no longer hold. */
  #removedLevel: number | undefined
  #noteOwner: Draft | undefined
  #noScenarioBefore = 0

  constructor(passages: readonly Passage[], language: Language, taken: ReadonlyMap<Passage, readonly Range[]>) {
    this.#passages = passages
    this.#language = language
    this.#taken = taken
  }

  /** Reads the passage at `index`, and any that belong to it. Returns the index of the next. */
  read(index: number): number {
    this.#language.checkpoint()
    const passage = this.#passages[index]
    if (!passage) return index + 1
    const given = this.#surroundings.enter(passage)
    this.#topic = this.#topics.enter(passage)
    while ((this.#leadIns.at(-1)?.depth ?? -1) >= passage.depth) this.#leadIns.pop()
    if (passage.kind === 'heading') this.#enterSection(passage)
    if (isScenarioTitle(passage)) {
      this.#title = passage
      return index + 1
    }
    if (this.#removedLevel === undefined && index >= this.#noScenarioBefore) {
      const { scenarios, next } = scenariosAt(
        this.#passages,
        index,
        this.#title !== undefined,
        this.#language.checkpoint,
      )
      for (const scenario of scenarios) this.#addScenario(scenario, given, scenarios.length === 1, index)
      if (scenarios.length > 0) return next
      this.#noScenarioBefore = next
    }
    let from = 0
    if (opensNote(passage)) {
      from = endOfNote(passage.text)
      this.#noteOwner?.notes.push(noteOf(passage, from))
    } else if (passage.depth <= (this.#noteOwner?.origin.passage.depth ?? 0) && passage.kind !== 'cell')
      this.#noteOwner = undefined
    if (this.#taken.has(passage)) this.#noteOwner = undefined
    return this.#readSentences(passage, index, from, given)
  }

  #enterSection(heading: Passage): void {
    const { text, level = 1 } = heading
    while ((this.#headings.at(-1)?.level ?? 0) >= level) this.#headings.pop()
    this.#headings.push(heading)
    this.#headingTexts = this.#headings.map((open) => oneLine(open.text))
    this.#title = undefined
    if (level <= (this.#removedLevel ?? 0)) this.#removedLevel = undefined
    if (RETIRED_SECTION.test(text)) this.#removedLevel = level
  }

  #readSentences(passage: Passage, index: number, from: number, given: GivenId | undefined): number {
    const sentences = sentencesOf(
      excerptOf(blanked(passage, this.#taken.get(passage))),
      from,
      this.#language.checkpoint,
    )
    const asksForItems = /(?::|\bshall(?: not)?)\s*$/i.test(passage.text.slice(-12))
    let id = given && { ...given, isBorrowed: true }
    let previous: Draft | 'nothing' | 'prose' = 'nothing'
    for (const sentence of sentences) {
      this.#language.checkpoint()
      const { line } = positionOf(passage, sentence.start)
      if (sentence.id !== undefined) id = { id: sentence.id, positional: false, line, isBorrowed: false }
      const isLast = sentence === sentences.at(-1)
      const items = isLast && asksForItems ? this.#itemsUnder(passage, index) : []
      const draft: Draft | undefined = this.#draftOf(passage, sentence, {
        id,
        items,
        previous: sentence.id === undefined ? previous : 'nothing',
      })
      previous = draft ?? 'prose'
      if (draft) this.#add(draft)
      else if (deservesRemark(passage, sentence)) this.remarks.push(unread(passage, sentence))
      else if (isLast && this.#takesLeadIn(passage, index, sentence.words)) continue
      else if (
        id &&
        (sentence.id !== undefined || (id.positional && sentences.length === 1)) &&
        this.#removedLevel === undefined &&
        lacksOnlyItsVerb(sentence)
      )
        this.verbless.push({ id: id.id, remark: unread(passage, sentence) })
      if (draft && isLast) return index + 1 + items.length
    }
    return index + 1
  }

  #draftOf(passage: Passage, sentence: SentenceSpan, { id, items, previous }: Circumstances): Draft | undefined {
    const { start, end, words, topic = this.#topic } = sentence
    const hasId = id !== undefined && (!id.isBorrowed || id.positional || passage.kind === 'cell')
    if (
      this.#removedLevel !== undefined ||
      !statesRequirement(passage, sentence, hasId, (subject) => this.#systems.has(keyOfText(subject)))
    )
      return undefined
    const resolve = (pronoun: string): string | undefined => {
      if (pronoun === '') return hasId ? THE_SYSTEM : undefined
      return this.#pronouns.resolve(words, typeof previous === 'string' ? previous : 'requirement')
    }
    const split = readSentence(this.#language, words, { resolve, items: items.map((item) => excerptOf(item).slice(0)) })
    if (!split) return undefined
    // `When …, the door shall open. It shall not lock.` goes on about the same occasion.
    const follows =
      typeof previous !== 'string' && split.proviso === '' && /^it\s/i.test(words.bare) ? previous : undefined
    const continued = split.conditions.length === 0 ? follows : undefined
    const leadIns = this.#leadIns.map((leadIn) => leadIn.words)
    const inherited = continued?.conditions ?? this.#leadIns.flatMap(({ conditions }) => conditions)
    const borrowed = [
      ...(continued?.borrowed ?? []),
      ...(continued?.provenance.said ?? leadIns).map(({ text }) => oneLine(text)),
    ]
    const origin = { passage, start, from: words.start, end }
    const place = placeOf(passage, origin)
    const lastItem = items.at(-1)
    const { subject, demands, proviso, layout } = split
    return {
      subject,
      demands,
      proviso,
      layout,
      id,
      origin,
      conditions: [...inherited, ...split.conditions],
      borrowed,
      provenance: {
        origin,
        layout,
        subject,
        parts: [origin, ...items.map((item) => ({ passage: item, start: 0, from: 0, end: item.text.length }))],
        leadIns,
        said: conditionsTyped(words, layout),
        follows: follows?.provenance,
        file: this.#provenances,
      },
      headings: this.#headingTexts,
      place: lastItem ? { ...place, endLine: lastItem.line + lastItem.starts.length - 1 } : place,
      sentence: oneLine(`${passage.text.slice(words.start, end)} ${items.map(({ text }) => text.trim()).join('; ')}`),
      topic,
      isTitled: sentence.id !== undefined && sentence.topic !== undefined,
      notes: [],
    }
  }

  /** Keeps the conditions of a line such as `While offline:`, and says whether any bullet is there to take them. */
  #takesLeadIn({ text, depth, kind }: Passage, index: number, words: Excerpt): boolean {
    if (
      kind !== 'text' ||
      words.text.length > LONGEST_LEAD_IN ||
      !OPENS_CONDITION.test(words.bare) ||
      text.trimEnd().endsWith('.')
    )
      return false
    const conditions = words.slice(0, words.bare.replace(/\sthen$/i, '').length)
    this.#leadIns.push({ depth, conditions: readConditions(this.#language, conditions), words: conditions })
    return (this.#passages[index + 1]?.depth ?? 0) > depth
  }

  /** The bullets that complete a sentence, up to the first that is a requirement itself. */
  #itemsUnder({ depth }: Passage, index: number): Passage[] {
    const items: Passage[] = []
    for (let item; items.length < MOST_PARTS && (item = this.#passages[index + 1 + items.length]); items.push(item)) {
      if (
        item.depth <= depth ||
        item.kind !== 'text' ||
        opensNote(item) ||
        STRONG_VERB.test(item.text) ||
        item.text.length > LONGEST_SENTENCE
      )
        break
    }
    return items
  }

  #addScenario(scenario: Scenario, given: GivenId | undefined, isAlone: boolean, index: number): void {
    const steps = [...scenario.conditions, ...scenario.outcomes]
    const [first] = scenario.conditions
    const last = steps.at(-1) ?? first
    const originOf = ({ passage, words: { start, end } }: typeof first): Origin => ({
      passage,
      start,
      from: start,
      end,
    })
    if (
      steps.some(({ words }) => isTemplate(words)) ||
      steps.every(({ words }) => words.after(STEP_KEYWORD)?.text === '')
    )
      return
    const isTooLong = steps.length > MOST_PARTS || steps.some(({ words }) => words.text.length > LONGEST_SENTENCE)
    const split = isTooLong ? undefined : readScenario(this.#language, scenario)
    if (!split || split.demands.length === 0) {
      this.remarks.push(unread(first.passage, first.words))
      return
    }
    const place = { ...placeOf(first.passage, first.words), endLine: placeOf(last.passage, last.words).endLine }
    const isWhole = isAlone && this.#title !== undefined && this.#title === this.#passages[index - 1]
    const origin = originOf(first)
    const layout = { clauses: [], hasThen: true, subject: origin.start, verb: origin.start }
    this.#add({
      ...split,
      borrowed: [],
      isTitled: false,
      provenance: {
        origin,
        layout,
        subject: split.subject,
        parts: steps.map(originOf),
        leadIns: [],
        said: scenario.conditions.map(({ words }) => words.after(STEP_KEYWORD) ?? words),
        follows: undefined,
        file: this.#provenances,
      },
      headings: this.#headingTexts,
      id: given && { ...given, isBorrowed: true },
      origin,
      place,
      sentence: steps.map(({ words }) => words.toString()).join(' '),
      layout,
      scenario: {
        line: isWhole && this.#title ? this.#title.line : (this.#passages[index]?.line ?? place.line),
        isWhole,
      },
      notes: [],
    })
  }

  #add(draft: Draft): void {
    if (this.drafts.length === MAX_REQUIREMENTS) throw new Refusal(TOO_MANY_REQUIREMENTS, draft.place.line)
    this.drafts.push(draft)
    this.#provenances.push(draft.provenance)
    this.#systems.add(keyOfText(draft.subject))
    this.#pronouns.mention(draft.subject)
    this.#noteOwner = draft
  }
}

function blanked(passage: Passage, ranges: readonly Range[] = []): Passage {
  let { text } = passage
  for (const { start, end } of ranges)
    text = text.slice(0, start) + text.slice(start, end).replace(/[^\n]/g, ' ') + text.slice(end)
  return ranges.length > 0 ? { ...passage, text } : passage
}

/** The conditions in front of the subject, and those after the verb. */
function conditionsTyped(sentence: Excerpt, { clauses, verb }: Layout): TypedConditions[] {
  const between = (from: number, to = from): Excerpt => sentence.slice(from - sentence.start, to - sentence.start)
  const [leading, trailing] = [clauses.findLast(({ start }) => start < verb), clauses.find(({ start }) => start > verb)]
  const said: TypedConditions[] = leading ? [between(sentence.start, leading.end)] : []
  if (!trailing) return said
  const [, after = '', keyword = ''] =
    /^[\w'’]+[\s,]*([^]*?)\s*(\w+\s+)$/.exec(sentence.source.slice(verb, trailing.start)) ?? []
  const { text, bare } = between(trailing.start - keyword.length, clauses.at(-1)?.end)
  return [...said, { text, bare, between: after }]
}
