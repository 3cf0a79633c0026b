import type { Question } from '../../analysis/findings.js'
import { counted } from '../../common/text.js'
import { blocks, bullets, code, details, table } from '../../explain/markdown.js'
import { ownId } from '../../model/clauses.js'
import { inContext } from '../../model/context.js'
import { isNameless } from '../identity.js'
import { describeToAuthor } from '../questions.js'
import { prose, type Viewpoint } from './links.js'

type Pair = Question['members']

export function questionHeadline(question: Question): string {
  return `**Do these two rules disagree?** ${prose(describeToAuthor(question))}`
}

export function questionDetails({ members }: Question, viewpoint: Viewpoint): string {
  return blocks(sideBySide(members, viewpoint), dismissalOf(members, viewpoint))
}

/** A line gets one explanation. The other rules that it may disagree with are only listed. */
export function furtherQuestions(questions: readonly Question[], { links, path, questionsBlock }: Viewpoint): string {
  const points = questions.map(({ members }) => {
    const waiver = questionsBlock ? ` ${waiverOf('question', members)}` : ''
    return `${links.to(members[0].place, path)}: ${prose(inContext(members[0]))}${waiver}`
  })
  return details(`This line may also disagree with ${counted(questions.length, 'other rule')}`, bullets(points))
}

function sideBySide([other, own]: Pair, { links, path, member }: Viewpoint): string {
  const rows = [own, other].map((rule) => {
    const where = rule === member ? 'this line' : links.to(rule.place, path)
    return [isNameless(rule) ? where : `${prose(ownId(rule))}, ${where}`, prose(inContext(rule))]
  })
  return table(['', 'says'], rows)
}

/** What to do if nothing is wrong. */
export function dismissalOf(members: Pair, { questionsBlock, member }: Viewpoint): string {
  if (questionsBlock)
    return `Questions block the merge here. If both rules are right, ${waivingText('question', members)}`
  return `This is only a question, and does not block the merge.${member ? ' If both are right, resolve this thread.' : ''}`
}

export function waivingText(kind: 'conflict' | 'question', members: Pair): string {
  const [, own] = members
  return `indent this under ${isNameless(own) ? 'the rule' : prose(own.id)}: ${waiverOf(kind, members)}`
}

/** A line number would not outlast the next edit, so a rule with no id is named by its heading. */
function waiverOf(kind: 'conflict' | 'question', [other, own]: Pair): string {
  const heading = isNameless(other) ? other.inference?.headings.at(-1)?.replace(/,.*/, '') : undefined
  const file = other.place.path === own.place.path ? '' : `${other.place.path}#`
  return code(`- waive: ${kind} with ${file}${heading ?? ownId(other)}, REASON`)
}
