/** Writes a model's proposal out as a spec, and accepts it only if it reads back as just what was proposed. */
import { readSpec } from '../../binding/read.js'
import { oneLine, quoted } from '../../common/text.js'
import { fence, text } from '../../explain/markdown.js'
import { plain } from '../../explain/terminal.js'
import type { Spec } from '../../model/spec.js'
import type { Sentence } from './plan.js'
import type { DraftReply } from './prompt.js'

export type Composition =
  | { readonly ok: true; readonly text: string; readonly spec: Spec; readonly cited: readonly Sentence[] }
  | { readonly ok: false; readonly faults: readonly string[] }

interface Entry {
  readonly id: string
  readonly sentence: string
  readonly quote: string
  readonly cited: readonly Sentence[]
}

const HEADER = [
  '# Drafted requirements',
  '',
  'A language model drafted these from a plan. Hold each against its source before you rely on it.',
  '',
]
/** After the header and the line that opens the fence. */
const FIRST_DECLARATION_LINE = HEADER.length + 2
const LINES_OF_AN_ENTRY = 2

/** Anything that Markdown could take for more than text. */
const MARKUP = /[\\`*[\]~|]|<[^\s=]|&#?\w+;|(?<![a-z\d])_|_(?![a-z\d])|:\/\/|www\.|\$\S*\$/i

export function compose(proposal: DraftReply, path: string, find: (quote: string) => Sentence[]): Composition {
  const declarations = proposal.declarations.map(singleLine).filter((line) => line !== '')
  const entries = proposal.requirements.map((given): Entry => {
    const [id, sentence] = [singleLine(given.id), singleLine(given.sentence)]
    const bare = sentence.startsWith(`${id} `) ? sentence.slice(id.length + 1) : sentence
    return { id, sentence: bare, quote: given.quote, cited: find(given.quote) }
  })
  if (declarations.length === 0) return { ok: false, faults: ['No name is declared.'] }

  const content = [...HEADER, fence(declarations.join('\n'), 'ears'), '', ...entries.flatMap(entryLines), ''].join('\n')
  const lineOfEntry = (index: number): number =>
    FIRST_DECLARATION_LINE + declarations.length + 2 + index * LINES_OF_AN_ENTRY
  const parts = new Map([
    ...declarations.map((line, index) => [FIRST_DECLARATION_LINE + index, quoted(line)] as const),
    ...entries.map(({ id }, index) => [lineOfEntry(index), id] as const),
  ])

  const reading = readSpec(path, content)
  const faults = [
    ...(reading.ok
      ? misreadings(reading.spec, parts)
      : reading.mistakes.map(({ line, message }) => `${parts.get(line) ?? 'The spec'}: ${message}`)),
    ...entries.filter(({ cited }) => cited.length === 0).map(refusalOf),
  ]
  if (!reading.ok || faults.length > 0) return { ok: false, faults }
  return { ok: true, text: content, spec: reading.spec, cited: entries.flatMap(({ cited }) => cited) }
}

function entryLines({ id, sentence, cited }: Entry): string[] {
  const source = cited.map((it) => it.text).join(' ')
  return [`- ${literal(`${id} ${sentence}`)}`, `  - source: document, "${literal(singleLine(source))}"`]
}

function refusalOf({ id, quote }: Entry): string {
  return `${id}: The quote ${quoted(quote)} is not in the plan. A quote is one of its sentences, copied exactly.`
}

/** Each part must be one declaration or one requirement. An assumption that slipped in could hide a contradiction. */
function misreadings(spec: Spec, parts: ReadonlyMap<number, string>): string[] {
  const counts = new Map<number, number>()
  const add = (line: number, weight: number): unknown => counts.set(line, (counts.get(line) ?? 0) + weight)
  const sourced = spec.requirements.filter(({ notes }) => notes.length === 1)
  for (const { place } of [...spec.enumerations, ...spec.declarations.filter(({ partOf }) => !partOf), ...sourced])
    add(place.line, 1)
  const unsourced = spec.requirements.filter(({ notes }) => notes.length !== 1)
  for (const { place } of [...spec.assumptions, ...spec.guarantees, ...unsourced, ...spec.remarks])
    add(place.line, Infinity)
  return [...parts]
    .filter(([line]) => counts.get(line) !== 1)
    .map(([, part]) => `${part}: This must be exactly one declaration, or one requirement with an id such as R1.`)
}

function singleLine(words: string): string {
  return oneLine(plain(words))
}

/** People go on to edit the spec, so words that are safe as they are stay free of backslashes. */
function literal(words: string): string {
  return MARKUP.test(words) ? text(words) : words
}
