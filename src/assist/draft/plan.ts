/** A plan as sentences, so that a quote can be found in it and what nobody quoted can be listed. */
import { NO_LIMIT } from '../../common/limits.js'
import { oneLine } from '../../common/text.js'
import { undress } from '../../markdown/inline.js'
import { withoutQuotations } from '../../syntax/keywords.js'
import { Excerpt } from '../../syntax/plain/excerpt.js'
import { sentencesOf } from '../../syntax/plain/sentences.js'

export interface Sentence {
  readonly line: number
  /** On one line, without Markdown's marks. */
  readonly text: string
  /** It can be quoted, but is not missed if it is not. */
  readonly isHeading: boolean
}

interface Block {
  readonly line: number
  readonly isHeading: boolean
  readonly rows: string[]
}

/** A quote that says less could be from anywhere, and one that spans more would cite what it does not use. */
const FEWEST_WORDS = 3
const MOST_SENTENCES = 12

/** Quote marks, and then the marker of a heading or of a list item. */
const MARGIN = /^[\s>]*(?:(#{1,6})\s+|([-+*•]|\d{1,9}[.)])\s+(?:\[[ xX]\]\s+)?)?/
const HAS_WORDS = /[\p{L}\p{N}]/u

/** A plan is often plain text, so unlike in a spec, indented lines and fences count too. */
export function sentencesOfPlan(lines: readonly string[]): Sentence[] {
  return blocksOf(lines).flatMap(({ line, isHeading, rows }) => {
    const { text } = undress(rows.join('\n'))
    // Within a block, a line break is only where the text wraps.
    const flowing = text.replaceAll('\n', ' ')
    const spans = sentencesOf(new Excerpt(flowing, withoutQuotations(flowing)), 0, NO_LIMIT)
    return spans.flatMap(({ start, end }) => {
      const sentence = { line: line + breaksIn(text.slice(0, start)), text: oneLine(text.slice(start, end)), isHeading }
      return HAS_WORDS.test(sentence.text) ? sentence : []
    })
  })
}

function breaksIn(text: string): number {
  return text.split('\n').length - 1
}

function blocksOf(lines: readonly string[]): Block[] {
  const blocks: Block[] = []
  let open: Block | undefined
  lines.forEach((typed, index) => {
    const [margin = '', hashes, marker] = MARGIN.exec(typed) ?? []
    const row = typed.slice(margin.length)
    if (!HAS_WORDS.test(row) || /^(?:```|~~~)/.test(row)) {
      open = undefined
      return
    }
    const isHeading = hashes !== undefined || /^(?:={3,}|\|?[ :]*-{3,}[-|: ]*)$/.test(lines[index + 1]?.trim() ?? '')
    const standsAlone = isHeading || row.startsWith('|')
    // Jotted notes have one thought a line, and no full stops.
    const isJotting = /^\p{Lu}[^.!?]*$/u.test(row) && /^[^.!?]*[^.!?,]$/.test(open?.rows.at(-1) ?? '')
    if (!open || standsAlone || isJotting || marker !== undefined)
      blocks.push((open = { line: index + 1, isHeading, rows: [] }))
    open.rows.push(row.replace(/^\||\|\s*$/g, ''))
    if (standsAlone) open = undefined
  })
  return blocks
}

/** Gives the whole sentences that a quote is from, or none. Case, spacing, Markdown and curly marks do not count. */
export function quoteFinder(sentences: readonly Sentence[]): (quote: string) => Sentence[] {
  let whole = ''
  const spans = sentences.map((sentence) => {
    const [start, words] = [whole.length, folded(sentence.text)]
    whole += `${words} `
    return { sentence, words: withoutEnding(words), start, end: start + words.length }
  })
  return (quote) => {
    const parts = sentencesOfPlan(quote.split('\n')).map(({ text }) => folded(text))
    const words = withoutEnding(parts.join(' '))
    const same = spans.find((span) => span.words === words)
    if (same) return [same.sentence]
    const at = words.split(' ').length < FEWEST_WORDS ? -1 : indexOfWords(whole, words)
    const found = at < 0 ? [] : spans.filter(({ start, end }) => start < at + words.length && at < end)
    return found.length > MOST_SENTENCES ? [] : found.map(({ sentence }) => sentence)
  }
}

function folded(text: string): string {
  return text.normalize('NFC').toLowerCase().replace(/[‘’]/g, "'").replace(/[“”„]/g, '"').replace(/[‐-―]/g, '-')
}

function withoutEnding(words: string): string {
  return words.replace(/[.!;:,]$/, '')
}

/** A match must not begin or end inside a word or a number: `over 100` is not in `over 100,000`. */
function indexOfWords(whole: string, words: string): number {
  for (let at = whole.indexOf(words); at >= 0; at = whole.indexOf(words, at + 1)) {
    const [before, after] = [whole.charAt(at - 1), whole.slice(at + words.length, at + words.length + 2)]
    if (!HAS_WORDS.test(before) && !/^(?:[\p{L}\p{N}]|[.,]\d|'\p{L})/u.test(after)) return at
  }
  return -1
}
