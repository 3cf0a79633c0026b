// Splits one plain sentence into conditions, a subject and responses.

import { oneLine } from '../../common/text.js'
import type { Layout } from '../../model/spec.js'
import { ESCAPES } from '../../syntax/keywords.js'
import { clausesOf, splitHead, type PlainClause } from './conditions.js'
import { joined, type Formula } from './facts.js'
import { responseOf } from './responses.js'
import { lastMatch, Words } from './words.js'

export interface Demand {
  readonly response: Formula
  /** It says `should`, `may` or `if possible`. */
  readonly isSoft: boolean
}

export interface PlainSentence {
  readonly clauses: readonly PlainClause[]
  readonly subject: string
  readonly demands: readonly Demand[]
  /** The words by which it gives way to other rules. */
  readonly proviso: string
  readonly layout: Layout
}

export interface Setting {
  /** What `it` stands for, or a subject that is left out. Undefined if that cannot be told. */
  readonly resolve: (pronoun: string) => string | undefined
  /** The bullets that complete a sentence which ends in a colon. */
  readonly items?: readonly Words[]
}

export const THE_SYSTEM = 'the system'
export const STRONG_VERB = /(?<![\w-])(?:shall|must|(?:sha|shall|must)n['’]t)(?![\w-])/i
export const WEAK_VERB = /(?<![\w-])(?:should|shouldn['’]t|SHOULD|Should|may|MAY)(?![\w-])/
const ANY_VERB = /(?<![\w-])(?:shall|must|should|may|shan['’]t|mustn['’]t|shouldn['’]t)(?![\w-])/gi
const ESCAPE = new RegExp(
  `(?:,\\s*)?\\b(?:${ESCAPES.join('|').replaceAll(' ', '\\s+')})(?:\\s*,|(?=\\s*(?:$|and\\b|the\\b)))`,
  'gi',
)
const BY_DEFAULT =
  /(?:,\s*)?\bby\s+default\b,?|^(?:otherwise|else)\b,?|(?<=\b(?:shall|must)\s+(?:not\s+)?)otherwise\b/gi
const PROVISO = /\b(?:unless|except|(?<!\bor\s+)otherwise)\b/i
const TRAILING_CONDITION =
  /(?<!\b(?:only|even|and|or|but|as|of|than|check|determine|verify|ask|detect|indicate))\s+(?=(?:when|whenever|while|if)\s+(?!\w+ing\b))/i
const REFERENCE = /(?:\s*[([](?:[^()[\]\s]*\d[^()[\]\s]*[\s,]*){1,8}[)\]])+$/

/** Undefined if the sentence cannot be split. */
export function splitSentence(sentence: Words, setting: Setting): PlainSentence | undefined {
  const reference = REFERENCE.exec(sentence.text.slice(-120))?.[0] ?? ''
  const whole = sentence.slice(0, sentence.text.length - (/[A-Z]-?\d/.test(reference) ? reference.length : 0))
  const [plain, defaults] = without(whole, BY_DEFAULT)
  const [words, escapes] = without(plain, ESCAPE)
  const verb = STRONG_VERB.exec(words.bare) ?? WEAK_VERB.exec(words.bare)
  if (!verb) return undefined
  const weak = WEAK_VERB.exec(words.bare.slice(0, verb.index))
  const first = weak && /\b(?:and|but)\s+$/i.test(words.bare.slice(0, verb.index)) ? weak : verb

  const [head, leadingProviso] = cutLeadingProviso(words.slice(0, first.index))
  const { conditions, subject, hasThen } = splitHead(head)
  const [predicate, trailingProviso] = cutAt(words.slice(first.index), PROVISO)
  const segments = segmentsOf(predicate)
  const trailing = segments.length === 1 && segments[0] ? cutTrailingCondition(segments[0]) : undefined
  const clauses = [conditions, trailing?.condition].flatMap((part) => (part ? clausesOf(part) : []))

  const demands: Demand[] = []
  const subjects: string[] = []
  for (const segment of trailing ? [trailing.segment] : segments) {
    const named = (subjects.length === 0 ? subject : segment.subject).toString()
    const isPronoun = /^(?:it|they|)$/i.test(named)
    const who = isPronoun ? (subjects.at(-1) ?? setting.resolve(named || (clauses.length > 0 ? 'it' : ''))) : named
    const response =
      who === undefined ? undefined : respond(who, segment, segment === segments.at(-1) ? setting.items : undefined)
    if (who === undefined || !response) break
    subjects.push(who)
    demands.push({ response, isSoft: escapes.length > 0 || !STRONG_VERB.test(segment.verb) })
  }
  if (subjects[0] === undefined) return undefined
  const layout = {
    clauses: clauses.map(({ span }) => span),
    hasThen,
    subject: subject.start,
    verb: words.start + first.index,
  }
  return {
    clauses,
    subject: subjects[0],
    demands,
    proviso: oneLine([...defaults, leadingProviso, trailingProviso].join(' ')),
    layout,
  }
}

/** Blanks out every match, and lists what was there. */
function without(words: Words, pattern: RegExp): readonly [Words, string[]] {
  const found: string[] = []
  let { text, bare } = words
  for (const { 0: match, index } of words.bare.matchAll(pattern)) {
    const blank = (source: string): string =>
      source.slice(0, index) + ' '.repeat(match.length) + source.slice(index + match.length)
    found.push(match.replaceAll(',', '').trim().toLowerCase())
    text = blank(text)
    bare = blank(bare)
  }
  return [new Words(text, bare, words.start).slice(0), found]
}

function cutAt(words: Words, pattern: RegExp): readonly [Words, string] {
  const index = pattern.exec(words.bare)?.index
  if (index !== undefined) return [words.slice(0, index), words.slice(index).toString()]
  return [words, /\([^()]*\b(?:unless|except|by default)\b[^()]*\)/i.exec(words.text)?.[0] ?? '']
}

function cutLeadingProviso(head: Words): readonly [Words, string] {
  const [rest, provisos] = without(head, /\b(?:unless|except)\b[^,]*(?=,|\bTHEN?\b)/gi)
  return [rest, provisos.join(' ')]
}

/** One `shall` with what goes with it. */
interface Segment {
  readonly subject: Words
  readonly verb: string
  readonly body: Words
}

/** The predicate starts with its first verb. A later one starts a segment if `and`, `but` or `;` leads up to it. */
function segmentsOf(predicate: Words): Segment[] {
  const segments: Segment[] = []
  let open = { subject: predicate.slice(0, 0), verb: '', from: 0 }
  for (const { 0: verb, index } of predicate.bare.matchAll(ANY_VERB)) {
    if (index > 0) {
      const between = predicate.bare.slice(open.from, index)
      const link =
        lastMatch(between, /[;—]\s*(?:and\s)?|:\s|\s[-–]\s/gi) ??
        lastMatch(between, /\s(?:and|but)\s|,\s*(?:it\s+)?$/gi)
      const subject = link && predicate.slice(open.from + link.index + link[0].length, index)
      if (!link || !subject || /\b(?:that|which|who|or)$/i.test(subject.bare)) continue
      segments.push({ ...open, body: predicate.slice(open.from, open.from + link.index) })
      open = { subject: subject.after(/^then\b/i) ?? subject, verb, from: index + verb.length }
    } else open = { ...open, verb, from: verb.length }
  }
  return [...segments, { ...open, body: predicate.slice(open.from) }]
}

/** `shall log out when idle`, or `shall, when idle, log out`. */
function cutTrailingCondition(segment: Segment): { readonly segment: Segment; readonly condition: Words } | undefined {
  const { body } = segment
  const inserted = /^((?:not|never)[\s,]+)?(?:when|whenever|while|if)\s[^]*,/i.exec(body.bare)
  if (inserted) {
    const [{ length }, not = ''] = inserted
    const rest = { ...segment, verb: not ? `${segment.verb}n't` : segment.verb, body: body.slice(length) }
    return { segment: rest, condition: body.slice(not.length, length) }
  }
  const index = TRAILING_CONDITION.exec(body.bare)?.index
  if (index === undefined || /^(?:not\s+)?\S*$|\bonly\b|[,;:—]./i.test(body.bare.slice(0, index))) return undefined
  const condition = body.slice(index)
  return /[,;:—]|\s(?:when|if)\s/i.test(condition.bare)
    ? undefined
    : { segment: { ...segment, body: body.slice(0, index) }, condition }
}

function respond(who: string, { verb, body }: Segment, items: readonly Words[] = []): Formula | undefined {
  const isNobody = /^no\s/i.test(who)
  const subject = isNobody ? who.replace(/^no/i, 'any') : who
  const isDenied = /n['’]t$/i.test(verb) !== isNobody
  if (items.length === 0) {
    const hasWords =
      /[\p{L}\p{N}]/u.test(body.text.replace(/^not\b/i, '')) &&
      !/^(?:not\W+)?(?:shall|must|should|may)\b/i.test(body.bare)
    return hasWords ? responseOf(subject, body, isDenied) : undefined
  }
  const stem = body.toString().replace(/\s*\b(?:do\s+)?(?:all\s+of\s+)?the\s+following\b/i, '')
  const isChoice = /\b(?:one|any|either|order)\b/i.test(stem)
  const texts = isChoice ? [items.join(', ')] : items.map(String)
  const completed = texts.map((item) => oneLine(`${stem} ${item.replace(/[,;]\s*(?:and|or)$/i, '')}`))
  // An item is taken whole: its commas and its `and` belong to it.
  const responses = completed.map((text) =>
    responseOf(subject, new Words(text, text.replace(/,| (?=and |or )/gi, '_'), body.start), isDenied),
  )
  return joined(items.some(({ bare }) => /\sor$/i.test(bare)) && !/^not\b/i.test(stem) ? 'or' : 'and', responses)
}
