import { ONE_AT_A_TIME } from '../analysis/coincidence.js'
import type { Place } from '../markdown/place.js'
import type { WarningCheck } from './check.js'

export interface Coincidence {
  readonly kind: 'coincidence'
  /** That of the first such conflict. */
  readonly place: Place
  readonly count: number
}

export const coincidence: WarningCheck<Coincidence> = {
  heading: 'Events at the same moment',
  meaning: 'Several conflicts arise only because two events coincide.',
  warnings({ conflicts }) {
    const all = conflicts.filter(({ repairs }) =>
      repairs.some((repair) => repair.kind === 'assume' && repair.sentence === ONE_AT_A_TIME),
    )
    return all[0] && all.length > 1 ? [{ kind: 'coincidence', place: all[0].place, count: all.length }] : []
  },
  describe: ({ count }) =>
    `${count} conflicts arise only when two events happen at the same moment. If that cannot happen, one line settles them all: "${ONE_AT_A_TIME}"`,
}
