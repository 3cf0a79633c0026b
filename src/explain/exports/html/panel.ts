// The try-it panel's controls. src/page/ finds them by `data-driver` and by the ids here, and fills in the answer.

import { capitalised } from '../../../common/text.js'
import { typeText } from '../../../model/clauses.js'
import { isDriver } from '../../../model/expression.js'
import { nameText } from '../../../model/phrasing.js'
import type { Declaration, Spec } from '../../../model/spec.js'
import { html, type Markup } from './markup.js'

const INFERRED =
  'The conditions were taken from the wording, so some may never be true together. A clash here counts as a conflict only if it is listed above.'

export function panelOf({ declarations, inferred }: Spec): Markup {
  const controls = declarations.filter(isDriver).map(controlOf)
  return html`
    <noscript><p>This part needs JavaScript. The rest of the page does not.</p></noscript>
    <p class="needs-script">Describe a situation, and see what the requirements demand. ${inferred && INFERRED}</p>
    <div class="panel needs-script">
      <fieldset id="drivers">
        <legend>The situation</legend>
        ${controls.length > 0 ? controls : html`<p class="quiet">These requirements have no conditions to set.</p>`}
      </fieldset>
      <div class="answer"><p id="verdict" role="status" tabindex="-1"></p><div id="trial"></div></div>
    </div>`
}

function controlOf(of: Declaration): Markup {
  const { index, type } = of
  const label = capitalised(nameText(of))
  switch (type.kind) {
    case 'bool':
      return html`<label class="switch"><input type="checkbox" data-driver="${index}"> <span>${label}</span></label>`
    case 'int':
      return html`<label><span>${label} <span class="quiet">(${typeText(of)})</span></span>
        <input type="number" data-driver="${index}" min="${type.min}" max="${type.max}" step="1" required></label>`
    case 'enum': {
      const options = type.enumeration.variants.map(
        (variant, value) => html`<option value="${value}">${variant}</option>`,
      )
      return html`<label for="driver-${index}">${label}</label><select id="driver-${index}" data-driver="${index}">${options}</select>`
    }
  }
}
