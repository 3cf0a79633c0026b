import type { Remark } from '../model/spec.js'
import { none, type WarningCheck } from './check.js'

export const repeatedId: WarningCheck<Extract<Remark, { kind: 'repeated-id' }>> = {
  heading: 'Repeated ids',
  meaning: 'Two requirements with one id.',
  warnings: ({ spec }) => spec.remarks.filter((remark) => remark.kind === 'repeated-id'),
  describe: ({ id, first }) => `The id ${id} is already used on line ${first.line}.`,
  members: none,
  details: ({ id }) => [id],
  waivedUnder: 'never',
}
