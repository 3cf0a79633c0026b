import type { Conflict, Exception, OpenGuarantee, Question, Repair } from '../analysis/findings.js'
import { optionsOf } from '../checks/conflict/options.js'
import { isDisagreement, membersOf, type Finding, type Warning } from '../checks/items.js'
import { digestOf } from '../common/digest.js'
import { fold } from '../common/text.js'
import { describeStop } from '../explain/sentences.js'
import { analysesIn } from '../lint/result.js'
import type { Mistake, Place } from '../markdown/place.js'
import { namesIn, namesOf } from '../model/expression.js'
import { referencesUnder } from '../model/overrides.js'
import { refersTo } from '../model/references.js'
import type { Requirement } from '../model/spec.js'
import { answerOf, answersTo, type ThreadAnswer } from './answers.js'
import type { Tracked } from './comparison.js'
import type { Cause } from './guarantees.js'
import { isSame, nameOf } from './identity.js'
import type { LineMap } from './line-map.js'
import type { Review } from './review.js'
import { aligned, suggestionOf, type Suggestion } from './suggestion.js'
import { blocks, newlyUnread } from './verdict.js'

const MOST_POINTERS = 3
const MISTAKE_PREFIX = 'm.'

/** A disagreement that the solver has shown, so that it has an example and repairs. */
export type ProvedClash = Conflict | Exception

/** Where a note sits. */
export interface Spot {
  readonly path: string
  /** Head lines inside one hunk of the diff. With none, the note is on the file. */
  readonly lines?: Place
  /** The requirement that stands there. */
  readonly member?: Requirement
  readonly suggestion?: Suggestion & { readonly repair?: Repair }
  /** The other answers, on the same lines as the suggestion. */
  readonly answers?: readonly (Suggestion & ThreadAnswer)[]
}

/** One thing to say in one spot. Its key is its finding's, and for a pointer `FINDING:REQUIREMENT`. */
export type ThreadNote = { readonly key: string; readonly spot: Spot } & (
  | { readonly kind: 'explanation'; readonly disagreement: ProvedClash }
  | { readonly kind: 'pointer'; readonly disagreement: ProvedClash; readonly explainedAt: Requirement }
  | { readonly kind: 'question'; readonly question: Question }
  | { readonly kind: 'finding'; readonly finding: Exclude<Finding, Conflict> }
  | { readonly kind: 'broken'; readonly finding: OpenGuarantee; readonly cause: Cause | undefined }
  | { readonly kind: 'unread'; readonly warning: Warning }
  | { readonly kind: 'mistake'; readonly mistake: Mistake }
)

export function findingKeyOf(noteKey: string): string {
  return noteKey.replace(/:.*/, '')
}

export function isMistakeKey(key: string): boolean {
  return key.startsWith(MISTAKE_PREFIX)
}

export function conflictOf(disagreement: ProvedClash): Conflict {
  return disagreement.kind === 'conflict' ? disagreement : disagreement.conflict
}

/** Files that include one bad file all report its mistakes, which are listed once here. */
export function mistakesOf({ results }: Review): Mistake[] {
  const all = results.flatMap((result) => (result.kind === 'unreadable' ? result.mistakes : []))
  return [...new Map(all.map((it) => [JSON.stringify([it.path, it.line, it.column, it.message]), it])).values()]
}

/** The specs whose check did not finish, each with the reason. */
export function stopsOf({ results }: Review): { readonly path: string; readonly words: string }[] {
  return analysesIn(results).flatMap((analysis) => {
    const words = describeStop(analysis)
    return words === undefined ? [] : { path: analysis.spec.path, words }
  })
}

export function placeOf({ path, line }: Mistake): Place {
  return { path, line, endLine: line }
}

/** What the author has to answer: a new conflict or question, or something that blocks and that the change touches. */
function needsAnswer(tracked: Tracked, { lines, policy }: Review): boolean {
  const { item, isNew } = tracked
  if (isNew && isDisagreement(item)) return true
  return blocks(tracked, policy) && (isNew || [item, ...membersOf(item)].some(({ place }) => lines.isChanged(place)))
}

/** Everything worth saying on the diff, the most important first. */
export function notesOf(review: Review): ThreadNote[] {
  const { lines } = review
  const findings = review.findings.filter((tracked) => needsAnswer(tracked, review))
  const warnings = review.warnings.filter((tracked) => needsAnswer(tracked, review))
  const clashNotes = ({ item, ...tracked }: Tracked): ThreadNote[] => {
    if (item.kind === 'question') return questionNotes(item, tracked.key, lines)
    return isDisagreement(item) ? disagreementNotes({ ...tracked, item }, lines) : []
  }
  const conflicts = findings.flatMap(clashNotes)
  const others = findings.flatMap(({ item, key }): ThreadNote[] => {
    const spot = item.kind !== 'conflict' && item.kind !== 'guarantee' && spotOn(lines.anchorOf(item.place))
    return spot ? [{ kind: 'finding', key, finding: item, spot }] : []
  })
  const unread = newlyUnread(review).flatMap(({ item: warning, key }): ThreadNote[] => {
    const spot = spotOn(lines.anchorOf(warning.place))
    return spot ? [{ kind: 'unread', key, warning, spot }] : []
  })
  return [
    ...conflicts.filter(({ kind }) => kind === 'explanation'),
    ...mistakesOf(review).flatMap((mistake) => mistakeNotes(mistake, lines)),
    ...findings.flatMap((tracked) => guaranteeNotes(tracked, review)),
    ...conflicts.filter(({ kind }) => kind === 'pointer'),
    ...others,
    ...unread,
    ...warnings.flatMap(clashNotes),
  ]
}

function spotOn(lines: Place | undefined): Spot | undefined {
  return lines && { path: lines.path, lines }
}

function disagreementNotes(tracked: Tracked<ProvedClash>, lines: LineMap): ThreadNote[] {
  const { item: disagreement, key } = tracked
  const shown = conflictOf(disagreement).members.filter(({ place }) => lines.anchorOf(place))
  const changed = shown.filter(({ place }) => lines.isChanged(place))
  const explainedAt = changed.at(-1) ?? shown.at(-1)
  if (!explainedAt) {
    const spot = causeOf(tracked, lines)
    return spot ? [{ kind: 'explanation', key, disagreement, spot }] : []
  }

  const pointers = [...new Set([...changed, ...shown])]
    .filter((member) => member !== explainedAt)
    .slice(0, MOST_POINTERS)
    .map((member): ThreadNote => {
      const spot = spotOf(member, disagreement, lines)
      return { kind: 'pointer', key: `${key}:${digestOf(nameOf(member))}`, disagreement, explainedAt, spot }
    })
  const spot = withAnswers(spotOf(explainedAt, disagreement, lines), answersTo(disagreement, explainedAt), lines)
  // A question blocks nothing, so a second thread has to earn its place with a suggestion.
  const earned = pointers.filter((it) => disagreement.kind === 'conflict' || it.spot.suggestion)
  return [{ kind: 'explanation', key, disagreement, spot }, ...earned]
}

function questionNotes(question: Question, key: string, lines: LineMap): ThreadNote[] {
  const [, member] = question.members
  const { path } = member.place
  const spot = withAnswers({ path, member, lines: lines.anchorOf(member.place) }, answersTo(question, member), lines)
  return lines.isFileInDiff(path) ? [{ kind: 'question', key, question, spot }] : []
}

function withAnswers(spot: Spot, all: readonly ThreadAnswer[], lines: LineMap): Spot {
  const own = spot.suggestion ? [spot.suggestion] : []
  const offered = all.flatMap((answer) => {
    const suggestion = suggestionOf(spot.path, answer.edit, lines)
    return suggestion ? { ...answer, ...suggestion } : []
  })
  const widened = spot.lines && offered.length > 0 ? aligned<Suggestion>([...offered, ...own], lines) : undefined
  if (!widened) return spot
  const answers = offered.map((answer, at) => ({ ...answer, ...widened[at] }))
  return { ...spot, answers, suggestion: spot.suggestion && { ...spot.suggestion, ...widened.at(-1) } }
}

function spotOf(member: Requirement, disagreement: ProvedClash, lines: LineMap): Spot {
  const { path } = member.place
  const repair = repairFor(member, disagreement)
  // Its words must parse on the author's branch too, and not only once that is merged.
  const fits = repair?.kind !== 'strengthen' || [...namesIn(repair.added)].every((of) => lines.headDeclares(of))
  const suggestion = repair && fits ? suggestionOf(path, repair.edit, lines) : undefined
  return { path, member, lines: lines.anchorOf(member.place), suggestion: suggestion && { ...suggestion, repair } }
}

/** An exception is settled by narrowing the rule that it is an exception to, and never by a deletion. */
export function repairFor(member: Requirement, disagreement: ProvedClash): Repair | undefined {
  const own = optionsOf(conflictOf(disagreement)).filter(
    (repair) => repair.kind !== 'assume' && repair.kind !== 'override' && isSame(repair.member, member),
  )
  if (disagreement.kind === 'conflict') return own[0]
  return isSame(member, disagreement.rule) ? own.find(({ kind }) => kind !== 'drop') : undefined
}

/** For a clash with no line in the diff: the changed line that it rests on, or else a changed file. */
function causeOf({ item, spec }: Tracked<ProvedClash>, lines: LineMap): Spot | undefined {
  const { members } = conflictOf(item)
  const names = namesOf(members)
  const causes = [
    ...names,
    ...names.flatMap(({ type }) => (type.kind === 'enum' ? [type.enumeration] : [])),
    ...spec.assumptions.filter((assumption) => namesOf([assumption]).some((name) => names.includes(name))),
  ]
  const cause = causes.find(({ place }) => lines.isChanged(place))
  if (cause) return { path: cause.place.path, lines: lines.anchorOf(cause.place) }
  return spotInDiff([...members.map(({ place }) => place.path), ...spec.files.keys()], lines)
}

/** A guarantee that held before is raised where it was broken, and any other on its own line. */
function guaranteeNotes({ item: finding, key, spec }: Tracked<Finding>, review: Review): ThreadNote[] {
  if (finding.kind !== 'guarantee') return []
  const { guarantees, lines, results } = review
  const { causes } = guarantees.find(({ now }) => now === finding) ?? {}
  const own = spotOn(lines.anchorOf(finding.place))
  if (!causes) return own ? [{ kind: 'finding', key, finding, spot: own }] : []
  const overrides = analysesIn(results).flatMap((it) => it.spec.requirements.flatMap(referencesUnder))
  const override = overrides.find(
    ({ note: { place }, reference }) =>
      lines.isChanged(place) && spec.requirements.some((rule) => refersTo(reference, place.path, rule)),
  )
  const noted = override && spotOn(lines.anchorOf(override.note.place))
  for (const cause of noted ? [] : causes) {
    const spot = spotOn(
      cause.now ? lines.anchorOf(cause.now.place) : lines.anchorOfRemoved(cause.path, cause.was.place),
    )
    if (spot) return [{ kind: 'broken', key, finding, cause, spot }]
  }
  const spot = noted ?? own ?? spotInDiff([...spec.files.keys()], lines)
  return spot ? [{ kind: 'broken', key, finding, cause: causes[0], spot }] : []
}

/** On the first of the files that the diff lists. */
function spotInDiff(paths: readonly string[], lines: LineMap): Spot | undefined {
  const path = paths.find((it) => lines.isFileInDiff(it))
  return path === undefined ? undefined : { path }
}

function mistakeNotes(mistake: Mistake, lines: LineMap): ThreadNote[] {
  const { path, line, column, mends: [mend, ...others] = [], fix = mend?.edit } = mistake
  const anchor = lines.anchorOf(placeOf(mistake))
  if (!anchor) return []
  const key = MISTAKE_PREFIX + digestOf(path, fold(lines.judgedLine(path, line)), String(column))
  const spot = { path, lines: anchor, suggestion: fix && suggestionOf(path, mend?.edit ?? fix, lines) }
  return [{ kind: 'mistake', key, mistake, spot: withAnswers(spot, others.map(answerOf), lines) }]
}
