// The ways out of a conflict.

import type { Conflict, Repair } from '../../../analysis/findings.js'
import { optionsOf } from '../../../checks/conflict/options.js'
import { describeEffects, describeRepair, explainConflict } from '../../../checks/conflict/words.js'
import { counted } from '../../../common/text.js'
import type { Links } from './links.js'
import { html, type Markup } from './markup.js'
import { folded, sentenceOf } from './parts.js'

const MOST_OPTIONS_UNFOLDED = 2

export function waysOut(conflict: Conflict, links: Links): Markup {
  const { question } = explainConflict(conflict)
  const all = optionsOf(conflict)
  // The two that are in view let different rules win.
  const loserOf = (it: Repair): unknown => (it.kind === 'override' ? it.loser : it.kind === 'assume' || it.member)
  const rival = all.filter((it) => it.kind !== 'drop' && loserOf(it) !== loserOf(all[0] ?? it)).slice(0, 1)
  const options = [...new Set([...all.slice(0, 1), ...rival, ...all])].map((repair) =>
    optionOf(conflict, repair, links),
  )
  const rest = options.slice(MOST_OPTIONS_UNFOLDED)
  if (options.length === 0) return html`<p><strong>${question}</strong></p>`
  return html`<p><strong>${question}</strong> Any one of these clears the clash.</p>
    <ul class="options">${options.slice(0, MOST_OPTIONS_UNFOLDED)}</ul>
    ${rest.length > 0 && folded(counted(rest.length, 'more option'), html`<ul class="options">${rest}</ul>`)}`
}

function optionOf(conflict: Conflict, repair: Repair, links: Links): Markup {
  const effects = describeEffects(repair).join(' ')
  const reworded = 'member' in repair && 'sentence' in repair && sentenceOf(repair.member, repair.sentence)
  return html`<li>${links.say(describeRepair(conflict, repair), conflict.members)}
    ${reworded && html`<p class="sentence"><span class="quiet">It would read:</span> ${reworded}</p>`}
    ${effects !== '' && html`<p class="quiet">${links.say(effects, conflict.members)}</p>`}</li>`
}
