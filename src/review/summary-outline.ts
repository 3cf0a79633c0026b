/** What a summary says, in plain text. The comment, the check, the job summary and the terminal all show this. */
import type { BehaviourChange, Revision, SpecDiff } from '../analysis/diff/diff.js'
import { decisionsOf } from '../analysis/evidence/decisions.js'
import type { Opinion } from '../assist/opinions/opinion.js'
import { describeModelReading, describeUnread, headlineOf, situationOf } from '../assist/opinions/report.js'
import { describeDecision } from '../checks/conflict/words.js'
import { describe, isDisagreement } from '../checks/items.js'
import { SETTINGS_PATH } from '../common/paths.js'
import { counted, listText, quoted } from '../common/text.js'
import { describeAllowed, describeForbidden, describeReading, paragraph } from '../explain/sentences.js'
import { whereaboutsOf } from '../lint/merge.js'
import { analysesIn, isExactSpec, ownRulesOf, specsOf, unreadIn, type Analysis } from '../lint/result.js'
import type { Place } from '../markdown/place.js'
import { inContext } from '../model/clauses.js'
import { isInferred, namesOf } from '../model/expression.js'
import { referencesUnder } from '../model/overrides.js'
import { nameText } from '../model/phrasing.js'
import type { Requirement, Spec, Statement } from '../model/spec.js'
import type { Tracked } from './comparison.js'
import { describeGuaranteeChange } from './guarantees.js'
import { isNameless } from './identity.js'
import { describeToAuthor } from './questions.js'
import { readsPlainEnglish, type Review } from './review.js'
import { writtenIn, type SpecRevision } from './revisions.js'
import { mistakesOf, placeOf, stopsOf, type ProvedClash } from './thread-notes.js'
import { blocks, failsOnlyOnOldFindings, reportedIn, type Verdict } from './verdict.js'
import type { Neighbours } from './versions.js'

const MOST_IDS = 12

const LIMITS_OF_PLAIN_ENGLISH =
  'That is no proof: in plain English, rules are compared by their words, numbers and opposites, so a clash that takes knowledge of the product is missed.'

const LIMITS_OF_A_MODEL = 'That is no proof: a language model read the plain English, and it can miss a clash.'

export interface Point {
  /** A place in the judged version, or only a file. */
  readonly at: Place | string
  /** Worked out on demand, since a summary shows only some of a thousand findings. */
  readonly words: () => string
  /** Rules or other passages to list under it. */
  readonly related?: readonly Pick<Requirement, 'place' | 'sentence' | 'inference' | 'leadIns'>[]
  /** For a point that can be explained in full. */
  readonly about?: { readonly disagreement: ProvedClash; readonly spec: Spec }
}

export interface SummarySection {
  readonly title: string
  readonly points: readonly Point[]
  /** `past`: its points no longer hold. `old` and `background`: only the title need be in view. */
  readonly tone?: 'past' | 'old' | 'background'
}

/** The sections that have something to say, in the order in which a reviewer needs them. */
export function outlineOf(review: Review): SummarySection[] {
  const { revisions, results, change, policy, settingsRemarks, modelReading } = review
  const analyses = analysesIn(results)
  const reported = new Set(reportedIn(review))
  const findings = review.findings.filter(({ isNew }) => isNew)
  const warnings = review.warnings.filter(({ isNew }) => isNew)
  const isOutdated = ({ item }: Tracked): boolean =>
    !!change.base && item.kind === 'evidence' && item.status === 'stale'
  const old = [...review.findings, ...review.warnings].filter(({ isNew }) => !isNew)
  const oldBlockers = new Set(old.filter((it) => reported.has(it) && blocks(it, policy)))
  const harmless = old.filter((it) => !oldBlockers.has(it))
  const fixed = review.fixed.map(({ item }) => ({ at: item.place.path, words: () => describe(item) }))
  const guarantees = review.guarantees.map((it) => ({ at: it.now.place, words: () => describeGuaranteeChange(it) }))
  const related = review.related.map(({ rule, related }) => ({ ...said(rule.place, inContext(rule)), related }))
  const sections: SummarySection[] = [
    { title: 'Could not check', points: uncheckedPoints(review) },
    { title: 'Decide these first', points: decisionPoints([...findings, ...oldBlockers]) },
    { title: change.base ? 'New' : 'Findings', points: findings.map(pointOf) },
    { title: 'Questions', points: questionPoints(warnings.filter((it) => reported.has(it))) },
    { title: 'Opinions of a language model', points: modelReading?.opinions.map(opinionPoint) ?? [] },
    { title: 'Opinions that a note settles', points: modelReading?.settled.map(opinionPoint) ?? [] },
    { title: 'Already there', points: [...oldBlockers].map(pointOf) },
    { title: 'Fixed', points: fixed, tone: 'past' },
    { title: 'Guarantees', points: guarantees },
    { title: 'Needs confirming again', points: warnings.filter(isOutdated).map(pointOf) },
    { title: 'Loosens the check', points: looseningPoints(review) },
    { title: 'Settings', points: settingsRemarks.notice ? [said(SETTINGS_PATH, settingsRemarks.notice)] : [] },
    { title: 'Judged by their words, not exactly', points: revisions.flatMap(inexactPoints) },
    { title: 'Changes in behaviour', points: revisions.flatMap(behaviourPoints) },
    { title: 'Warnings', points: warnings.filter((it) => !reported.has(it) && !isOutdated(it)).map(pointOf) },
    { title: 'Related rules, which may be worth a look', points: modelReading ? [] : related, tone: 'background' },
    { title: oldTitleOf(harmless, review), points: harmless.map(pointOf), tone: 'old' },
    { title: 'What was read', points: readingPoints(analyses, review.neighbours), tone: 'background' },
  ]
  return sections.filter(({ points }) => points.length > 0)
}

/** Spells an input or option as the reader would write it. */
type Spelling = (name: 'only-new' | 'fail-on', value?: string) => string

/** What the verdict means for the merge, if that needs saying. */
export function consequenceOf(review: Review, { state, passes }: Verdict, setting: Spelling): string {
  const { failOn } = review.policy
  if (state === 'clean' || state === 'tolerated') {
    const isLetThrough = review.findings.some(({ isNew }) => isNew)
    const limits = readsPlainEnglish(review) && (review.modelReading ? LIMITS_OF_A_MODEL : LIMITS_OF_PLAIN_ENGLISH)
    return paragraph(limits, isLetThrough && `What is listed here does not block, because of ${setting('fail-on')}.`)
  }
  if (failOn === 'none') return `This is advice only, because of ${setting('fail-on', 'none')}.`
  if (state === 'unchecked') return 'What could not be checked may hide a conflict, so the check fails.'
  if (passes) {
    const hasOpinion = (review.modelReading?.opinions.length ?? 0) > 0
    if (!hasOpinion && !reportedIn(review).some(({ item, isNew }) => isNew && isDisagreement(item)))
      return 'The check passes, but text that was not read may hide a conflict.'
    const hasConflict = review.findings.some(({ item, isNew }) => isNew && item.kind === 'conflict')
    return hasConflict
      ? `The check passes, because ${setting('fail-on')} lets conflicts through.`
      : 'The check passes. These rules may disagree, and it takes a person to tell.'
  }
  if (!failsOnlyOnOldFindings(review)) return 'The check fails until that is done.'
  return `The check fails only on findings that were already there. With ${setting('only-new', 'true')}, it would pass.`
}

/** How much was looked at, so that a pass over nothing cannot be mistaken for a pass. */
export function coverageOf({ results, siblings, neighbours, change, modelReading }: Review): string {
  const specs = specsOf(analysesIn(results))
  const searched = siblings + neighbours.read.length
  const own = specs.flatMap(ownRulesOf)
  const unread = specs.flatMap((spec) => unreadIn(spec).filter(({ place }) => place.path === spec.path))
  const leftOut = neighbours.unread.length
  const isAlone = change.judged.commit === change.head.commit && change.judged.mergedWith === undefined
  const merged = isAlone ? '' : ', as merged with the base branch'
  return paragraph(
    `Read ${counted(own.length, 'requirement')} in ${counted(specs.length, 'spec')} at ${change.head.commit.slice(0, 7)}${merged}.`,
    unread.length > 0 && `Could not read ${counted(unread.length, 'other sentence')}.`,
    searched > 0 && `Also searched ${counted(searched, 'other spec')} for a clash.`,
    leftOut > 0 && `Left out ${counted(leftOut, 'unchanged spec')} that could not be read.`,
    modelReading && describeModelReading(modelReading),
  )
}

function said(at: Point['at'], words: string): Point {
  return { at, words: () => words }
}

function pointOf({ item, spec }: Tracked): Point {
  const at = item.place
  if (item.kind === 'question') return { at, words: () => describeToAuthor(item), related: [item.members[0]] }
  return { at, words: () => describe(item), about: isDisagreement(item) ? { disagreement: item, spec } : undefined }
}

/** As in its thread, a rule has one question in words, and the other rules that it may disagree with are listed. */
function questionPoints(questions: readonly Tracked[]): Point[] {
  const byRule = new Map<unknown, Point>()
  for (const tracked of questions) {
    const rule = tracked.item.kind === 'question' ? whereaboutsOf(tracked.item.members[1]) : tracked
    const [first, point] = [byRule.get(rule), pointOf(tracked)]
    byRule.set(rule, first ? { ...first, related: [...(first.related ?? []), ...(point.related ?? [])] } : point)
  }
  return [...byRule.values()]
}

function opinionPoint(opinion: Opinion): Point {
  const [{ place }, ...others] = opinion.sides
  return { at: place, words: () => `${headlineOf(opinion)} ${situationOf(opinion)}`, related: others }
}

function oldTitleOf(old: readonly Tracked[], review: Review): string {
  const findings = new Set<Tracked>(review.findings)
  const count = old.filter((it) => findings.has(it)).length
  const parts = [count > 0 && counted(count, 'finding'), old.length > count && counted(old.length - count, 'warning')]
  return `${parts.filter(Boolean).join(' and ')} ${old.length === 1 ? 'was' : 'were'} already there`
}

function decisionPoints(findings: readonly Tracked[]): Point[] {
  const conflicts = findings.flatMap(({ item }) => (item.kind === 'conflict' ? item : []))
  return decisionsOf(conflicts).map((decision) => ({
    at: decision.requirements[0].place,
    words: () => describeDecision(decision, conflicts.length),
  }))
}

/** For one spec with declarations, `coverageOf` says it all. */
function readingPoints(analyses: readonly Analysis[], { unread }: Neighbours): Point[] {
  const told = analyses.length === 1 && analyses.every(({ spec }) => isExactSpec(spec)) ? [] : analyses
  return [
    ...told.map((analysis) => ({ at: analysis.spec.path, words: () => describeReading(analysis) })),
    ...unread.map((path) =>
      said(path, 'This unchanged spec could not be read, so the change was not held against it.'),
    ),
  ]
}

function uncheckedPoints(review: Review): Point[] {
  const why = review.change.lag?.isUnmergeable
    ? 'the pull request cannot be merged as it stands.'
    : 'both have changed the same file. Update the branch.'
  const unseen = `What the base branch has changed here was not checked against this pull request, because ${why}`
  return [
    ...mistakesOf(review).map((mistake) => said(placeOf(mistake), mistake.message)),
    ...stopsOf(review).map(({ path, words }) => said(path, words)),
    ...review.unseen.map((path) => said(path, unseen)),
    ...(review.modelReading?.unread ?? []).map(({ place, reason }) => said(place, describeUnread(reason))),
  ]
}

/** What an included file loosens is seen once through each file that includes it. */
function looseningPoints({ loosenings, settingsRemarks }: Review): Point[] {
  const distinct = new Map(loosenings.map((it) => [JSON.stringify(it.at) + it.words.replace(/^\S+#/, ''), it]))
  const ofSettings = settingsRemarks.loosenings.map((words) => said(SETTINGS_PATH, words))
  return [...ofSettings, ...[...distinct.values()].map(({ at, words }) => said(at, words))]
}

/** Beside declared names, a reader takes every new rule to be judged exactly. */
function inexactPoints(revision: SpecRevision): Point[] {
  if (revision.after.declarations.every(isInferred)) return []
  return writtenIn(revision).flatMap((rule) => {
    const undeclared = namesOf([rule]).flatMap((of) => (isInferred(of) ? quoted(nameText(of)) : []))
    const words = `${rule.id} has undeclared words: ${listText(undeclared, 'and')}.`
    return undeclared.length > 0 ? said(rule.place, words) : []
  })
}

function overridesIn(spec: Spec | undefined): string[] {
  return (spec ? ownRulesOf(spec) : []).flatMap((rule) =>
    referencesUnder(rule).map(({ reference }) => `${rule.id} now overrides ${reference}.`),
  )
}

function behaviourPoints({ before, after, diff, regrouping }: SpecRevision): Point[] {
  const { path } = after
  const earlier = new Set(overridesIn(before))
  const overrides = overridesIn(after).filter((it) => !earlier.has(it))
  if (diff === 'added') return [said(path, paragraph('This spec is new.', ...overrides))]
  if (diff === 'time-limit') return [said(path, 'The time limit was reached before the two versions were compared.')]
  if (diff === 'no-earlier-version')
    return [said(path, 'The earlier version could not be read, so every finding counts as new.')]
  const moves = regrouping && `Lines move between ${listText([...regrouping.traders], 'and')}.`
  const edits = editsText(diff)
  const outcome =
    overrides.join(' ') || (diff.equivalent ? 'The behaviour is the same.' : edits === '' && 'The behaviour differs.')
  return [
    said(path, paragraph(moves, edits, outcome)),
    ...diff.nowForbidden.filter(isTelling).map((change) => ({ at: path, words: () => describeForbidden(change) })),
    ...diff.nowAllowed.filter(isTelling).map((change) => ({ at: path, words: () => describeAllowed(change) })),
  ]
}

/** For a plain rule, the scenario would only say its sentence again, backwards. */
function isTelling({ by }: BehaviourChange): boolean {
  return !('sentence' in by ? namesOf([by]) : [by]).some(isInferred)
}

function editsText({ added, removed, changed, reworded }: SpecDiff): string {
  const edit = (verb: string, statements: readonly Statement[]): string | false => {
    const ids = statements.map(({ id }) => id)
    const isListed = ids.length <= MOST_IDS && !statements.some(isNameless)
    return ids.length > 0 && `${verb} ${isListed ? listText(ids, 'and') : counted(ids.length, 'rule')}.`
  }
  const afterOf = ({ after }: Revision): Statement => after
  const revisions = [edit('Changes the meaning of', changed.map(afterOf)), edit('Rewords', reworded.map(afterOf))]
  return paragraph(edit('Adds', added), edit('Removes', removed), ...revisions)
}
