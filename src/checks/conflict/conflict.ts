// The check for conflicts, and its entries in the JSON report.

import type { Conflict, Repair, SideEffect } from '../../analysis/findings.js'
import { isInferred, namesOf } from '../../model/expression.js'
import type { ConflictEntry, EffectEntry, RepairEntry } from '../../model/reports.js'
import type { BlockingCheck } from '../check.js'
import { located, namedValues, requirementEntry } from '../entries.js'
import { storyEntries } from '../story.js'
import {
  conflictAdvice,
  describeAdded,
  describeCleared,
  describeOverreach,
  describeRepair,
  explainConflict,
  headlineOf,
  UNCHECKED_EFFECTS,
  whenText,
} from './words.js'

/** Each drop repeats the other members' sentences. Past this many members that square would swamp the report. */
const MOST_MEMBERS_REPEATED = 50

export const conflict: BlockingCheck<Conflict> = {
  heading: 'Conflicts',
  meaning: 'Requirements that cannot all hold in some situation.',
  failOn: 'conflicts',
  findings: ({ conflicts }) => conflicts,
  describe: (item) => `${headlineOf(item.members)} ${whenText(item)}.`,
  advise: conflictAdvice,
  members: ({ members }) => members,
  // Between declared names there is no misreading to excuse.
  waivedUnder: ({ members }) => (namesOf(members).some(isInferred) ? members : []),
  json: ({ findings, spec }) => ({ conflicts: findings.map((item) => conflictEntry(item, spec.path)) }),
}

export function conflictEntry(conflict: Conflict, home: string): ConflictEntry {
  const { members, everySituation, situation, example, repairs, story } = conflict
  const { headline, when, demands } = explainConflict(conflict, 'past')
  const ids = members.map(({ id }) => id)
  return {
    ids,
    minimal: true,
    everySituation,
    summary: `${headline}.`,
    clash: `${members.length === 1 ? 'It cannot be met' : 'They clash'} ${everySituation ? 'in every situation' : when}.`,
    requirements: members.map((member) => requirementEntry(member, home)),
    situation: namedValues(situation),
    requires: ids.map((id, i) => ({ id, text: `that ${demands[i] ?? ''}` })),
    example: namedValues(example),
    keeps: ids.slice(0, -1),
    breaks: ids.at(-1) ?? '',
    fix: conflictAdvice(conflict),
    repairs: repairs.map((repair) => repairEntry(conflict, repair, home)),
    ...(story && { story: story === 'none' ? null : storyEntries(story) }),
  }
}

function repairEntry(conflict: Conflict, repair: Repair, home: string): RepairEntry {
  const { kind, path, edit } = repair
  return {
    kind,
    id: kind === 'assume' ? repair.id : repair.member.id,
    text: describeRepair(conflict, repair),
    sentence:
      kind === 'drop' ? remainingSentences(conflict, repair) : (kind === 'override' ? repair.member : repair).sentence,
    edit: { ...located({ path, line: edit.line }, home), endLine: edit.endLine, text: edit.text },
    effects: effectEntries(repair),
    ...(repair.overreach && { overreach: describeOverreach(repair) }),
  }
}

function remainingSentences({ members }: Conflict, { member, partly }: Extract<Repair, { kind: 'drop' }>): string {
  if (members.length > MOST_MEMBERS_REPEATED) return ''
  const sentences = members.map((other) => (other === member ? partly : other)?.sentence)
  return sentences.filter((sentence) => sentence !== undefined).join('\n')
}

function effectEntries(repair: Repair): EffectEntry[] {
  const { adds, complete } = repair.effects
  const entries = adds.map((it): EffectEntry => ({ kind: it.kind, subject: subjectOf(it), text: describeAdded(it) }))
  const cleared = describeCleared(repair)
  if (cleared) entries.push({ kind: 'clears', subject: [], text: cleared })
  if (!complete) entries.push({ kind: 'unchecked', subject: [], text: UNCHECKED_EFFECTS })
  return entries
}

function subjectOf(finding: SideEffect): string[] {
  if ('members' in finding) return finding.members.map(({ id }) => id)
  if ('requirement' in finding) return [finding.requirement.id]
  if ('of' in finding) return [finding.of.name]
  return [`${finding.enumeration.name}.${finding.variant}`]
}
