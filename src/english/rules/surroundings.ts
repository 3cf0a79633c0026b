// What the labels, headings and user stories around two rules say of where each applies.

import type { Word } from '../../model/reading.js'
import type { Inference } from '../../model/spec.js'
import { OPENS_CONDITION } from '../../syntax/keywords.js'
import { areAlternatives } from '../contrasts.js'
import { anyOfWords } from '../dictionary.js'
import { keyOfText, wordsOfText } from '../words.js'
import type { PlainRule } from './rule.js'

const TAG = /[[(]([^[\]()]{1,48})[\])]/g
const STORY = /^\W*user story\b/i
const BOLD_LINE = /^\*\*([^*]{1,80})\*\*:?\s*$/
/** In lines. */
const LONGEST_SECTION = 200
const isCase = anyOfWords(
  'plan tier mode edition role state theme platform environment phase region profile account user customer variant option version release form page screen dialog endpoint',
)

/** `Guest mode:` and `Night mode:`. A label of several words after an id may only be the rule's title. */
export function areLabelledApart({ inference: ours }: PlainRule, { inference: theirs }: PlainRule): boolean {
  const areTitles =
    ours.isTitled &&
    theirs.isTitled &&
    [ours, theirs].some(({ topic = '' }) => topic.includes(' ')) &&
    !nameOtherCases(ours.topic ?? '', theirs.topic ?? '', isCase)
  return haveOtherTopics(ours, theirs) && !areTitles
}

/** Their headings, or the tags in front of them, name different cases of one thing. */
export function areUnderAlternatives(one: PlainRule, other: PlainRule): boolean {
  const [ours, theirs] = [labelsOf(one), labelsOf(other)]
  const own = (labels: readonly string[], others: readonly string[]): string[] =>
    labels.filter((label) => !others.includes(label))
  // Under `Access tokens`, `the token` is an access token.
  const isTheirSubject = (word: Word, isLast: boolean): boolean =>
    isCase(word) || (isLast && !one.inference.scenario && one.kins().has(word.kin) && other.kins().has(word.kin))
  return (
    haveOtherTopics(one.inference, other.inference) ||
    own(ours, theirs).some((label) => own(theirs, ours).some((rival) => nameOtherCases(label, rival, isTheirSubject)))
  )
}

/** Each has a heading or a story of its own, which says more than `Requirement 2`. */
export function areInOtherSections(one: PlainRule, other: PlainRule): boolean {
  const hasOwn = ({ inference }: PlainRule, { inference: { headings } }: PlainRule): boolean =>
    inference.headings.some((heading) => !headings.includes(heading) && !/^\w+ [\d.]+$/.test(heading))
  return (hasOwn(one, other) && hasOwn(other, one)) || tellOtherStories(one, other)
}

/** Each stands under a user story, and not the same one. */
export function tellOtherStories(one: PlainRule, other: PlainRule): boolean {
  const [ours, theirs] = [one, other].map(
    (rule) => linesAbove(rule).findLast((text) => STORY.test(text) || /^#{1,3} /.test(text)) ?? '',
  )
  return ours !== theirs && [ours, theirs].every((text = '') => STORY.test(text))
}

function linesAbove({ requirement }: PlainRule): readonly string[] {
  const { lines, line } = requirement.origin.passage
  return lines.slice(Math.max(line - LONGEST_SECTION, 0), line)
}

function labelsOf(rule: PlainRule): string[] {
  const { origin } = rule.requirement
  const opening = origin.passage.text.slice(origin.start, origin.from)
  // A line that is all bold serves as a heading.
  const above = linesAbove(rule).findLast((text) => text.startsWith('#') || BOLD_LINE.test(text))
  const tags = [...opening.matchAll(TAG)].map(([, tag = '']) => tag)
  return [...rule.inference.headings, ...(BOLD_LINE.exec(above ?? '')?.slice(1) ?? []), ...tags]
}

function haveOtherTopics({ topic }: Inference, other: Inference): boolean {
  return topic !== undefined && other.topic !== undefined && keyOfText(topic) !== keyOfText(other.topic)
}

/** `Free plan` and `Pro plan`, `Admin` and `Guest`, `While online` and `While not online`. */
function nameOtherCases(one: string, other: string, hasCases: (word: Word, isLast: boolean) => boolean): boolean {
  if ([one, other].every((label) => OPENS_CONDITION.test(label))) return true
  const [ours = [], theirs = []] = [one, other].map((text) =>
    // The number of `Phase 2` names a case, and that of `2. Billing` does not.
    wordsOfText(text).filter(({ kind, measure }, at, all) => kind !== 'grammar' && (!measure || isCase(all[at - 1]))),
  )
  const own = (words: readonly Word[], others: readonly Word[]): Word[] =>
    words.filter(({ key }) => !others.some((word) => word.key === key))
  const [ourOwn, theirOwn] = [own(ours, theirs), own(theirs, ours)]
  if (ourOwn.some((word) => theirOwn.some((rival) => areAlternatives(word, rival)))) return true
  const isHead = (word: Word): boolean => word === ours.at(-1) && word.key === theirs.at(-1)?.key
  const shared = ours.filter((word) => !ourOwn.includes(word))
  return ourOwn.length > 0 && theirOwn.length > 0 && shared.some((word) => hasCases(word, isHead(word)))
}
