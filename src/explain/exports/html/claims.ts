// What the try-it panel is told of an analysis.

import type { Obligation, Rulebook } from '../../../analysis/try-out.js'
import { describe, isDisagreement, membersOf } from '../../../checks/items.js'
import { MODAL } from '../../../common/modals.js'
import type { Analysis } from '../../../lint/result.js'
import { isExact } from '../../../model/expression.js'
import type { Strength } from '../../../model/reading.js'
import type { Requirement, Statement } from '../../../model/spec.js'
import { bySection } from '../headings.js'
import type { Unchecked } from './unchecked.js'

const PROHIBITION = /^(?:cannot|can['’]t|(?:may|can)\s+(?:not|never))\b/i

export function rulebookOf({ spec, findings, warnings, stopped }: Analysis, unchecked?: Unchecked): Rulebook {
  const sections = bySection(spec)
  const claims = new Map<Statement, Obligation>()
  for (const { title, items } of sections)
    for (const rule of items) {
      const heading = sections.length > 1 && !isExact(rule) ? title : undefined
      claims.set(rule, { ...claimOf(rule), unchecked: unchecked?.rests.get(rule), heading })
    }
  const disputes = [...findings, ...warnings]
    .filter(isDisagreement)
    .filter((item) => item.kind !== 'conflict' || !membersOf(item).every(isExact))
    .map((item) => ({
      isConflict: item.kind === 'conflict',
      members: membersOf(item).flatMap((member) => claims.get(member) ?? []),
      text: describe(item),
    }))
  return {
    declarations: spec.declarations,
    assumptions: spec.assumptions.map(claimOf),
    requirements: [...claims.values()],
    disputes: disputes.filter(({ members }) => members.length > 0),
    openGuarantees: findings.flatMap((it) => (it.kind === 'guarantee' && !it.story ? claimOf(it.guarantee) : [])),
    gaps: findings.flatMap((item) => (item.kind === 'gap' ? { of: item.of } : [])),
    isComplete: stopped === undefined,
  }
}

export function contextOf(statement: Statement | Requirement): readonly string[] {
  return ('inference' in statement ? statement.inference?.context : undefined) ?? []
}

export function strengthOf(statement: Statement | Requirement): Strength {
  if (!('slips' in statement)) return 'must'
  const { inference, slips, origin, layout } = statement
  if (inference) return inference.strength
  const response = origin.passage.text.slice(layout.verb, origin.end)
  if (!slips.some(({ kind }) => kind === 'weak-verb') || MODAL.test(response) || PROHIBITION.test(response))
    return 'must'
  return /\bshould/i.test(response) ? 'should' : 'may'
}

function claimOf(statement: Statement): Obligation {
  const { id, place, sentence, condition, response, stated } = statement
  const reading = { context: contextOf(statement), strength: strengthOf(statement), isExact: isExact(statement) }
  return { id, line: place.line, sentence, condition, response, stated, ...reading }
}
