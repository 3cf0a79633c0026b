import { nearMissesIn, type NearMiss } from '../analysis/lookalikes.js'
import { fold, quoted } from '../common/text.js'
import { itsRequirement, type WarningCheck } from './check.js'

export const nearMiss: WarningCheck<NearMiss> = {
  heading: 'Nearly declared',
  meaning: 'Words that were left to inference, and are a slip away from a declared phrase.',
  warnings: ({ spec }) => nearMissesIn(spec),
  describe: ({ requirement: { id }, words, phrase }) =>
    `${quoted(words)} is not declared, so ${id} was judged only by its words. Did you mean ${quoted(phrase)}?`,
  members: itsRequirement,
  details: ({ words }) => [fold(words)],
  waivedUnder: itsRequirement,
}
