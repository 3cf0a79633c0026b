/** What a summary says, in plain text. The comment, the check, the job summary and the terminal all show this. */
import type { BehaviourChange, SpecDiff } from '../analysis/diff/changes.js'
import { decisionsOf } from '../analysis/evidence/decisions.js'
import type { Opinion } from '../assist/opinions/opinion.js'
import { describeModelReading, describeUnread, headlineOf, situationOf } from '../assist/opinions/report.js'
import { describeDecision } from '../checks/conflict/words.js'
import { describe, isDisagreement } from '../checks/items.js'
import { SETTINGS_PATH } from '../common/paths.js'
import { counted, listText, quoted } from '../common/text.js'
import { describeAllowed, describeForbidden, describeReading, describeStop } from '../explain/sentences.js'
import { whereaboutsOf } from '../lint/merge.js'
import type { RelatedRules } from '../lint/relations.js'
import { analysesIn, isExact, ownRulesOf, type Analysis } from '../lint/result.js'
import type { Place } from '../markdown/place.js'
import { inContext } from '../model/context.js'
import { isInferred, namesOf } from '../model/expression.js'
import { referencesUnder } from '../model/overrides.js'
import { nameText } from '../model/phrasing.js'
import type { Declaration, Requirement, Spec, Statement } from '../model/spec.js'
import type { Tracked } from './comparison.js'
import { describeEvidenceLoosening } from './evidence-loosening.js'
import { describeGuaranteeChange } from './guarantees.js'
import { isNameless } from './identity.js'
import type { Loosening } from './loosening.js'
import { describeToAuthor } from './questions.js'
import { readsPlainEnglish, type Review } from './review.js'
import { writtenIn, type SpecRevision } from './revisions.js'
import { mistakesOf, placeOf, type ProvedClash } from './thread-notes.js'
import { blocks, failsOnlyOnOldFindings, reportedIn, type Verdict } from './verdict.js'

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
  const { fixed, loosenings, revisions, results, change, policy } = review
  const { notice } = review.settingsRemarks
  const analyses = analysesIn(results)
  const mistakes = mistakesOf(review).map((mistake) => ({ at: placeOf(mistake), words: () => mistake.message }))
  const reported = new Set(reportedIn(review))
  const findings = review.findings.filter(({ isNew }) => isNew)
  const warnings = review.warnings.filter(({ isNew }) => isNew)
  const questions = warnings.filter((it) => reported.has(it))
  const outdated = new Set(
    warnings.filter(({ item }) => change.base && item.kind === 'evidence' && item.status === 'stale'),
  )
  const old = [...review.findings, ...review.warnings].filter(({ isNew }) => !isNew)
  const oldBlockers = new Set(old.filter((it) => reported.has(it) && blocks(it, policy)))
  const harmless = old.filter((it) => !oldBlockers.has(it))
  const { opinions = [], settled = [], unread = [] } = review.modelReading ?? {}
  const unanswered = unread.map(({ place, reason }) => ({ at: place, words: () => describeUnread(reason) }))
  const sections: SummarySection[] = [
    {
      title: 'Could not check',
      points: [...mistakes, ...analyses.flatMap(stopPoints), ...unseenPoints(review), ...unanswered],
    },
    { title: 'Decide these first', points: decisionPoints([...findings, ...oldBlockers]) },
    { title: change.base ? 'New' : 'Findings', points: findings.map(pointOf) },
    { title: 'Questions', points: questionPoints(questions) },
    { title: 'Opinions of a language model', points: opinions.map(opinionPoint) },
    { title: 'Opinions that a note settles', points: settled.map(opinionPoint) },
    { title: 'Already there', points: [...oldBlockers].map(pointOf) },
    {
      title: 'Fixed',
      points: fixed.map(({ item }) => ({ at: item.place.path, words: () => describe(item) })),
      tone: 'past',
    },
    {
      title: 'Guarantees',
      points: review.guarantees.map((it) => ({ at: it.now.place, words: () => describeGuaranteeChange(it) })),
    },
    { title: 'Needs confirming again', points: [...outdated].map(pointOf) },
    {
      title: 'Loosens the check',
      points: [...review.settingsRemarks.loosenings.map(settingsPoint), ...distinct(loosenings.map(looseningPoint))],
    },
    { title: 'Settings', points: notice === undefined ? [] : [settingsPoint(notice)] },
    { title: 'Judged by their words, not exactly', points: revisions.flatMap(inexactPoints) },
    { title: 'Changes in behaviour', points: revisions.flatMap(behaviourPoints) },
    { title: 'Warnings', points: warnings.filter((it) => !reported.has(it) && !outdated.has(it)).map(pointOf) },
    {
      title: 'Related rules, which may be worth a look',
      points: review.modelReading ? [] : review.related.map(relationPoint),
      tone: 'background',
    },
    { title: oldTitleOf(harmless, review), points: harmless.map(pointOf), tone: 'old' },
    {
      title: 'What was read',
      points: [...readingPoints(analyses), ...review.neighbours.unread.map(unreadPoint)],
      tone: 'background',
    },
  ]
  return sections.filter(({ points }) => points.length > 0)
}

/** What the verdict means for the merge. `setting` spells an input or option as the reader would write it. */
export function consequenceOf(
  review: Review,
  { state, passes }: Verdict,
  setting: (name: 'only-new' | 'fail-on', value?: string) => string,
): string | undefined {
  const { failOn } = review.policy
  if (state === 'clean' || state === 'tolerated') {
    const isLetThrough = review.findings.some(({ isNew }) => isNew)
    const sentences = [
      readsPlainEnglish(review) && (review.modelReading ? LIMITS_OF_A_MODEL : LIMITS_OF_PLAIN_ENGLISH),
      isLetThrough && `What is listed here does not block, because of ${setting('fail-on')}.`,
    ]
    return sentences.filter(Boolean).join(' ') || undefined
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
  const specs = analysesIn(results).map(({ spec }) => spec)
  const searched = siblings + neighbours.read.length
  const own = specs.flatMap(ownRulesOf)
  const unread = specs.flatMap(({ remarks, path }) =>
    remarks.filter((it) => it.kind === 'unread' && it.place.path === path),
  )
  const isAlone = change.judged.commit === change.head.commit && change.judged.mergedWith === undefined
  const merged = isAlone ? '' : ', as merged with the base branch'
  return [
    `Read ${counted(own.length, 'requirement')} in ${counted(specs.length, 'spec')} at ${change.head.commit.slice(0, 7)}${merged}.`,
    ...(unread.length > 0 ? [`Could not read ${counted(unread.length, 'other sentence')}.`] : []),
    ...(searched > 0 ? [`Also searched ${counted(searched, 'other spec')} for a clash.`] : []),
    ...(neighbours.unread.length > 0
      ? [`Left out ${counted(neighbours.unread.length, 'unchanged spec')} that could not be read.`]
      : []),
    ...(modelReading ? [describeModelReading(modelReading)] : []),
  ].join(' ')
}

function pointOf({ item, spec }: Tracked): Point {
  if (item.kind === 'question')
    return { at: item.place, words: () => describeToAuthor(item), related: [item.members[0]] }
  return {
    at: item.place,
    words: () => describe(item),
    ...(isDisagreement(item) && { about: { disagreement: item, spec } }),
  }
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

function relationPoint({ rule, related }: RelatedRules): Point {
  return { at: rule.place, words: () => inContext(rule), related }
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
function readingPoints(analyses: readonly Analysis[]): Point[] {
  if (analyses.length === 1 && analyses.every(({ spec }) => isExact(spec))) return []
  return analyses.map((analysis) => ({ at: analysis.spec.path, words: () => describeReading(analysis) }))
}

function settingsPoint(words: string): Point {
  return { at: SETTINGS_PATH, words: () => words }
}

function unreadPoint(path: string): Point {
  return { at: path, words: () => 'This unchanged spec could not be read, so the change was not held against it.' }
}

function stopPoints(analysis: Analysis): Point[] {
  const words = describeStop(analysis)
  return words === undefined ? [] : [{ at: analysis.spec.path, words: () => words }]
}

function unseenPoints({ unseen, change }: Review): Point[] {
  const why = change.lag?.isUnmergeable
    ? 'the pull request cannot be merged as it stands.'
    : 'both have changed the same file. Update the branch.'
  const words = `What the base branch has changed here was not checked against this pull request, because ${why}`
  return unseen.map((path) => ({ at: path, words: () => words }))
}

/** What an included file loosens is seen once through each file that includes it. */
function distinct(points: readonly Point[]): Point[] {
  return [
    ...new Map(points.map((point) => [JSON.stringify(point.at) + point.words().replace(/^\S+#/, ''), point])).values(),
  ]
}

function looseningPoint(loosening: Loosening): Point {
  const point = (at: Point['at'], words: string): Point => ({ at, words: () => words })
  switch (loosening.kind) {
    case 'deleted':
      return point(loosening.path, 'This spec is deleted, so its requirements are no longer checked.')
    case 'moved-out':
      return point(loosening.path, `This spec is renamed to ${loosening.to}, where it is no longer checked.`)
    case 'infers':
      return point(
        loosening.path,
        'This spec now has "infer undeclared", so a rule with an undeclared phrase is judged only by its words, and gaps are not looked for.',
      )
    case 'undeclared':
      return point(loosening.path, 'This spec no longer declares its names, so only the plainest conflicts are found.')
    case 'include-removed':
      return point(loosening.path, `This spec no longer includes ${loosening.included}.`)
    case 'assumption': {
      const { assumption, earlier } = loosening
      const what = earlier ? 'a changed assumption' : 'a new assumption'
      return point(
        assumption.place,
        `${assumption.id} is ${what}. What it rules out is not checked: ${assumption.sentence}`,
      )
    }
    case 'narrowed': {
      const { declaration, earlier } = loosening
      const words = `Fewer values of ${nameText(declaration)} are checked: ${valuesOf(declaration)}, not ${valuesOf(earlier)}.`
      return point(declaration.place, words)
    }
    case 'now-output': {
      const { place, name } = loosening.declaration
      return point(place, `${name} is now an output, so the system may choose it to avoid a clash.`)
    }
    case 'unread':
      return point(loosening.place, `This is no longer read as a requirement: ${loosening.sentence}`)
    default:
      return point(loosening.at, describeEvidenceLoosening(loosening))
  }
}

function valuesOf({ type }: Declaration): string {
  if (type.kind === 'bool') return 'true and false'
  return type.kind === 'int' ? `${type.min} to ${type.max}` : listText(type.enumeration.variants, 'and')
}

/** Beside declared names, a reader takes every new rule to be judged exactly. */
function inexactPoints(revision: SpecRevision): Point[] {
  if (revision.after.declarations.every(isInferred)) return []
  return writtenIn(revision).flatMap((rule) => {
    const undeclared = namesOf([rule])
      .filter(isInferred)
      .map((of) => quoted(nameText(of)))
    return undeclared.length > 0
      ? { at: rule.place, words: () => `${rule.id} has undeclared words: ${listText(undeclared, 'and')}.` }
      : []
  })
}

function overridesIn(spec: Spec | undefined): string[] {
  return (spec ? ownRulesOf(spec) : []).flatMap((rule) =>
    referencesUnder(rule).map(({ reference }) => `${rule.id} now overrides ${reference}.`),
  )
}

function behaviourPoints({ before, after, diff, regrouping }: SpecRevision): Point[] {
  const { path } = after
  const say = (words: string): Point[] => [{ at: path, words: () => words }]
  const earlier = new Set(overridesIn(before))
  const overrides = overridesIn(after).filter((it) => !earlier.has(it))
  if (diff === 'added') return say(['This spec is new.', ...overrides].join(' '))
  if (diff === 'out-of-time') return say('The time limit was reached before the two versions were compared.')
  if (diff === 'no-earlier-version')
    return say('The earlier version could not be read, so every finding counts as new.')
  const moves = regrouping && `Lines move between ${listText([...regrouping.traders], 'and')}.`
  const edits = editsText(diff)
  const outcome =
    overrides.join(' ') || (diff.equivalent ? 'The behaviour is the same.' : edits === '' && 'The behaviour differs.')
  return [
    ...say([moves, edits, outcome].filter(Boolean).join(' ')),
    ...diff.nowForbidden.filter(isTelling).map((change) => ({ at: path, words: () => describeForbidden(change) })),
    ...diff.nowAllowed.filter(isTelling).map((change) => ({ at: path, words: () => describeAllowed(change) })),
  ]
}

/** For a plain rule, the scenario would only say its sentence again, backwards. */
function isTelling({ by }: BehaviourChange): boolean {
  return !('sentence' in by ? namesOf([by]) : [by]).some(isInferred)
}

function editsText({ added, removed, changed, reworded }: SpecDiff): string {
  const edits: [string, readonly Statement[]][] = [
    ['Adds', added],
    ['Removes', removed],
    ['Changes the meaning of', changed.map(({ after }) => after)],
    ['Rewords', reworded.map(({ after }) => after)],
  ]
  return edits
    .filter(([, statements]) => statements.length > 0)
    .map(([verb, statements]) => {
      const ids = statements.map(({ id }) => id)
      const isListed = ids.length <= MOST_IDS && !statements.some(isNameless)
      return `${verb} ${isListed ? listText(ids, 'and') : counted(ids.length, 'rule')}.`
    })
    .join(' ')
}
