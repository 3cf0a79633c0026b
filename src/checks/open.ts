import type { Open } from '../analysis/findings.js'
import { questionText, situationText } from '../model/clauses.js'
import type { WarningCheck } from './check.js'

export const open: WarningCheck<Open> = {
  heading: 'Open outputs',
  meaning: 'An output that some situation leaves undecided.',
  warnings: (study) => study.open,
  describe: ({ of, situation }) =>
    `In some situations nothing decides ${questionText(of)}${situationText(situation, ', for example when')}.`,
  details: ({ of }) => [of.name],
  waivedUnder: ({ of }) => [of],
}
