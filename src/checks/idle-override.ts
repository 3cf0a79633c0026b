import { fold, quoted } from '../common/text.js'
import type { Remark } from '../model/spec.js'
import type { WarningCheck } from './check.js'

export const idleOverride: WarningCheck<Extract<Remark, { kind: 'idle-override' }>> = {
  heading: 'Overrides of nothing',
  meaning: 'An "overrides" note that names no rule.',
  warnings: ({ spec }) => spec.remarks.filter((remark) => remark.kind === 'idle-override'),
  describe: ({ reference }) =>
    `This note overrides nothing, since ${quoted(reference)} names no rule. Write an id, or PATH#ID for a rule of another file.`,
  details: ({ reference }) => [fold(reference)],
}
