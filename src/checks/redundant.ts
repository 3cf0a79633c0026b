import type { Redundant } from '../analysis/findings.js'
import { itsRequirement, type BlockingCheck } from './check.js'
import { needlessEntry } from './entries.js'

export const redundant: BlockingCheck<Redundant> = {
  heading: 'Redundant requirements',
  meaning: 'A requirement that the others already imply.',
  failOn: 'redundant',
  findings: ({ needless }) => needless.filter((item) => item.kind === 'redundant'),
  describe: ({ requirement: { id } }) => `${id} adds nothing, because the other requirements already demand it.`,
  advise: ({ requirement: { id } }) => `Remove ${id}, or correct it if it was meant to say more.`,
  members: itsRequirement,
  waivedUnder: itsRequirement,
  json: ({ findings, spec }) => ({ redundant: findings.map((item) => needlessEntry(redundant, item, spec.path)) }),
}
