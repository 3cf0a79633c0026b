import { fold, quoted } from '../common/text.js'
import type { Remark } from '../model/spec.js'
import type { WarningCheck } from './check.js'

export const unread: WarningCheck<Extract<Remark, { kind: 'unread' }>> = {
  heading: 'Unread sentences',
  meaning: 'Prose that reads like a requirement and was not checked.',
  warnings: ({ spec }) => spec.remarks.filter((remark) => remark.kind === 'unread'),
  describe: ({ sentence, cause }) =>
    `This reads like a requirement, but it was not checked: ${quoted(sentence)}${cause === undefined ? '' : ` ${cause}`}`,
  details: ({ sentence }) => [fold(sentence)],
}
