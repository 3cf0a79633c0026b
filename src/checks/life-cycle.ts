import { openEndsOf, type LifeCycle, type Move } from '../analysis/life-cycle.js'
import { capitalised, listText } from '../common/text.js'
import type { Place } from '../markdown/place.js'
import { idsText, valueText } from '../model/clauses.js'
import { nameText } from '../model/phrasing.js'
import type { Binding } from '../model/spec.js'
import type { WarningCheck } from './check.js'

/** One value of a mode. */
export interface Stage<Kind extends string> extends Binding {
  readonly kind: Kind
  readonly place: Place
  readonly waysOut: readonly Move[]
}

/** Where names may be inferred, only clashes are looked for. */
function stagesOf<Kind extends string>(
  kind: Kind,
  valuesOf: (cycle: LifeCycle) => readonly number[],
): Pick<WarningCheck<Stage<Kind>>, 'warnings' | 'details' | 'waivedUnder'> {
  const stageOf = ({ of, moves }: LifeCycle, value: number): Stage<Kind> => {
    const waysOut = moves.filter(({ from }) => from === value)
    return { kind, place: of.place, of, value, waysOut }
  }
  return {
    warnings: ({ spec, lifeCycles }) =>
      spec.inferred ? [] : lifeCycles.flatMap((cycle) => valuesOf(cycle).map((value) => stageOf(cycle, value))),
    details: (stage) => [stage.of.name, valueText(stage)],
    waivedUnder: ({ of }) => [of],
  }
}

export const unreachable: WarningCheck<Stage<'unreachable'>> = {
  heading: 'Unreachable values',
  meaning: 'A value of a mode that no moves lead to from its start.',
  ...stagesOf('unreachable', (cycle) => cycle.unreachable),
  describe: ({ of, value }) =>
    `${capitalised(nameText(of))} starts as ${valueText({ of, value: of.lifeCycle?.starts ?? 0 })} and never becomes ${valueText({ of, value })}. Add a requirement that leads there, or remove the value.`,
}

export const deadEnd: WarningCheck<Stage<'dead-end'>> = {
  heading: 'Dead ends',
  meaning: 'A value of a mode that has no way out, and is not listed after "ends".',
  ...stagesOf('dead-end', (cycle) => cycle.deadEnds),
  describe: (stage) =>
    `Once ${nameText(stage.of)} is ${valueText(stage)}, it stays so for ever. Add a requirement that leads out, or list ${valueText(stage)} after "ends".`,
}

export const openEnd: WarningCheck<Stage<'open-end'>> = {
  heading: 'Ends with a way out',
  meaning: 'A value of a mode that is listed after "ends", and that some requirement leads out of.',
  ...stagesOf('open-end', openEndsOf),
  describe: (stage) => {
    const { of, waysOut } = stage
    const ways = waysOut.map(({ to, by }) => `${valueText({ of, value: to })} (${idsText(by)})`)
    return `${capitalised(nameText(of))} ends as ${valueText(stage)}, yet from there it can become ${listText(ways, 'or')}. Narrow the rule, or take ${valueText(stage)} out of "ends".`
  },
}
