// Goes through the prose of a file, and reads every sentence that states a requirement.

import { MAX_REQUIREMENTS, Refusal, TOO_MANY_REQUIREMENTS } from '../../common/limits.js'
import { oneLine } from '../../common/text.js'
import { keyOfText } from '../../english/words.js'
import type { Range } from '../../markdown/inline.js'
import { placeOf, positionOf, type Passage } from '../../markdown/passage.js'
import type { Place } from '../../markdown/place.js'
import type { Inference, Layout, Note, Origin, Provenance, Remark, TypedConditions } from '../../model/spec.js'
import type { Language } from '../../syntax/cursor.js'
import { Surroundings, type GivenId } from '../../syntax/ids.js'
import { BAN, OPENS_CONDITION, STRONG_VERB } from '../../syntax/keywords.js'
import { endOfNote, noteOf, opensNote } from '../../syntax/notes.js'
import type { Excerpt } from '../../syntax/plain/excerpt.js'
import {
  isTemplate,
  LONGEST_SENTENCE,
  standsAmongRequirements,
  statesRequirement,
} from '../../syntax/plain/recognition.js'
import { isScenarioTitle, scenariosAt, STEP_KEYWORD, type Scenario } from '../../syntax/plain/scenarios.js'
import { excerptOf, sentencesOf, type SentenceSpan } from '../../syntax/plain/sentences.js'
import { Topics } from '../../syntax/plain/topics.js'
import { retirementIn, type Retirement } from '../../syntax/retirement.js'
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
export interface UnboundRequirement {
  readonly read: Omit<PlainSentence, 'conditions' | 'layout'>
  /** Its own, after those that it borrows. */
  readonly conditions: readonly Condition[]
  readonly id: (GivenId & { readonly isBorrowed: boolean }) | undefined
  readonly place: Place
  readonly sentence: string
  readonly notes: Note[]
  readonly setting: Pick<Inference, 'topic' | 'isTitled' | 'scenario' | 'headings' | 'borrowed' | 'provenance'>
}

/** What a sentence has from its surroundings. */
interface Circumstances {
  readonly id: UnboundRequirement['id']
  /** That of its passage. */
  readonly index: number
  readonly items: readonly Passage[]
  /** What stands before it in its paragraph. */
  readonly previous: UnboundRequirement | 'nothing' | 'prose'
}

/** Every bullet under a lead-in repeats its conditions. */
const LONGEST_LEAD_IN = 200
/** Of the bullets that complete a sentence, or of a scenario's steps. */
const MOST_PARTS = 100

/** `taken` has the ranges of each passage that are declarations, assumptions or guarantees. */
export function readProse(
  passages: readonly Passage[],
  language: Language,
  taken: ReadonlyMap<Passage, readonly Range[]>,
): Pick<ProseReader, 'rules' | 'remarks'> {
  const reader = new ProseReader(passages, language, taken)
  for (let index = 0; index < passages.length;) index = reader.read(index)
  return reader
}

class ProseReader {
  readonly rules: UnboundRequirement[] = []
  readonly remarks: Remark[] = []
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
  readonly #retirementOf: Retirement
  #noteOwner: UnboundRequirement | undefined
  #noScenarioBefore = 0

  constructor(passages: readonly Passage[], language: Language, taken: ReadonlyMap<Passage, readonly Range[]>) {
    this.#passages = passages
    this.#language = language
    this.#taken = taken
    this.#retirementOf = retirementIn(passages)
  }

  /** Reads the passage at `index`, and any that belong to it. Returns the index of the next. */
  read(index: number): number {
    const { checkpoint } = this.#language
    checkpoint()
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
    if (index >= this.#noScenarioBefore && !this.#retirementOf(passage, { start: 0, from: 0, end: 0 })) {
      const { scenarios, next } = scenariosAt(this.#passages, index, this.#title !== undefined, checkpoint)
      for (const scenario of scenarios) this.#addScenario(scenario, given, scenarios.length === 1, index)
      if (scenarios.length > 0) return next
      this.#noScenarioBefore = next
    }
    let from = 0
    if (opensNote(passage)) {
      from = endOfNote(passage.text)
      this.#noteOwner?.notes.push(noteOf(passage, from))
    } else if (
      passage.depth <= (this.#noteOwner?.setting.provenance.origin.passage.depth ?? 0) &&
      passage.kind !== 'cell'
    )
      this.#noteOwner = undefined
    if (this.#taken.has(passage)) this.#noteOwner = undefined
    return this.#readSentences(passage, index, from, given)
  }

  #enterSection(heading: Passage): void {
    const { level = 1 } = heading
    while ((this.#headings.at(-1)?.level ?? 0) >= level) this.#headings.pop()
    this.#headings.push(heading)
    this.#headingTexts = this.#headings.map((open) => oneLine(open.text))
    this.#title = undefined
  }

  #readSentences(passage: Passage, index: number, from: number, given: GivenId | undefined): number {
    const rest = excerptOf(blanked(passage, this.#taken.get(passage)))
    const sentences = sentencesOf(rest, from, this.#language.checkpoint)
    const asksForItems = /(?::|\bshall(?: not)?)\s*$/i.test(passage.text.slice(-12))
    let id = given && { isBorrowed: true, ...given }
    let previous: UnboundRequirement | 'nothing' | 'prose' = 'nothing'
    for (const sentence of sentences) {
      this.#language.checkpoint()
      const { line } = positionOf(passage, sentence.start)
      if (sentence.id !== undefined) id = { id: sentence.id, positional: false, line, isBorrowed: false }
      const isLast = sentence === sentences.at(-1)
      const items = isLast && asksForItems ? this.#itemsUnder(passage, index) : []
      if (sentence.id !== undefined) previous = 'nothing'
      const rule: UnboundRequirement | undefined = this.#ruleOf(passage, sentence, { id, index, items, previous })
      previous = rule ?? 'prose'
      if (rule) this.#add(rule)
      else if (isLast && !STRONG_VERB.test(sentence.words.bare)) this.#enterLeadIn(passage, sentence.words)
      if (rule && isLast) return index + 1 + items.length
    }
    return index + 1
  }

  #ruleOf(passage: Passage, sentence: SentenceSpan, around: Circumstances): UnboundRequirement | undefined {
    const { id, index, items, previous } = around
    const { start, end, words, topic = this.#topic } = sentence
    const hasId = id !== undefined && (!id.isBorrowed || id.positional || passage.kind === 'cell')
    const isSystem = (subject: string): boolean => this.#systems.has(keyOfText(subject))
    const isAmongRequirements = (): boolean =>
      (start === 0 || sentence.id !== undefined) && standsAmongRequirements(this.#passages, index)
    if (!statesRequirement(passage, sentence, { hasId, isSystem, isAmongRequirements })) return undefined
    if (this.#retirementOf(passage, { start, from: words.start, end })) return undefined
    const resolve = (pronoun: string): string | undefined => {
      if (pronoun === '')
        return hasId || (BAN.test(words.bare) && !STRONG_VERB.test(words.bare)) ? THE_SYSTEM : undefined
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
    const lent = continued?.setting.provenance.said ?? leadIns
    const borrowed = [...(continued?.setting.borrowed ?? []), ...lent.map(({ text }) => oneLine(text))]
    const origin = { passage, start, from: words.start, end }
    const place = placeOf(passage, origin)
    const lastItem = items.at(-1)
    const { subject, layout } = split
    const parts = [origin, ...items.map((item) => ({ passage: item, start: 0, from: 0, end: item.text.length }))]
    const [said, file] = [conditionsTyped(words, layout), this.#provenances]
    const provenance = { origin, layout, subject, parts, leadIns, said, follows: follows?.setting.provenance, file }
    const isTitled = sentence.id !== undefined && sentence.topic !== undefined
    return {
      read: split,
      id,
      conditions: [...inherited, ...split.conditions],
      place: lastItem ? { ...place, endLine: lastItem.line + lastItem.starts.length - 1 } : place,
      sentence: oneLine(`${passage.text.slice(words.start, end)} ${items.map(({ text }) => text.trim()).join('; ')}`),
      notes: [],
      setting: { topic, isTitled, headings: this.#headingTexts, borrowed, provenance },
    }
  }

  /** Keeps the conditions of a line such as `While offline:`, for the bullets under it. */
  #enterLeadIn({ text, depth, kind }: Passage, words: Excerpt): void {
    if (kind !== 'text' || words.text.length > LONGEST_LEAD_IN) return
    if (!OPENS_CONDITION.test(words.bare) || text.trimEnd().endsWith('.')) return
    const conditions = words.slice(0, words.bare.replace(/\sthen$/i, '').length)
    this.#leadIns.push({ depth, conditions: readConditions(this.#language, conditions), words: conditions })
  }

  /** The bullets that complete a sentence, up to the first that is a requirement itself. */
  #itemsUnder({ depth }: Passage, index: number): Passage[] {
    const items: Passage[] = []
    for (let item; items.length < MOST_PARTS && (item = this.#passages[index + 1 + items.length]); items.push(item)) {
      if (item.depth <= depth || item.kind !== 'text' || opensNote(item)) break
      if (STRONG_VERB.test(item.text) || item.text.length > LONGEST_SENTENCE) break
    }
    return items
  }

  #addScenario(scenario: Scenario, given: GivenId | undefined, isAlone: boolean, index: number): void {
    const steps = [...scenario.conditions, ...scenario.outcomes]
    const [first] = scenario.conditions
    const last = steps.at(-1) ?? first
    const originOf = ({ passage, words }: typeof first): Origin => ({
      passage,
      start: words.start,
      from: words.start,
      end: words.end,
    })
    const isBlank = steps.every(({ words }) => words.after(STEP_KEYWORD)?.text === '')
    if (isBlank || steps.some(({ words }) => isTemplate(words))) return
    const opening = placeOf(first.passage, first.words)
    const isTooLong = steps.length > MOST_PARTS || steps.some(({ words }) => words.text.length > LONGEST_SENTENCE)
    const split = isTooLong ? undefined : readScenario(this.#language, scenario)
    if (!split || split.demands.length === 0) {
      this.remarks.push({ kind: 'unread', place: opening, sentence: first.words.toString() })
      return
    }
    const place = { ...opening, endLine: placeOf(last.passage, last.words).endLine }
    const isWhole = isAlone && this.#title !== undefined && this.#title === this.#passages[index - 1]
    const origin = originOf(first)
    const layout = { clauses: [], hasThen: true, subject: origin.start, verb: origin.start }
    const said = scenario.conditions.map(({ words }) => words.after(STEP_KEYWORD) ?? words)
    const [{ subject, conditions }, parts, file] = [split, steps.map(originOf), this.#provenances]
    const provenance = { origin, layout, subject, parts, leadIns: [], said, follows: undefined, file }
    const line = (isWhole ? this.#title : this.#passages[index])?.line ?? place.line
    const setting = {
      isTitled: false,
      scenario: { line, isWhole },
      headings: this.#headingTexts,
      borrowed: [],
      provenance,
    }
    const sentence = steps.map(({ words }) => words.toString()).join(' ')
    const id = given && { ...given, isBorrowed: true }
    this.#add({ read: split, id, conditions, place, sentence, notes: [], setting })
  }

  #add(rule: UnboundRequirement): void {
    if (this.rules.length === MAX_REQUIREMENTS) throw new Refusal(TOO_MANY_REQUIREMENTS, rule.place.line)
    this.rules.push(rule)
    this.#provenances.push(rule.setting.provenance)
    this.#systems.add(keyOfText(rule.read.subject))
    this.#pronouns.mention(rule.read.subject)
    this.#noteOwner = rule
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
