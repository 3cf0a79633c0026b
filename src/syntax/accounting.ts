// Accounts for the text that the readers left. Whatever looks like a statement ends as retired, unread or a mistake.

import { tally } from '../common/collections.js'
import { CLAUSE_START } from '../common/modals.js'
import { skipSpace } from '../common/search.js'
import { oneLine, quoted } from '../common/text.js'
import type { Document } from '../markdown/document.js'
import type { HiddenLine } from '../markdown/hidden.js'
import { undress, type Range } from '../markdown/inline.js'
import { placeOf, type Passage } from '../markdown/passage.js'
import type { Mistake } from '../markdown/place.js'
import type { Remark } from '../model/spec.js'
import type { SyntaxFault } from './cursor.js'
import { certainlyDeclares, startsDeclaration } from './declared/declaration.js'
import { mistypedStatement } from './declared/mistyped.js'
import { leadingId, opensSentence, seriesOf, Surroundings } from './ids.js'
import { BAN, STRONG_VERB } from './keywords.js'
import { mistakeOf } from './mistakes.js'
import { endOfNote, opensNote } from './notes.js'
import { Excerpt, unquoted } from './plain/excerpt.js'
import { isTemplate, PRIORITY, standsAmongRequirements, USER_STORY } from './plain/recognition.js'
import { sentencesOf } from './plain/sentences.js'
import { retirementIn } from './retirement.js'

/** What the readers made of one file. */
export interface Ledger {
  /** The ranges of each passage that were read, or that have a mistake already. */
  readonly taken: ReadonlyMap<Passage, readonly Range[]>
  /** The ids of the statements in those ranges, as they are written. */
  readonly ids: ReadonlySet<string>
  readonly declares: boolean
  /** It declares every name, and infers none. */
  readonly isStrict: boolean
}

/** A sentence that no reader took. Its offsets are those of its passage. */
interface Leftover extends Range {
  readonly passage: Passage
  /** After its id and label. */
  readonly from: number
  /** From there on, with its code and quotations blanked out. */
  readonly bare: string
  /** Its own id, or that of its row or numbered item. */
  readonly id: string | undefined
  /** The statement that ends straight before it. */
  readonly follows: string | undefined
  readonly isAmongRequirements: () => boolean
}

type Verdict = 'prose' | 'unread' | SyntaxFault

const GOES_ON = /^(?:and|or|but|unless|except|until|provided|only|when|while|if)\s/i
const QUALIFIES = /^(?:unless|except (?:when|while|if)|only (?:when|while|if))\s/i
const ASSERTS = /^(?:(?=\S{0,60}\d)\S{1,60}\s+)?(?:we\s+)?guarantees?\s+that\b/i
const HAS_CONDITION = /(?:^|[,:] )(?:while|when|if|where)\s[^]*,/i
const OTHER_VERB = /\b(?:will|can|(?:needs?|has|have|is required|are required) to|never|always|does not|doesn['’]t)\b/i
/** `R3 was dropped`, `R1 and R2 agree`: the id is what the sentence is about. */
const ABOUT_THE_ID = /^(?:and|or|to|is|was|has|see|moved|[^\s]+(?: \S+)?$)/i
const SHAPE = 'Write it as "When CONDITION, the SYSTEM shall RESPONSE", or take away its id.'

export function accountFor(
  document: Document,
  ledger: Ledger,
  checkpoint: () => void,
): { readonly remarks: Remark[]; readonly mistakes: Mistake[] } {
  const [remarks, mistakes]: [Remark[], Mistake[]] = [[], []]
  const leftovers = [...leftoversOf(document.passages, ledger, checkpoint)]
  const retirementOf = retirementIn(document.passages)
  const isMissed = missedIds(ledger.ids, leftovers)
  for (const leftover of leftovers) {
    const { passage, start, end } = leftover
    const verdict = verdictOn(leftover, ledger, isMissed)
    if (verdict === 'prose') continue
    const about = { place: placeOf(passage, leftover), sentence: oneLine(passage.text.slice(start, end)) }
    const reason = retirementOf(passage, leftover)
    if (reason !== undefined) remarks.push({ kind: 'retired', ...about, reason })
    else if (verdict === 'unread') remarks.push({ kind: 'unread', ...about })
    else mistakes.push(mistakeOf(passage, { ...verdict, isTolerable: true }))
  }
  for (const hidden of document.hidden) {
    checkpoint()
    const found = accountForHidden(document, hidden, ledger)
    if (found && 'kind' in found) remarks.push(found)
    else if (found) mistakes.push(found)
  }
  return { remarks, mistakes }
}

function* leftoversOf(passages: readonly Passage[], { taken }: Ledger, checkpoint: () => void): Generator<Leftover> {
  const surroundings = new Surroundings()
  let last: { readonly text: string; readonly endLine: number } | undefined
  for (const [index, passage] of passages.entries()) {
    const { text, kind } = passage
    const given = surroundings.enter(passage)
    const ranges = (taken.get(passage) ?? []).toSorted((a, b) => a.start - b.start)
    let at = opensNote(passage) ? endOfNote(text) : 0
    // A row or an item has its id for one sentence only.
    let borrowed = ranges.length === 0 && (given?.positional || kind === 'cell') ? given?.id : undefined
    for (const range of [...ranges, { start: text.length, end: text.length }]) {
      const gap = { start: skipSpace(text, at), end: range.start }
      const words =
        gap.start < gap.end ? new Excerpt(text.slice(gap.start, gap.end), unquoted(passage, gap)) : undefined
      for (const sentence of words ? sentencesOf(words, 0, checkpoint) : []) {
        const [start, end] = [sentence.start + gap.start, sentence.end + gap.start]
        const from = sentence.words.start + gap.start
        const follows = last && kind === 'text' && passage.line <= last.endLine + 2 ? last.text : undefined
        const isAmongRequirements = (): boolean => start === 0 && standsAmongRequirements(passages, index)
        const bare = unquoted(passage, { start: from, end })
        yield { passage, start, from, end, bare, id: sentence.id ?? borrowed, follows, isAmongRequirements }
        last = borrowed = undefined
      }
      if (range.end > range.start)
        last = startsDeclaration(text, range.start)
          ? undefined
          : { text: text.slice(range.start, range.end), endLine: placeOf(passage, range).endLine }
      at = Math.max(at, range.end)
    }
  }
}

/** Tells an id that nothing was read under, in a series of which at least half was. */
function missedIds(ids: Ledger['ids'], leftovers: readonly Leftover[]): (id: string, isLikely: boolean) => boolean {
  const balance = tally([...ids].map(seriesOf))
  for (const id of new Set(leftovers.map((it) => it.id))) {
    const count = id === undefined || ids.has(id) ? undefined : balance.get(seriesOf(id))
    if (id !== undefined && count !== undefined) balance.set(seriesOf(id), count - 1)
  }
  return (id, isLikely) =>
    !ids.has(id) && (balance.get(seriesOf(id)) ?? -Infinity) >= (isLikely ? -Number.MAX_VALUE : 0)
}

function verdictOn(leftover: Leftover, ledger: Ledger, isMissed: ReturnType<typeof missedIds>): Verdict {
  const { passage, start, from, end, bare, id, follows } = leftover
  const whole = passage.text.slice(start, end)
  if (isTemplate({ text: whole }) || PRIORITY.test(bare)) return 'prose'
  if (passage.kind === 'heading') {
    const isRule = id === undefined ? CLAUSE_START.test(bare) && /\bshall\b/i.test(bare) : opensSentence(bare, 0)
    return ledger.isStrict && isRule && STRONG_VERB.test(whole) ? 'unread' : 'prose'
  }
  const mistyped = ledger.declares ? mistypedStatement(passage.text, leftover, id !== undefined) : undefined
  if (mistyped) return mistyped
  if (STRONG_VERB.test(unquoted(passage, leftover)) || ASSERTS.test(whole)) return 'unread'
  const goesOn = follows !== undefined && (follows.endsWith('.') ? QUALIFIES : GOES_ON).test(whole)
  if (ledger.isStrict && goesOn && !whole.endsWith(':')) return 'unread'
  if (ledger.isStrict && /^(?:\S+ )?(?:we assume|assuming|assumes?)\s/i.test(whole) && id !== undefined) return 'unread'
  const isLikely = BAN.test(bare) || OTHER_VERB.test(bare) || CLAUSE_START.test(bare)
  const isOtherProse = ABOUT_THE_ID.test(bare) || USER_STORY.test(bare) || whole.endsWith(':')
  if (id !== undefined && isMissed(id, isLikely) && !isOtherProse) {
    const isClear = ledger.isStrict && from > start && !/^\d/.test(id) && !/^the\s/i.test(bare)
    return isClear
      ? { offset: from, message: `${id} is numbered like a requirement, and has no "shall". ${SHAPE}` }
      : 'unread'
  }
  if (!BAN.test(bare) || whole.endsWith('?')) return 'prose'
  return (ledger.declares && HAS_CONDITION.test(bare)) || leftover.isAmongRequirements() ? 'unread' : 'prose'
}

const CAUSES: Readonly<Record<HiddenLine['within'], string>> = {
  code: 'is in a block of code',
  fence: 'is in a fence that is not marked "ears"',
  unclosed: 'follows a fence that is never closed',
  indent: 'is indented so far that Markdown takes it for code',
  comment: 'is in a comment',
  'front matter': 'is in the front matter',
}

/** Code and comments say "must" of many things, so it takes more for one of their lines to look like a statement. */
function accountForHidden({ path, lines }: Document, hidden: HiddenLine, ledger: Ledger): Remark | Mistake | undefined {
  const { line, within, opener, isSwallowed } = hidden
  if (within === 'code' && !isSwallowed) return undefined
  const sentence = oneLine(undress(hidden.text.replace(/^[\s>|]*(?:(?:[-+*]|\d+[.)])\s+)?/, '').slice(0, 3000)).text)
  const id = leadingId(sentence.replace(' |', ':'))
  const isNumbered =
    id !== undefined && (STRONG_VERB.test(sentence) || /^(?:assume|guarantee)\b/i.test(sentence.slice(id.end)))
  const isDeclaration = certainlyDeclares(sentence, 0)
  const isRule = within !== 'front matter' && /^\p{L}/u.test(sentence) && /\b(?:[Ss]hall|SHALL|MUST)\b/.test(sentence)
  if (!(isNumbered || isDeclaration || isRule) || isTemplate({ text: sentence })) return undefined

  const cause =
    isSwallowed && within !== 'unclosed'
      ? `is swallowed by what line ${opener} opens and does not close`
      : CAUSES[within]
  const isDeliberate = (within === 'comment' && !isSwallowed) || within === 'unclosed' || within === 'front matter'
  const isLost = ledger.declares && !isDeliberate && (isDeclaration || (isNumbered && !ledger.ids.has(id.id)))
  if (!isLost) return { kind: 'unread', place: { path, line, endLine: line }, sentence, cause: `It ${cause}.` }
  const first = lines[opener - 1] ?? ''
  const mended =
    within === 'comment' ? `${first.replace(/\s*-*>?\s*$/, '')} -->` : first.replace(/([`~])[^`~]*$/, '$1ears')
  const fix =
    within === 'indent'
      ? { line, endLine: line, text: hidden.text.trimStart() }
      : (within === 'comment') === isSwallowed
        ? { line: opener, endLine: opener, text: mended }
        : undefined
  const message = `${quoted(sentence)} is not read, because it ${cause}. If it is only an example, put it in a "markdown" fence.`
  return { path, line, column: 1, message, fix, isTolerable: true }
}
