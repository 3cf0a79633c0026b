import type { Question } from '../../analysis/findings.js'
import { describe } from '../../checks/items.js'
import { blocks, code, table } from '../../explain/markdown.js'
import { ownId } from '../../model/clauses.js'
import { inContext } from '../../model/context.js'
import type { Requirement } from '../../model/spec.js'
import { prose, type Viewpoint } from './links.js'

/** For a comment on the line of the second member. The table that follows says where the first one is. */
export function questionHeadline(question: Question): string {
  const [other, own] = question.members
  const isNamed = !other.positional && other.place.path === own.place.path
  const members = [
    { ...other, id: isNamed ? other.id : 'another' },
    { ...own, id: 'This rule' },
  ] as const
  return `**Do these two rules disagree?** ${prose(describe({ ...question, members }))}`
}

export function questionDetails({ members }: Question, viewpoint: Viewpoint): string {
  return blocks(sideBySide(members, viewpoint), dismissalOf(members, viewpoint))
}

export function sideBySide([other, own]: Question['members'], { links, path, member }: Viewpoint): string {
  const rows = [own, other].map((rule) => {
    const where = rule === member ? 'this line' : links.to(rule.place, path)
    return [rule.positional ? where : `${prose(ownId(rule))}, ${where}`, prose(inContext(rule))]
  })
  return table(['', 'says'], rows)
}

/** What to do if nothing is wrong. */
export function dismissalOf([other, own]: Question['members'], { questionsBlock }: Viewpoint): string {
  if (!questionsBlock)
    return 'This is only a question, and does not block the merge. If both are right, leave them as they are.'
  const name = (other.positional && other.inference?.headings.at(-1)?.replace(/,.*/, '')) || ownId(other)
  const file = other.place.path === own.place.path ? '' : `${other.place.path}#`
  const waiver = code(`- waive: question with ${file}${name}, REASON`)
  return `Questions block the merge here. If both rules are right, indent this under ${labelOf(own)}: ${waiver}`
}

function labelOf(rule: Requirement): string {
  return rule.positional ? 'this one' : prose(ownId(rule))
}
