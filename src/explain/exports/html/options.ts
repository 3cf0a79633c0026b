// The ways out of a conflict.

import type { Conflict, Repair } from '../../../analysis/findings.js'
import { describeEffects, describeRepair, explainConflict } from '../../../checks/conflict/words.js'
import { counted } from '../../../common/text.js'
import { namesIn } from '../../../model/expression.js'
import type { Links } from './links.js'
import { html, type Markup } from './markup.js'
import { folded, sentenceOf } from './parts.js'

const MOST_OPTIONS_UNFOLDED = 2

export function optionsOf(conflict: Conflict, links: Links): Markup {
  const { question } = explainConflict(conflict)
  const options = bestFirst(conflict).map((repair) => optionOf(conflict, repair, links))
  const rest = options.slice(MOST_OPTIONS_UNFOLDED)
  if (options.length === 0) return html`<p><strong>${question}</strong></p>`
  return html`<p><strong>${question}</strong> Any one of these clears the clash.</p>
    <ul class="options">${options.slice(0, MOST_OPTIONS_UNFOLDED)}</ul>
    ${rest.length > 0 && folded(counted(rest.length, 'more option'), html`<ul class="options">${rest}</ul>`)}`
}

/** Removals come last, and before them what has side effects. Each member gets a turn before any gets a second. */
function bestFirst(conflict: Conflict): Repair[] {
  const turns = new Map<unknown, number>()
  const cost = ({ kind, effects }: Repair): number => 2 * Number(kind === 'drop') + Number(effects.adds.length > 0)
  return conflict.repairs
    .filter(({ kind }) => kind !== 'assume' || isCoincidence(conflict))
    .sort((a, b) => cost(a) - cost(b))
    .map((repair) => {
      const subject = 'member' in repair && repair.kind !== 'drop' ? repair.member : repair.kind
      const turn = turns.get(subject) ?? 0
      turns.set(subject, turn + 1)
      return { repair, turn }
    })
    .sort((a, b) => cost(a.repair) - cost(b.repair) || a.turn - b.turn)
    .map(({ repair }) => repair)
}

/** "This cannot happen" is an answer only where the clash needs two different events or states at once. */
function isCoincidence({ clash }: Conflict): boolean {
  const names = new Set(clash.flatMap((fact) => [...namesIn(fact)]))
  return [...names].filter(({ type }) => type.kind !== 'int').length > 1
}

function optionOf(conflict: Conflict, repair: Repair, links: Links): Markup {
  const effects = describeEffects(repair).join(' ')
  const reworded = 'member' in repair && 'sentence' in repair && sentenceOf(repair.member, repair.sentence)
  return html`<li>${links.say(describeRepair(conflict, repair), conflict.members)}
    ${reworded && html`<p class="sentence"><span class="quiet">It would read:</span> ${reworded}</p>`}
    ${effects !== '' && html`<p class="quiet">${links.say(effects, conflict.members)}</p>`}</li>`
}
