import type { Conflict } from '../../analysis/findings.js'
import { isInferred, namesOf } from '../../model/expression.js'
import { none, type BlockingCheck } from '../check.js'
import { conflictEntry } from './json.js'
import { conflictAdvice, headlineOf, whenText } from './words.js'

export const conflict: BlockingCheck<Conflict> = {
  heading: 'Conflicts',
  meaning: 'Requirements that cannot all hold in some situation.',
  failOn: 'conflicts',
  findings: ({ conflicts }) => conflicts,
  describe: (item) => `${headlineOf(item.members)} ${whenText(item)}.`,
  advise: conflictAdvice,
  members: ({ members }) => members,
  details: none,
  // Between declared names there is no misreading to excuse.
  waivedUnder: ({ members }) => (namesOf(members).some(isInferred) ? members : []),
  json: ({ findings, spec }) => ({ conflicts: findings.map((item) => conflictEntry(item, spec.path)) }),
}
