// Strips a block's inline markup (its "dress") in one pass, and remembers where it was. This departs from CommonMark where
// requirements need it to: `a <b and c> d` is a comparison, and the strings of a declaration are taken as typed.

export interface Range {
  readonly start: number
  readonly end: number
}

/** At offset `at` of the plain text, the typed text from `start` to `end` was taken out. */
export interface Seam extends Range {
  readonly at: number
}

export interface PlainText {
  /** It has every line break of the typed text. */
  readonly text: string
  readonly seams: readonly Seam[]
  readonly codeSpans: readonly Range[]
}

interface Cut extends Range {
  readonly replacement?: string
  readonly code?: 'opens' | 'closes'
}

const TAGS =
  'a|b|br|center|code|dd|del|details|div|dl|dt|em|font|h[1-6]|i|img|ins|kbd|li|mark|ol|p|section|small|span|strong|sub|summary|sup|table|tbody|td|th|thead|tr|u|ul'
const DRESS = new RegExp(
  [
    /^(?:unwanted +)?(?:event|state|input|output|include) [^\n"*`<\\]*"[^\n]*"|^include +\[[^\n\]]*\]\(\S+\.md\)$/
      .source,
    /^(?:\/\/|#)[^\n]*|^\[![a-z]+\]$/.source,
    /\\[!#-/:-@[\]-`{-~]|\\$|`+|\*+|(?<![a-z\d_])_+|(?<!_)_+(?![a-z\d_])|!?\[|\]|<!--/.source,
    `</?(?:${TAGS})(?: +[a-z-]{1,30}=(?:"[^"<\\n]{0,300}"|'[^'<\\n]{0,300}')| +open){0,9} */?>`,
    /&(?:[a-z]{2,6}|#\d{2,5}|#x[\da-f]{2,4});/.source,
    /[\u00A0\u2000-\u200A\u202F\u205F\u3000]|^[•◦▪]|[\u00AD\u200B\u200E\u200F\u2060\uFEFF]+/.source,
  ].join('|'),
  'gim',
)
const LINK_TARGET = /\((?:[^()\s]|\([^()\s]{0,200}\)){0,2000}(?: "[^"\n]{0,200}")?\)|\[[^[\]\n]{0,100}\](?!:)/y
const ENTITIES = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', le: '≤', ge: '≥', ne: '≠' }),
)
const LONGEST_CODE_FENCE = 3
const WORD_CHARACTER = /[\p{L}\p{N}]/u

const NONE: readonly never[] = []
const STEPS_PER_CHECKPOINT = 4096

interface Options {
  /** As inside a fence, only comments and unusual spaces are dress. */
  readonly verbatim?: boolean
  readonly checkpoint?: () => void
}

export function undress(typed: string, options: Options = {}): PlainText {
  const cuts = typed.search(DRESS) < 0 ? NONE : cutsOf(typed, options).sort((a, b) => a.start - b.start)
  if (cuts.length === 0) return { text: typed, seams: NONE, codeSpans: NONE }
  const seams: Seam[] = []
  const codeSpans: Range[] = []
  let text = ''
  let from = 0
  let codeStart = 0
  for (const { start, end, replacement = '', code } of cuts) {
    if (seams.length % STEPS_PER_CHECKPOINT === 1) options.checkpoint?.()
    text += typed.slice(from, start) + replacement
    from = end
    const joined = seams.at(-1)?.at === text.length ? seams.pop() : undefined
    seams.push({ at: text.length, start: joined?.start ?? (replacement ? end : start), end })
    if (code === 'opens') codeStart = text.length
    if (code === 'closes') codeSpans.push({ start: codeStart, end: text.length })
  }
  return { text: text + typed.slice(from), seams, codeSpans }
}

function cutsOf(typed: string, { verbatim, checkpoint }: Options): Cut[] {
  const cuts: Cut[] = []
  const open = { '*': [] as Range[], _: [] as Range[], '[': [] as Range[] }
  // A closer that is missing once is missing from every later place too, so it is not looked for again.
  const missing = new Set<string>()
  const find = (closer: string, from: number): number => {
    const found = missing.has(closer) ? -1 : typed.indexOf(closer, from)
    if (found < 0) missing.add(closer)
    return found
  }
  const cutLines = (start: number, end: number): void => {
    for (const line of typed.slice(start, end).split('\n')) {
      cuts.push({ start, end: start + line.length })
      start += line.length + 1
    }
  }

  DRESS.lastIndex = 0
  for (let match, step = 1; (match = DRESS.exec(typed)); step++) {
    if (step % STEPS_PER_CHECKPOINT === 0) checkpoint?.()
    const [mark] = match
    const [start, end] = [match.index, DRESS.lastIndex]
    const first = mark.charAt(0)
    if (mark === '<!--') {
      const close = find('-->', start + 2)
      if (close >= 0) cutLines(start, (DRESS.lastIndex = close + 3))
    } else if (first === '/' || mark.startsWith('[!')) cuts.push({ start, end })
    else if (first === '#') {
      if (!/^#\d/.test(mark)) cuts.push({ start, end })
    } else if (first > '~') cuts.push({ start, end, replacement: /[^\S\uFEFF]/.test(first) ? ' ' : '' })
    else if (verbatim) continue
    else if (first === '\\') cuts.push({ start, end: start + 1 })
    else if (first === '<')
      cuts.push({ start, end, replacement: /^<\/?(?:br|dd|dt|li|p|td|th)\b/i.test(mark) ? ' ' : '' })
    else if (first === '&') {
      const replacement = characterOf(mark.slice(1, -1).toLowerCase())
      if (replacement) cuts.push({ start, end, replacement })
    } else if (first === '`') {
      const close = mark.length > LONGEST_CODE_FENCE ? -1 : find(mark, end)
      if (close < 0) continue
      DRESS.lastIndex = close + mark.length
      cuts.push({ start, end, code: 'opens' }, { start: close, end: DRESS.lastIndex, code: 'closes' })
    } else if (first === '*' || first === '_') pairEmphasis(typed, { start, end }, open[first], cuts)
    else if (mark.endsWith('[')) open['['].push({ start, end })
    else if (mark === ']') {
      const opener = open['['].pop()
      LINK_TARGET.lastIndex = end
      if (opener && LINK_TARGET.test(typed))
        cuts.push(opener, { start, end: (DRESS.lastIndex = LINK_TARGET.lastIndex) })
    }
  }
  return cuts
}

function pairEmphasis(typed: string, run: Range, openers: Range[], cuts: Cut[]): void {
  const [before, after] = [typed[run.start - 1] ?? ' ', typed[run.end] ?? ' ']
  const isInsideWord = WORD_CHARACTER.test(before) && WORD_CHARACTER.test(after)
  if (isInsideWord && run.end - run.start === 1) return
  let { start } = run
  const mayClose = /\S/.test(before) || (/\s/.test(after) && run.end - run.start > 1)
  for (let opener; mayClose && start < run.end && (opener = openers.pop());) {
    const length = Math.min(opener.end - opener.start, run.end - start)
    cuts.push({ start: opener.end - length, end: opener.end }, { start, end: start + length })
    if (opener.end - length > opener.start) openers.push({ start: opener.start, end: opener.end - length })
    start += length
  }
  if (start < run.end && /\S/.test(after)) openers.push({ start, end: run.end })
}

function characterOf(entity: string): string | undefined {
  if (!entity.startsWith('#')) return ENTITIES.get(entity)
  const character = String.fromCharCode(Number(entity.replace('#', '0')))
  return /[\s\p{C}]/u.test(character) ? ' ' : character
}
