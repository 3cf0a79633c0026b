import { twinNamesIn, type TwinNames } from '../analysis/lookalikes.js'
import { quoted } from '../common/text.js'
import type { WarningCheck } from './check.js'

export const twinNames: WarningCheck<TwinNames> = {
  heading: 'Two names for one thing',
  meaning:
    'Names whose wordings differ only by articles, plurals or tense. Rules about one are never held against rules about the other.',
  warnings: ({ spec }) => twinNamesIn(spec),
  describe: ({ names: [one, other], wordings: [theirs, ours] }) =>
    `${quoted(ours)} (${other.name}) and ${quoted(theirs)} (${one.name}) are taken for two things. If they are one, give both wordings to one name.`,
  details: ({ names }) => names.map(({ name }) => name),
  waivedUnder: ({ names }) => names,
}
