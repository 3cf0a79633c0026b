import type { Remark } from '../model/spec.js'
import type { WarningCheck } from './check.js'

export const empty: WarningCheck<Extract<Remark, { kind: 'empty' }>> = {
  heading: 'Empty files',
  meaning: 'A file with no requirements.',
  warnings: ({ spec }) => spec.remarks.filter((remark) => remark.kind === 'empty'),
  describe: () => 'This file has no requirements, so nothing was checked.',
}
