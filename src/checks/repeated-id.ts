import type { Remark } from '../model/spec.js'
import type { WarningCheck } from './check.js'

export const repeatedId: WarningCheck<Extract<Remark, { kind: 'repeated-id' }>> = {
  heading: 'Repeated ids',
  meaning: 'Two requirements with one id.',
  warnings: ({ spec }) => spec.remarks.filter((remark) => remark.kind === 'repeated-id'),
  describe: ({ id, first }) => `The id ${id} is already used on line ${first.line}.`,
  details: ({ id }) => [id],
}
