import type { Opinion } from '../assist/opinions/opinion.js'
import { describeOpinion } from '../assist/opinions/report.js'
import { describe, isDisagreement, membersOf } from '../checks/items.js'
import type { Place } from '../markdown/place.js'
import type { Tracked } from './comparison.js'
import { clip } from './render/links.js'
import type { Review } from './review.js'
import { mistakesOf, placeOf, stopsOf } from './thread-notes.js'
import { blocks, opinionBlocks, reportedIn } from './verdict.js'

/** On head lines, in plain text. */
export interface Annotation {
  readonly level: 'error' | 'warning' | 'notice'
  readonly place: Place
  readonly title: string
  readonly message: string
}

/** The most important first, since GitHub shows only so many. */
export function annotationsOf(review: Review): Annotation[] {
  const { lines, policy } = review
  /** The first of the places that the head has. Where only the base has them, the top of the file stands in. */
  const annotate = (level: Annotation['level'], title: string, message: string, ...places: Place[]): Annotation => {
    const onHead = places.map((place) => lines.onHead(place)).find(Boolean)
    return { level, title, message: clip(message), place: onHead ?? topOf(places[0]?.path ?? '') }
  }
  const ofOpinion = (it: Opinion): Annotation =>
    annotate(opinionBlocks(it, policy) ? 'error' : 'warning', 'Model opinion', describeOpinion(it), it.sides[0].place)
  const ofItem = ({ item }: Tracked, level: Annotation['level']): Annotation => {
    const members = isDisagreement(item) ? membersOf(item).map(({ place }) => place) : []
    const changed = members.findLast((place) => lines.isChanged(place))
    return annotate(level, `EARS ${item.kind}`, describe(item), changed ?? item.place, ...members)
  }

  const unchecked = policy.failOn === 'none' ? 'warning' : 'error'
  const items = reportedIn(review)
  const blocking = items.filter((it) => blocks(it, policy)).sort((a, b) => Number(b.isNew) - Number(a.isNew))
  const raised = items.filter((it) => it.isNew && isDisagreement(it.item) && !blocks(it, policy))
  return [
    ...mistakesOf(review).map((mistake) => annotate(unchecked, 'Could not check', mistake.message, placeOf(mistake))),
    ...stopsOf(review).map(({ path, words }) => annotate(unchecked, 'Could not check', words, topOf(path))),
    ...blocking.map((it) => ofItem(it, 'error')),
    ...(review.modelReading?.opinions ?? []).map(ofOpinion),
    ...raised.map((it) => ofItem(it, 'warning')),
  ]
}

function topOf(path: string): Place {
  return { path, line: 1, endLine: 1 }
}
