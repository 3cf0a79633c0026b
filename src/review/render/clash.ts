// What a comment says about rules that disagree, or that may.

import type { Conflict, Exception, Question, Repair } from '../../analysis/findings.js'
import { optionsOf } from '../../checks/conflict/options.js'
import { describeEffects, describeRepair, explainConflict } from '../../checks/conflict/words.js'
import { describe } from '../../checks/items.js'
import { counted, listText, quoted } from '../../common/text.js'
import { blocks, bullets, details, storyBlocks, table } from '../../explain/markdown.js'
import { inContext, ownId } from '../../model/clauses.js'
import { isInferred, namesOf } from '../../model/expression.js'
import type { Requirement } from '../../model/spec.js'
import { isNameless } from '../identity.js'
import { conflictOf, repairFor, type ProvedClash } from '../thread-notes.js'
import { chainDiagram } from './chain-diagram.js'
import { prose, waiverHint, type Viewpoint } from './links.js'

const MOST_ROWS = 8
const MOST_FOLDED_NARROWINGS = 8

export function headlineOf(disagreement: ProvedClash): string {
  const { headline, when } = explainConflict(conflictOf(disagreement))
  if (disagreement.kind === 'conflict') {
    const { members, differs, everySituation } = disagreement
    const lead = members.length === 2 && members.some(isNameless) ? 'These two rules cannot both hold' : prose(headline)
    const [one, other] = differs?.map((words) => prose(quoted(words))) ?? []
    const difference = one && other ? ` One says ${one} and the other ${other}.` : ''
    return (everySituation && isPlain(disagreement) ? `**${lead}.**` : `**${lead}** ${prose(when)}.`) + difference
  }
  if (disagreement.reason === 'avoided')
    return `**Do these rules hold only if something never happens?** ${prose(describe(disagreement))}`
  const question = `Is ${prose(disagreement.exception.id)} meant as an exception to ${prose(disagreement.rule.id)}?`
  return `**${question}** As written, they ask for opposite things ${prose(when)}.`
}

/** Everything after the headline: what each requirement demands, an example, the question and the options. */
export function explanationOf(disagreement: ProvedClash, viewpoint: Viewpoint): string {
  const conflict = conflictOf(disagreement)
  const { members, situation } = conflict
  // What a plain rule demands is its own sentence over again, and only a number makes an example of its condition.
  const isWorked = !isPlain(conflict)
  const { demands, example, story } = explainConflict(conflict)
  const shown = abridge(members, viewpoint.member)
  const header = isWorked ? ['', 'says', 'so here'] : ['', 'says']
  const rows = members.flatMap((member, index) => {
    const isFirstLeftOut = shown.includes(members[index - 1] ?? member)
    if (!shown.includes(member)) return isFirstLeftOut ? [header.map((_, column) => (column === 0 ? '…' : ''))] : []
    const cells = [`${prose(member.id)}, ${whereIs(member, viewpoint)}`, prose(inContext(member))]
    return [isWorked ? [...cells, prose(demands[index] ?? '')] : cells]
  })
  const hasExample = example !== '' && (isWorked || situation.some(({ of }) => of.type.kind === 'int'))
  return blocks(
    table(header, rows),
    shown.length < members.length && `The table shows ${shown.length} of the ${members.length} requirements.`,
    hasExample && `For example: ${prose(example)}.`,
    story && storyBlocks(story, prose),
    members.length > 2 && chainDiagram(members, shown),
    disagreement.kind === 'conflict' && optionsText(disagreement, shown, viewpoint),
    disagreement.kind === 'conflict'
      ? misreadingText(disagreement, viewpoint)
      : exceptionAdvice(disagreement, viewpoint),
  )
}

function isPlain({ members }: Conflict): boolean {
  return namesOf(members).some(isInferred)
}

/** A conflict blocks, so whoever thinks it a misreading needs a way out. */
function misreadingText(conflict: Conflict, { member }: Viewpoint): string | undefined {
  const other = conflict.members.find((it) => it !== member)
  if (!member || !other || !isPlain(conflict)) return undefined
  return `<sub>If the rules are misread and both are right, ${waivingText('conflict', [other, member])}</sub>`
}

/** The two ends of a long chain, where it starts and where it breaks, and the reader's own line. */
function abridge(members: readonly Requirement[], own: Requirement | undefined): readonly Requirement[] {
  if (members.length <= MOST_ROWS) return members
  const atEachEnd = MOST_ROWS / 2 - 1
  return members.filter((member, index) => member === own || index < atEachEnd || index >= members.length - atEachEnd)
}

/** In view is one rewording for each requirement, the one that its own line suggests. The others are folded. */
function optionsText(conflict: Conflict, shown: readonly Requirement[], { suggested }: Viewpoint): string {
  const options = optionsOf(conflict)
  const question = `**${explainConflict(conflict).question}**`
  if (options.length === 0) return question

  const option = (repair: Repair): string => repairText(conflict, repair, repair === suggested)
  const suggestible = new Set(shown.map((member) => repairFor(member, conflict)))
  const isInView = (repair: Repair): boolean =>
    repair.kind === 'assume' || repair.kind === 'override' || suggestible.has(repair)
  const gentle = options.filter(({ kind }) => kind !== 'drop')
  const others = gentle.filter((repair) => !isInView(repair))
  const folded = blocks(
    bullets(others.slice(0, MOST_FOLDED_NARROWINGS).map(option)),
    others.length > MOST_FOLDED_NARROWINGS && `\`ears-review lint\` lists all ${gentle.length}.`,
  )
  return blocks(
    `${question} Each option below was checked and clears this clash. Apply only one.`,
    bullets([...gentle.filter(isInView).map(option), ...removalsOf(conflict, suggested)]),
    others.length > 0 && details('Other ways to reword', folded),
  )
}

/** Any member can go, so removals share one option. What each would cost is said once if it is the same for all. */
function removalsOf(conflict: Conflict, suggested: Repair | undefined): string[] {
  const drops = conflict.repairs.filter((repair) => repair.kind === 'drop')
  if (drops.length < 2 || drops.some(({ partly }) => partly))
    return drops.map((drop) => repairText(conflict, drop, drop === suggested))
  const isLong = drops.length > MOST_ROWS
  const ids = drops.map(({ member }) => member.id)
  const which = prose(isLong ? `any one of the ${ids.length}` : listText(ids, 'or'))
  const note = suggested?.kind === 'drop' ? ` (the suggestion below removes ${prose(suggested.member.id)})` : ''
  const lead = `Remove ${which}${note}.`

  const effectsOf = (drop: Repair): string => describeEffects(drop).join(' ')
  const [common = '', ...different] = new Set(drops.map(effectsOf))
  if (different.length === 0) return [`${lead} ${prose(common)}`.trim()]
  const each = drops
    .filter((drop) => (!isLong || drop === suggested) && effectsOf(drop) !== '')
    .map((drop) => prose(`Remove ${drop.member.id}. ${effectsOf(drop)}`))
  return [`${lead}\n${bullets(each)}`.trim()]
}

export function repairText(conflict: Conflict, repair: Repair, isSuggested: boolean): string {
  const what = prose(describeRepair(conflict, repair))
  const effects = describeEffects(repair).map(prose)
  return [isSuggested ? `${what.replace(/\.$/, '')} (the suggestion below).` : what, ...effects].join(' ')
}

export function exceptionAdvice(disagreement: Exception, viewpoint: Viewpoint): string {
  const dismissal = dismissalOf([disagreement.rule, disagreement.exception], viewpoint)
  if (disagreement.reason === 'avoided')
    return blocks('If it may happen, say which rule wins. If it may not, add the rule that says so.', dismissal)
  const repair = repairFor(disagreement.rule, disagreement)
  const rule = prose(disagreement.rule.id)
  const narrowed = repair?.kind === 'strengthen' ? `: "${prose(repair.sentence)}"` : '.'
  const advice = viewpoint.suggested && `the suggestion below narrows ${rule} to say so.`
  return blocks(`If it is an exception, ${advice ?? `narrow ${rule} to say so${narrowed}`}`, dismissal)
}

type Pair = Question['members']

/** The two rules side by side, and the way out. */
export function questionDetails({ members }: Question, viewpoint: Viewpoint): string {
  const rows = members.toReversed().map((rule) => {
    const where = whereIs(rule, viewpoint)
    return [isNameless(rule) ? where : `${prose(ownId(rule))}, ${where}`, prose(inContext(rule))]
  })
  return blocks(table(['', 'says'], rows), dismissalOf(members, viewpoint))
}

function whereIs(rule: Requirement, { links, path, member }: Viewpoint): string {
  return rule === member ? 'this line' : links.to(rule.place, path)
}

/** A line gets one explanation. The other rules that it may disagree with are only listed. */
export function furtherQuestions(questions: readonly Question[], { links, path, questionsBlock }: Viewpoint): string {
  const points = questions.map(({ members }) => {
    const waiver = questionsBlock ? ` ${waiverOf('question', members)}` : ''
    return `${links.to(members[0].place, path)}: ${prose(inContext(members[0]))}${waiver}`
  })
  return details(`This line may also disagree with ${counted(questions.length, 'other rule')}`, bullets(points))
}

/** What to do if nothing is wrong. */
function dismissalOf(members: Pair, { questionsBlock, member }: Viewpoint): string {
  if (questionsBlock)
    return `Questions block the merge here. If both rules are right, ${waivingText('question', members)}`
  return `This is only a question, and does not block the merge.${member ? ' If both are right, resolve this thread.' : ''}`
}

function waivingText(kind: 'conflict' | 'question', members: Pair): string {
  const [, own] = members
  return `indent this under ${isNameless(own) ? 'the rule' : prose(own.id)}: ${waiverOf(kind, members)}`
}

/** A line number would not outlast the next edit, so a rule with no id is named by its heading. */
function waiverOf(kind: 'conflict' | 'question', [other, own]: Pair): string {
  const heading = isNameless(other) ? other.inference?.headings.at(-1)?.replace(/,.*/, '') : undefined
  return waiverHint(kind, own.place, other.place, heading ?? ownId(other))
}
