// Mends a rule that has unknown phrases: by declaring them, or by rewording it to declared ones.

import { distance } from 'fastest-levenshtein'
import { exceptionIn, readSentence, THE_SYSTEM } from '../../binding/inferred/reading.js'
import { readSpec, type ReadOptions, type SpecReading } from '../../binding/read.js'
import { languageOf } from '../../binding/statement.js'
import { NO_LIMIT } from '../../common/limits.js'
import { keyOfText } from '../../english/words.js'
import { editOf, placeOf, spliced, type Splice } from '../../markdown/passage.js'
import type { Edit, Mend, Mistake } from '../../markdown/place.js'
import { mapLogic } from '../../model/logic.js'
import { factsOf, type Fact, type Reading } from '../../model/reading.js'
import type { Origin, Spec } from '../../model/spec.js'
import type { Language } from '../../syntax/cursor.js'
import { Excerpt } from '../../syntax/plain/excerpt.js'
import { senseOf } from '../../syntax/suggestions.js'
import { tokenize } from '../../syntax/tokens.js'
import { vocabularyOf } from '../../syntax/vocabulary.js'
import { MARGIN } from '../notes.js'
import { declarationLines, namesFor, withRoom, wordingsOf, type NameSketch } from './declarations.js'
import { proposalsAmong } from './proposals.js'

/** Each mend is checked by reading the file again, so a long file gets few. */
const MOST_LINES_READ = 30_000
const MOST_RULES_MENDED = 40

/** The mistakes of a reading, with mends on those that have any. Every mend has been read back. */
export function withMends(
  { mistakes, partial: spec, failed = [] }: Extract<SpecReading, { ok: false }>,
  options: ReadOptions,
): readonly Mistake[] {
  if (!spec || spec.inferred) return mistakes
  const language = languageOf(vocabularyOf(spec.declarations), options.checkpoint ?? NO_LIMIT)
  const size = [...spec.files.values()].reduce((sum, { lines }) => sum + lines.length, 0)
  const rules = failed.filter(({ kind, passage }) => kind === 'requirement' && passage.path === spec.path)
  const found = new Map<Mistake, Mend[]>()
  /** What earlier mends declare. A later rule must not declare it again, since both may be applied. */
  const offered: NameSketch[] = []
  const applied: Edit[] = []
  for (const rule of rules.slice(0, Math.min(MOST_RULES_MENDED, Math.ceil(MOST_LINES_READ / size / 2)))) {
    const place = placeOf(rule.passage, rule)
    const first = mistakes.find(({ path, line }) => path === place.path && line >= place.line && line <= place.endLine)
    if (!first || place.line <= (applied.at(-1)?.endLine ?? 0)) continue
    const mendWith = (splices: readonly Splice[]): (Mend & { readonly sketches: NameSketch[] }) | undefined => {
      const sentence = spliced(rule.passage, { start: rule.from, end: rule.end }, splices)
      const sketches = sketchesFor(language, sentence, offered)
      if (!sketches || sketches.length + splices.length === 0) return undefined
      const names = namesFor([...offered, ...sketches], spec.declarations).slice(offered.length)
      const declarations = sketches.flatMap((sketch, at) => declarationLines(sketch, names[at] ?? ''))
      const reworded = editOf(rule.passage, place, splices)
      const edit = placings(rule, reworded, declarations).find((it) => readsAfter(spec, applied, it, options))
      const rewordings = splices.map((it) => ({ words: rule.passage.text.slice(it.start, it.end), phrase: it.text }))
      const name = `${splices.length > 0 ? 'reword' : 'declare'}-${rule.id}`
      return edit && { name, rewordings, declarations, reworded, edit, sketches }
    }
    const splices = rewordingsOf(language, rule)
    const mends = [...(splices.length > 0 ? [mendWith(splices)] : []), mendWith([])].filter((it) => it !== undefined)
    if (!mends[0]) continue
    found.set(first, mends)
    offered.push(...mends[0].sketches)
    applied.push(mends[0].edit)
  }
  return mistakes.map((mistake) => (found.has(mistake) ? { ...mistake, mends: found.get(mistake) ?? [] } : mistake))
}

/** Only "when" makes an event, since a fact that is taken for one may be assumed never to meet another. */
function readingOf(language: Language, text: string): Reading | undefined {
  const read = readSentence(language, Excerpt.of(text), { resolve: () => THE_SYSTEM })
  if (!read) return undefined
  const conditions = read.conditions.map(({ keyword, condition }) => ({
    keyword,
    condition: keyword === 'if' ? mapLogic(condition, (fact: Fact): Fact => ({ ...fact, role: 'state' })) : condition,
  }))
  const exception = exceptionIn(language, read.proviso)
  if (exception) conditions.push({ keyword: 'while', condition: exception })
  return { demands: read.demands, conditions }
}

/** Undefined where the mistake is another one: a new name would only hide it. */
function sketchesFor(language: Language, text: string, offered: readonly NameSketch[]): NameSketch[] | undefined {
  const reading = readingOf(language, text)
  if (!reading || factsOf(reading).some((fact) => !fact.declared && misusesName(language, fact))) return undefined
  const taken = new Set(offered.flatMap(wordingsOf).map((wording) => wording.toLowerCase()))
  return proposalsAmong([{ inference: { reading }, claims: [] }], language.checkpoint)
    .map(({ sketch }) => withRoom(sketch))
    .filter((sketch) => !wordingsOf(sketch).some((wording) => taken.has(wording.toLowerCase())))
}

/** `the status is archived`, where that is none of its values, or `an order is submitted or paid`. */
function misusesName({ vocabulary }: Language, { text }: Fact): boolean {
  const { words } = tokenize(text)
  const match = vocabulary.match(words, 0)
  if (!match || match.meaning.kind === 'broken') return match !== undefined
  const isFlag = match.meaning.of.type.kind === 'bool'
  const sequel = isFlag ? /^(?:and|n?or|within|after|until)$/ : /^(?:is|are|exceeds|[<>=!]*)$/
  return sequel.test(words[match.end] ?? '')
}

function rewordingsOf(language: Language, { passage, from, end }: Origin): Splice[] {
  const reading = readingOf(language, passage.text.slice(from, end))
  let at = from
  return (reading ? factsOf(reading) : []).flatMap(({ declared, denial, text }) => {
    // In `the totl is at least 5`, the phrase is the words before `is`.
    for (const words of declared ? [] : [denial ?? text, text.replace(/ (?:is|are) .*/, '')]) {
      const { certain, closest } = language.suggest(words)
      const phrase = certain ?? closest.find((it) => isClose(words, it))
      const start = passage.text.indexOf(words, at)
      if (phrase === undefined || phrase === words || start < 0 || start >= end) continue
      at = start + words.length
      return { start, end: at, text: phrase }
    }
    return []
  })
}

function isClose(words: string, phrase: string): boolean {
  if (phrase.includes('{') || senseOf(words) !== senseOf(phrase)) return false
  const isNear = distance(words.toLowerCase(), phrase.toLowerCase()) <= words.length / 4
  return isNear || keyOfText(words) === keyOfText(phrase)
}

/** Above the rule, or else under it, or in rows of their own. */
function placings({ passage }: Origin, rule: Edit, declarations: readonly string[]): Edit[] {
  if (declarations.length === 0) return [rule]
  const margin = MARGIN.exec(rule.text)?.[0] ?? ''
  const lines = (before: string, after = ''): string => declarations.map((it) => before + it + after).join('\n')
  const inRows = [`${margin}| `, `${margin}| | `].map((start) => `${rule.text}\n${lines(start, ' |')}`)
  const above = /\d/.test(margin) ? [] : [`${lines(margin)}\n${rule.text}`]
  const under = `${rule.text}\n${lines(`${margin.replace(/[^\s>]/g, ' ')}- `)}`
  return (passage.kind === 'cell' ? inRows : [...above, under]).map((text) => ({ ...rule, text }))
}

/** After the earlier edits and this one, its lines have no mistake, and one more rule is read. */
function readsAfter(before: Spec, earlier: readonly Edit[], edit: Edit, options: ReadOptions): boolean {
  const { path, files, requirements } = before
  const lines = [...(files.get(path)?.lines ?? [])]
  for (const { line, endLine, text } of [edit, ...earlier.toReversed()])
    lines.splice(line - 1, endLine - line + 1, text)
  const reading = readSpec(path, lines.join('\n'), options)
  const first = earlier.reduce((line, it) => line + it.text.split('\n').length - (it.endLine - it.line + 1), edit.line)
  const isWithin = ({ path: file, line }: Pick<Mistake, 'path' | 'line'>): boolean =>
    file === path && line >= first && line < first + edit.text.split('\n').length
  const spec = reading.ok ? reading.spec : reading.partial
  if (!spec || spec.requirements.length <= requirements.length + earlier.length) return false
  const unread = spec.remarks.flatMap(({ kind, place }) => (kind === 'unread' ? place : []))
  return ![...(reading.ok ? [] : reading.mistakes), ...unread].some(isWithin)
}
