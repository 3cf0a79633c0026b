import { groupBy } from '../../common/collections.js'
import { undress } from '../../markdown/inline.js'
import type { Note, Requirement, Spec, Statement } from '../../model/spec.js'

/** A requirement or guarantee, with what its author meant by it. */
export interface StatedIntent {
  readonly spec: Spec
  readonly statement: Statement | Requirement
  readonly intent: string
  /** The notes that state the intent. */
  readonly notes: readonly Note[]
  /** Some of the other statements with the same intent. One sentence of a plan often takes several. */
  readonly companions: readonly Statement[]
}

const MOST_COMPANIONS = 8

/** In reading order, those of included files too. An `intent:` note comes before any quoted `source:`. */
export function claimsOf(spec: Spec): StatedIntent[] {
  const stated = [...spec.requirements, ...spec.guarantees].flatMap((statement) => {
    const own = wordsIn(statement, 'intent', (words) => words)
    const found = own.length > 0 ? own : wordsIn(statement, 'source', quotationIn)
    const intent = found.map(({ words }) => words).join(' ')
    return intent === '' ? [] : { spec, statement, intent, notes: found.map(({ note }) => note) }
  })
  const byIntent = groupBy(stated, ({ intent }) => intent)
  const firstWith = (intent: string): Statement[] =>
    (byIntent.get(intent) ?? []).slice(0, MOST_COMPANIONS + 1).map(({ statement }) => statement)
  const files = [...spec.files.keys()]
  const fileOf = ({ statement }: Pick<StatedIntent, 'statement'>): number => files.indexOf(statement.place.path)
  return stated
    .map((claim) => ({ ...claim, companions: firstWith(claim.intent).filter((it) => it !== claim.statement) }))
    .sort((a, b) => fileOf(a) - fileOf(b) || a.statement.place.line - b.statement.place.line)
}

function wordsIn({ notes }: Statement, key: string, pick: (text: string) => string): { note: Note; words: string }[] {
  return notes
    .filter((note) => note.key === key)
    .map((note) => ({ note, words: pick(undress(note.text).text).trim() }))
    .filter(({ words }) => words !== '')
}

/** From the first quotation mark to the last, since a quoted sentence may hold quotations of its own. */
function quotationIn(text: string): string {
  const [open, close] = [text.search(/["“]/), Math.max(text.lastIndexOf('"'), text.lastIndexOf('”'))]
  return open >= 0 && close > open ? text.slice(open + 1, close) : ''
}

/**
 * The ids by which a model knows the claims. A claim keeps its own, unless that is repeated or could hint at the intent,
 * as a file's name or `NO-DOUBLE-CHARGE` would.
 */
export function labelled(claims: readonly StatedIntent[]): (StatedIntent & { readonly label: string })[] {
  const ownIds = new Set(claims.map(({ statement }) => statement.id))
  const used = new Set<string>()
  let number = 0
  return claims.map((claim) => {
    let label = claim.statement.id
    if (used.has(label) || !isNeutral(label, claim.intent)) while (ownIds.has((label = `C${++number}`)));
    used.add(label)
    return { ...claim, label }
  })
}

function isNeutral(id: string, intent: string): boolean {
  const words = id.toLowerCase().match(/[a-z]{2,}/g) ?? []
  const meant = new Set(intent.toLowerCase().match(/[a-z]+/g))
  return /^[\w.-]*\d[\w.-]*$/.test(id) && words.length <= 2 && !words.some((word) => meant.has(word))
}
