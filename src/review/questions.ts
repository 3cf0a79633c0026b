import type { Question } from '../analysis/findings.js'
import { describe, type Warning } from '../checks/items.js'
import { ownId } from '../model/clauses.js'
import type { Requirement } from '../model/spec.js'
import type { Tracked } from './comparison.js'
import { isNameless } from './identity.js'
import type { LineMap } from './line-map.js'

/** A question is put to the rule that the change wrote, whichever of the two files reported it. */
export function facingAuthor(tracked: Tracked<Warning>, lines: LineMap): Tracked<Warning> {
  const { item } = tracked
  if (item.kind !== 'question') return tracked
  const authorshipOf = ({ place }: Requirement): number =>
    2 * Number(lines.isChanged(place)) + Number(lines.isFileInDiff(place.path))
  return authorshipOf(item.members[0]) > authorshipOf(item.members[1]) ? { ...tracked, item: turned(item) } : tracked
}

function turned(question: Question): Question {
  const [[own, other], [ours, theirs]] = [question.members, question.differs]
  const inOtherFile = { ...other, id: `${other.place.path}#${ownId(other)}` }
  const pair: Question['members'] =
    own.place.path === other.place.path ? [other, own] : [inOtherFile, { ...own, id: ownId(own) }]
  return { ...question, place: own.place, members: pair, differs: [theirs, ours] }
}

/** For a reader who is at the second member, and is shown next where the first one is. */
export function describeToAuthor(question: Question): string {
  const [other, own] = question.members
  const isNamed = !isNameless(other) && other.place.path === own.place.path
  const shown = { ...other, id: isNamed ? other.id : 'another' }
  return describe({ ...question, members: [shown, { ...own, id: 'This rule' }] })
}
