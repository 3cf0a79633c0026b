import type { LifeCycle } from '../../../analysis/life-cycle.js'
import { capitalised, listText } from '../../../common/text.js'
import { valueText } from '../../../model/clauses.js'
import { rangeOf } from '../../../model/expression.js'
import { nameText } from '../../../model/phrasing.js'
import { TOP_LEVEL } from './cards.js'
import type { Links } from './links.js'
import { html, type Content, type Markup } from './markup.js'
import { badge, entries, heading, type Entry } from './parts.js'

/** Each value of a mode, with the moves out of it. */
export function lifeCycleCard({ of, moves, unreachable, deadEnds }: LifeCycle, links: Links): Markup {
  const { starts, ends = [] } = of.lifeCycle ?? {}
  const nameOf = (value: number): string => valueText({ of, value })
  const entryOf = (value: number): Entry => {
    const ways: Content[] = moves
      .filter(({ from }) => from === value)
      .map(({ to, by }) => html`Becomes ${nameOf(to)}, by ${links.toEach(by)}.`)
    const stays = deadEnds.includes(value) ? badge('warn', 'No way out') : 'Stays as it is.'
    return [
      capitalised(nameOf(value)),
      [...(unreachable.includes(value) ? [badge('warn', 'Never reached')] : []), ...(ways.length > 0 ? ways : [stays])],
    ]
  }
  return html`<article class="card" data-found>
    <header>${heading(TOP_LEVEL, capitalised(nameText(of)))}</header>
    ${starts !== undefined && html`<p>It starts as ${nameOf(starts)}${ends.length > 0 && `, and may end as ${listText(ends.map(nameOf), 'or')}`}.</p>`}
    ${entries(Array.from({ length: rangeOf(of).max + 1 }, (_, value) => entryOf(value)))}
  </article>`
}
