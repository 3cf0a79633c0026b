// Goes through a file that declares nothing, and splits every sentence that states a requirement.

import { Surroundings, type GivenId } from '../ids.js'
import { MAX_REQUIREMENTS, Refusal, TOO_MANY_REQUIREMENTS } from '../limits.js'
import { placeOf, positionOf, type Passage } from '../markdown/passage.js'
import { endOfNote, noteOf, opensNote } from '../notes.js'
import { unread } from '../prose.js'
import type { Inference, Note, Origin, Place, Remark } from '../spec.js'
import { oneLine } from '../words.js'
import { clausesOf, OPENS_CONDITION, type PlainClause } from './conditions.js'
import { fold } from './folding.js'
import { piecesOf, wordsOf, type Piece } from './pieces.js'
import { isScenarioTitle, scenariosAt, splitScenario, type Scenario } from './scenarios.js'
import { splitSentence, STRONG_VERB, WEAK_VERB, type PlainSentence } from './sentence.js'
import type { Words } from './words.js'

/** A requirement whose facts are not names yet. */
export interface Draft extends PlainSentence, Pick<Inference, 'topic' | 'scenario'> {
  readonly id: (GivenId & { readonly isBorrowed: boolean }) | undefined
  readonly origin: Origin
  readonly place: Place
  readonly sentence: string
  readonly notes: Note[]
}

/** Longer text is no sentence, and splitting it would take more than linear time. */
const LONGEST_SENTENCE = 3000
const USER_STORY = /^(?:user\s+story\W+)?as\s+an?\s[^]*\bI\s+(?:want|need|would)\b/i
const PRIORITY = /^(?:[^:]{0,30}:)?\W*(?:must|shall)(?:[ -]have)?\W*$/i
const THE_SYSTEM = 'the system'

export function survey(passages: readonly Passage[], checkpoint: () => void): Pick<Survey, 'drafts' | 'remarks'> {
  const result = new Survey(passages, checkpoint)
  for (let index = 0; index < passages.length;) index = result.read(index)
  return result
}

class Survey {
  readonly drafts: Draft[] = []
  readonly remarks: Remark[] = []
  readonly #passages: readonly Passage[]
  readonly #checkpoint: () => void
  readonly #surroundings = new Surroundings()
  /** Lines such as `While offline:`, whose conditions go for the bullets under them. Outermost first. */
  readonly #leadIns: { readonly depth: number; readonly clauses: readonly PlainClause[] }[] = []
  readonly #systems = new Set([fold(THE_SYSTEM)])
  /** What `it` stood for, by the sentence that said so. Saying the same again, or the opposite, means the same system. */
  readonly #pronouns = new Map<string, string>()
  #title: Passage | undefined
  /** The level of the heading, if we are in OpenSpec's list of requirements that no longer hold. */
  #removedLevel: number | undefined
  #noteOwner: Draft | undefined
  #noScenarioBefore = 0

  constructor(passages: readonly Passage[], checkpoint: () => void) {
    this.#passages = passages
    this.#checkpoint = checkpoint
  }

  /** Reads the passage at `index`, and any that belong to it. Returns the index of the next. */
  read(index: number): number {
    this.#checkpoint()
    const passage = this.#passages[index]
    if (!passage) return index + 1
    const given = this.#surroundings.enter(passage)
    while ((this.#leadIns.at(-1)?.depth ?? -1) >= passage.depth) this.#leadIns.pop()
    if (passage.kind === 'heading') this.#enterSection(passage)
    if (isScenarioTitle(passage) && !passage.text.includes('\n')) {
      this.#title = passage
      return index + 1
    }
    if (this.#removedLevel === undefined && index >= this.#noScenarioBefore) {
      const { scenarios, next } = scenariosAt(this.#passages, index, this.#title !== undefined)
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
    return this.#readSentences(passage, index, from, given)
  }

  #enterSection({ text, level = 1 }: Passage): void {
    this.#title = undefined
    if (level <= (this.#removedLevel ?? 0)) this.#removedLevel = undefined
    if (/^REMOVED Requirements/i.test(text)) this.#removedLevel = level
  }

  #readSentences(passage: Passage, index: number, from: number, given: GivenId | undefined): number {
    const pieces = piecesOf(wordsOf(passage), from, this.#checkpoint)
    let id = given && { ...given, isBorrowed: true }
    let followsProse = false
    let next = index + 1
    for (const piece of pieces) {
      const { start, end, words } = piece
      if (piece.id !== undefined)
        id = { id: piece.id, positional: false, line: positionOf(passage, start).line, isBorrowed: false }
      const isLast = piece === pieces.at(-1)
      const items =
        isLast && /(?::|\bshall(?: not)?)\s*$/i.test(passage.text.slice(-12)) ? this.#itemsUnder(passage, index) : []
      const hasId = id !== undefined && (!id.isBorrowed || id.positional || passage.kind === 'cell')
      const resolve = (pronoun: string): string | undefined => this.#resolve(pronoun, words, { hasId, followsProse })
      const split = this.#states(passage, piece, hasId)
        ? splitSentence(words, { resolve, items: items.map((item) => wordsOf(item).slice(0)) })
        : undefined
      followsProse = !split
      if (split) {
        const origin = { passage, start, from: words.start, end }
        const lastItem = items.at(-1)
        const place = {
          ...placeOf(passage, origin),
          ...(lastItem && { endLine: lastItem.line + lastItem.starts.length - 1 }),
        }
        const sentence = oneLine(
          `${passage.text.slice(words.start, end)} ${items.map(({ text }) => text.trim()).join('; ')}`,
        )
        const clauses = [...this.#leadIns.flatMap((leadIn) => leadIn.clauses), ...split.clauses]
        this.#add({
          ...split,
          clauses,
          id,
          origin,
          place,
          sentence,
          topic: piece.topic && fold(piece.topic),
          notes: [],
        })
        next += items.length
      } else if (STRONG_VERB.test(words.bare)) {
        if (passage.kind !== 'heading' && !PRIORITY.test(words.bare)) this.remarks.push(unread(passage, piece))
      } else if (
        isLast &&
        words.text.length <= LONGEST_SENTENCE &&
        OPENS_CONDITION.test(words.bare) &&
        !passage.text.trimEnd().endsWith('.')
      ) {
        this.#leadIns.push({
          depth: passage.depth,
          clauses: clausesOf(words.slice(0, words.bare.replace(/\sthen$/i, '').length)),
        })
      }
    }
    return next
  }

  /** Whether the sentence is meant as a requirement. `shall` is enough, and a weaker verb needs more to go on. */
  #states({ kind, marker = '', text }: Passage, { words, id, end }: Piece, hasId: boolean): boolean {
    const { bare } = words
    if (this.#removedLevel !== undefined || bare.length > LONGEST_SENTENCE) return false
    if (USER_STORY.test(bare) || PRIORITY.test(bare) || text.charAt(end - 1) === '?' || bare.startsWith('~~'))
      return false
    const isEars = /^(?:when|while|if|where)\s/i.test(bare)
    if (marker.includes('[') || kind === 'heading')
      return /\bshall\b/i.test(bare) || ((id !== undefined || isEars) && STRONG_VERB.test(bare))
    if (STRONG_VERB.test(bare)) return true
    const weak = WEAK_VERB.exec(bare)
    return (
      weak !== null &&
      (hasId || isEars || /^[A-Z]+$/.test(weak[0]) || this.#systems.has(fold(bare.slice(0, weak.index))))
    )
  }

  #resolve(
    pronoun: string,
    words: Words,
    { hasId, followsProse }: { hasId: boolean; followsProse: boolean },
  ): string | undefined {
    if (pronoun === '') return hasId ? THE_SYSTEM : undefined
    const isConditional = OPENS_CONDITION.test(words.bare)
    // After prose, `it` is whatever the prose was about, which is no system that we know.
    if (followsProse && !isConditional) return `${pronoun} (sentence ${this.drafts.length + 1})`
    const last = this.drafts.at(-1)?.subject ?? THE_SYSTEM
    if (!isConditional) return last
    const key = fold(words.text.replace(/\b(?:not|never)\b/gi, ''))
    if (!this.#pronouns.has(key)) this.#pronouns.set(key, last)
    return this.#pronouns.get(key)
  }

  /** The bullets that complete a sentence, up to the first that is a requirement itself. */
  #itemsUnder({ depth }: Passage, index: number): Passage[] {
    const items: Passage[] = []
    for (let item; (item = this.#passages[index + 1 + items.length]); items.push(item)) {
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
    const [lastCondition = first, last = first] = [scenario.conditions.at(-1), steps.at(-1)]
    const originOf = ({ passage, words: { start, end } }: typeof first): Origin => ({
      passage,
      start,
      from: start,
      end,
    })
    const isTooLong = steps.some(({ words }) => words.text.length > LONGEST_SENTENCE)
    const split = isTooLong ? undefined : splitScenario(scenario, { resolve: () => THE_SYSTEM })
    if (!split || split.demands.length === 0) {
      this.remarks.push(unread(first.passage, first.words))
      return
    }
    const place = { ...placeOf(first.passage, first.words), endLine: placeOf(last.passage, last.words).endLine }
    const isWhole = isAlone && this.#title !== undefined && this.#title === this.#passages[index - 1]
    this.#add({
      ...split,
      id: given && { ...given, isBorrowed: true },
      origin: originOf(first),
      place,
      sentence: steps.map(({ words }) => words.toString()).join(' '),
      layout: { clauses: [], hasThen: true, subject: first.words.start, verb: first.words.start },
      scenario: {
        line: isWhole && this.#title ? this.#title.line : (this.#passages[index]?.line ?? place.line),
        isWhole,
        lastCondition: originOf(lastCondition),
      },
      notes: [],
    })
  }

  #add(draft: Draft): void {
    if (this.drafts.length === MAX_REQUIREMENTS) throw new Refusal(TOO_MANY_REQUIREMENTS, draft.place.line)
    this.drafts.push(draft)
    this.#systems.add(fold(draft.subject))
    this.#noteOwner = draft
  }
}
