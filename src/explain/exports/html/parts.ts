// The small pieces that the page's sections share.

import { isDriver } from '../../../model/expression.js'
import type { Bindings, Statement } from '../../../model/spec.js'
import { html, type Content, type Markup } from './markup.js'

/** A tone is never the only sign of anything: there are always words beside it. */
export type Tone = 'bad' | 'warn' | 'good' | 'plain'

export function badge(tone: Tone, words: string): Markup {
  return html`<span class="badge ${tone}">${words}</span>`
}

/** An id alone will not do, since a file with no declarations may repeat one. */
export function anchorOf({ id, place }: Statement): string {
  return `${id.replace(/[^\w.-]/g, '-')}-${place.line}`
}

export function linkTo(statement: Statement): Markup {
  return html`<a href="#${anchorOf(statement)}">${statement.id}</a>`
}

export function linksTo(statements: readonly Statement[]): Content {
  return statements.map((statement, index) => [index > 0 && ', ', linkTo(statement)])
}

export function list(items: readonly Content[]): Content {
  return items.length > 0 && html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`
}

/** Sets the try-it panel to the drivers among the bindings. `what` tells it from the other buttons to a screen reader. */
export function tryButton(bindings: Bindings, what: string): Markup {
  const situation = bindings.filter(({ of }) => isDriver(of)).map(({ of, value }) => [of.index, value])
  return html`<button type="button" class="needs-script" data-situation="${JSON.stringify(situation)}" aria-label="Try it: ${what}">Try it</button>`
}
