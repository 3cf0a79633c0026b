// Goes through a file that declares nothing, and splits every sentence that states a requirement.

import { MAX_REQUIREMENTS, Refusal, TOO_MANY_REQUIREMENTS } from '../../common/limits.js'
import { oneLine } from '../../common/text.js'
import { placeOf, positionOf, type Passage } from '../../markdown/passage.js'
import type { Place } from '../../markdown/place.js'
import type { Inference, Note, Origin, Remark } from '../../model/spec.js'
import { Surroundings, type GivenId } from '../../syntax/ids.js'
import { endOfNote, noteOf, opensNote } from '../../syntax/notes.js'
import { unread } from '../../syntax/prose.js'
import { clausesOf, OPENS_CONDITION, type PlainClause } from './conditions.js'
import { fold } from './folding.js'
import { deservesRemark, LONGEST_SENTENCE, RETIRED_SECTION, statesRequirement } from './intent.js'
import { piecesOf, wordsOf, type Piece } from './pieces.js'
import { Pronouns } from './pronouns.js'
import { isScenarioTitle, scenariosAt, splitScenario, type Scenario } from './scenarios.js'
import { splitSentence, STRONG_VERB, THE_SYSTEM, type PlainSentence } from './sentence.js'
import { Topics } from './topics.js'
import type { Words } from './words.js'

/** A requirement whose facts are not names yet. */
export interface Draft extends PlainSentence, Pick<Inference, 'topic' | 'scenario'> {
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
  readonly #pronouns = new Pronouns()
  readonly #topics = new Topics()
  #topic: string | undefined
  #title: Passage | undefined
  /** The level of the heading, if we are in a list of requirements that no longer hold. */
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
    this.#topic = this.#topics.enter(passage)
    while ((this.#leadIns.at(-1)?.depth ?? -1) >= passage.depth) this.#leadIns.pop()
    if (passage.kind === 'heading') this.#enterSection(passage)
    if (isScenarioTitle(passage)) {
      this.#title = passage
      return index + 1
    }
    if (this.#removedLevel === undefined && index >= this.#noScenarioBefore) {
      const { scenarios, next } = scenariosAt(this.#passages, index, this.#title !== undefined, this.#checkpoint)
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
    if (RETIRED_SECTION.test(text)) this.#removedLevel = level
  }

  #readSentences(passage: Passage, index: number, from: number, given: GivenId | undefined): number {
    const pieces = piecesOf(wordsOf(passage), from, this.#checkpoint)
    const asksForItems = /(?::|\bshall(?: not)?)\s*$/i.test(passage.text.slice(-12))
    let id = given && { ...given, isBorrowed: true }
    let previous: Draft | 'nothing' | 'prose' = 'nothing'
    for (const piece of pieces) {
      this.#checkpoint()
      const { line } = positionOf(passage, piece.start)
      if (piece.id !== undefined) id = { id: piece.id, positional: false, line, isBorrowed: false }
      const isLast = piece === pieces.at(-1)
      const items = isLast && asksForItems ? this.#itemsUnder(passage, index) : []
      const draft: Draft | undefined = this.#draftOf(passage, piece, {
        id,
        items,
        previous: piece.id === undefined ? previous : 'nothing',
      })
      previous = draft ?? 'prose'
      if (draft) this.#add(draft)
      else if (deservesRemark(passage, piece)) this.remarks.push(unread(passage, piece))
      else if (isLast) this.#noteLeadIn(passage, piece.words)
      if (draft && isLast) return index + 1 + items.length
    }
    return index + 1
  }

  #draftOf(passage: Passage, piece: Piece, { id, items, previous }: Circumstances): Draft | undefined {
    const { start, end, words, topic = this.#topic } = piece
    const hasId = id !== undefined && (!id.isBorrowed || id.positional || passage.kind === 'cell')
    if (this.#removedLevel !== undefined || !statesRequirement(passage, piece, hasId, this.#systems)) return undefined
    const resolve = (pronoun: string): string | undefined => {
      if (pronoun === '') return hasId ? THE_SYSTEM : undefined
      return this.#pronouns.resolve(words, typeof previous === 'string' ? previous : 'requirement')
    }
    const split = splitSentence(words, { resolve, items: items.map((item) => wordsOf(item).slice(0)) })
    if (!split) return undefined
    // `When …, the door shall open. It shall not lock.` goes on about the same occasion.
    const goesOn =
      typeof previous !== 'string' && split.clauses.length === 0 && split.proviso === '' && /^it\s/i.test(words.bare)
    const inherited = goesOn ? previous.clauses : this.#leadIns.flatMap(({ clauses }) => clauses)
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
      clauses: [...inherited, ...split.clauses],
      place: lastItem ? { ...place, endLine: lastItem.line + lastItem.starts.length - 1 } : place,
      sentence: oneLine(`${passage.text.slice(words.start, end)} ${items.map(({ text }) => text.trim()).join('; ')}`),
      topic: topic && fold(topic),
      notes: [],
    }
  }

  #noteLeadIn({ text, depth, kind }: Passage, words: Words): void {
    if (
      kind !== 'text' ||
      words.text.length > LONGEST_LEAD_IN ||
      !OPENS_CONDITION.test(words.bare) ||
      text.trimEnd().endsWith('.')
    )
      return
    this.#leadIns.push({ depth, clauses: clausesOf(words.slice(0, words.bare.replace(/\sthen$/i, '').length)) })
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
    const [lastCondition = first, last = first] = [scenario.conditions.at(-1), steps.at(-1)]
    const originOf = ({ passage, words: { start, end } }: typeof first): Origin => ({
      passage,
      start,
      from: start,
      end,
    })
    const isTooLong = steps.length > MOST_PARTS || steps.some(({ words }) => words.text.length > LONGEST_SENTENCE)
    const split = isTooLong ? undefined : splitScenario(scenario)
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
    this.#pronouns.mention(draft.subject)
    this.#noteOwner = draft
  }
}
