import type { Question } from '../analysis/findings.js'
import { describe, type Warning } from '../checks/items.js'
import { ownId } from '../model/clauses.js'
import type { Tracked } from './comparison.js'
import { isNameless } from './identity.js'
import type { LineMap } from './line-map.js'

/** A question is put to the rule that the change wrote, whichever of the two files reported it. */
export function facingAuthor(tracked: Tracked<Warning>, lines: LineMap): Tracked<Warning> {
  const { item } = tracked
  if (item.kind !== 'question') return tracked
  const [first, second] = item.members.map(
    ({ place }) => 2 * Number(lines.isChanged(place)) + Number(lines.isFileInDiff(place.path)),
  )
  return (first ?? 0) > (second ?? 0) ? { ...tracked, item: turned(item) } : tracked
}

function turned(question: Question): Question {
  const { members, differs } = question
  const [own, other] = members
  const isApart = own.place.path !== other.place.path
  return {
    ...question,
    place: own.place,
    members: isApart
      ? [
          { ...other, id: `${other.place.path}#${ownId(other)}` },
          { ...own, id: ownId(own) },
        ]
      : [other, own],
    differs: [differs[1], differs[0]],
  }
}

/** For a reader who is at the second member, and is shown next where the first one is. */
export function describeToAuthor(question: Question): string {
  const [other, own] = question.members
  const isNamed = !isNameless(other) && other.place.path === own.place.path
  return describe({
    ...question,
    members: [
      { ...other, id: isNamed ? other.id : 'another' },
      { ...own, id: 'This rule' },
    ],
  })
}
