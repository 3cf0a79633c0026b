import type { Vacuous } from '../analysis/findings.js'
import { itsRequirement, type BlockingCheck } from './check.js'
import { needlessEntry } from './entries.js'

export const vacuous: BlockingCheck<Vacuous> = {
  heading: 'Requirements that never apply',
  meaning: 'A condition that can never be true.',
  failOn: 'vacuous',
  findings: ({ needless }) => needless.filter((item) => item.kind === 'vacuous'),
  describe: ({ requirement: { id } }) => `${id} never applies, because its condition can never be true.`,
  advise: ({ requirement: { id } }) => `Correct the condition, or remove ${id}.`,
  members: itsRequirement,
  waivedUnder: itsRequirement,
  json: ({ findings, spec }) => ({ vacuous: findings.map((item) => needlessEntry(vacuous, item, spec.path)) }),
}
