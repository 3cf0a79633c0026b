import type { BehaviourChange, SpecDiff } from '../analysis/diff/changes.js'
import { located, namedValues } from '../checks/entries.js'
import type { ChangeEntry, DiffReport } from '../model/reports.js'
import { describeChange } from './sentences.js'

export function diffReport(diff: SpecDiff, oldPath: string, newPath: string): DiffReport {
  const entry = (change: BehaviourChange, direction: 'allowed' | 'forbidden'): ChangeEntry => ({
    id: 'id' in change.by ? change.by.id : change.by.name,
    ...located(change.by.place, newPath),
    scenario: namedValues(change.scenario),
    text: describeChange(change, direction),
  })
  return {
    ok: diff.equivalent,
    spec: newPath,
    old: oldPath,
    equivalent: diff.equivalent,
    added: diff.added.map(({ id }) => id),
    removed: diff.removed.map(({ id }) => id),
    changed: diff.changed.map(({ after }) => after.id),
    reworded: diff.reworded.map(({ after }) => after.id),
    nowForbidden: diff.nowForbidden.map((change) => entry(change, 'forbidden')),
    nowAllowed: diff.nowAllowed.map((change) => entry(change, 'allowed')),
  }
}
