import type { Exception } from '../analysis/findings.js'
import type { WarningCheck } from './check.js'
import { whenText } from './conflict/words.js'

export const exception: WarningCheck<Exception> = {
  heading: 'Exceptions',
  meaning: 'A rule and what looks like its exception.',
  warnings: ({ exceptions }) => exceptions,
  describe: describeException,
  members: ({ conflict }) => conflict.members,
  waivedUnder: ({ conflict }) => conflict.members,
}

function describeException({ rule, exception, reason, conflict }: Exception): string {
  const clash = `${rule.id} and ${exception.id} disagree ${whenText(conflict)}`
  if (reason === 'avoided')
    return `${clash}. Both can be kept only if the system never lets that happen, and no rule says so. Was that meant?`
  return reason === 'narrower'
    ? `${clash}. Is ${exception.id} meant as an exception to ${rule.id}? If so, say that in ${rule.id}.`
    : `${clash}, but one of them is only a preference. Is it meant to give way there?`
}
