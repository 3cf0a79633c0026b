import type { AboutRequirement } from '../analysis/findings.js'
import { listText, quoted } from '../common/text.js'
import { namesIn } from '../model/expression.js'
import { nameText } from '../model/phrasing.js'
import type { Declaration, Spec } from '../model/spec.js'
import { itsRequirement, type BlockingCheck } from './check.js'
import { requirementEntry, withAdvice } from './entries.js'

export interface Misuse extends AboutRequirement {
  readonly kind: 'misuse'
  readonly events: readonly Declaration[]
}

export const misuse: BlockingCheck<Misuse> = {
  heading: 'Unwanted events after "when"',
  meaning: 'An unwanted event belongs after "if".',
  failOn: 'misuse',
  findings: ({ spec }) => (spec.inferred ? [] : misuseIn(spec)),
  describe({ requirement, events }) {
    const names = events.map(nameText).map(quoted)
    return `${requirement.id} puts an unwanted event after "when": ${listText(names, 'and')}.`
  },
  advise: () => 'Write it as "If …, then …", so that readers see the case as a fault.',
  members: itsRequirement,
  waivedUnder: itsRequirement,
  json: ({ findings, spec }) => ({
    misuse: findings.map((item) => ({
      ...requirementEntry(item.requirement, spec.path),
      symbols: item.events.map(({ name }) => name),
      text: withAdvice(misuse, item),
    })),
  }),
}

/** EARS keeps `when` for what is meant to happen, and `if` for what is not. */
function misuseIn(spec: Spec): Misuse[] {
  if (!spec.declarations.some(({ unwanted }) => unwanted)) return []
  return spec.requirements.flatMap((requirement): Misuse[] => {
    const names = new Set<Declaration>()
    for (const { keyword, condition } of requirement.clauses) if (keyword === 'when') namesIn(condition, names)
    const events = [...names].filter(({ unwanted }) => unwanted)
    return events.length > 0 ? [{ kind: 'misuse', place: requirement.place, requirement, events }] : []
  })
}
