// All that leads from one part of the page to another.

import type { Illustration } from '../../../analysis/illustrations.js'
import { describe, membersOf, type Item } from '../../../checks/items.js'
import { isDriver, namesOf, rangeOf } from '../../../model/expression.js'
import type { Bindings, Requirement, Spec, Statement } from '../../../model/spec.js'
import { readable } from '../note-text.js'
import { html, type Content, type Markup } from './markup.js'
import { anchorOf, Prose, type Named } from './prose.js'
import { pack, type Setup } from './rulebook.js'
import { uncheckedIn, type Unchecked } from './unchecked.js'

export function anchorFor(statement: Statement): string {
  return anchorOf(named(statement))
}

export class Links {
  readonly #prose: Prose
  readonly #onPage: ReadonlySet<Statement>
  readonly #positions: ReadonlyMap<Statement, number>
  readonly unchecked: Unchecked
  readonly illustrations: ReadonlyMap<Requirement, Illustration>

  constructor(spec: Spec, illustrations: ReadonlyMap<Requirement, Illustration>) {
    const { assumptions, requirements, guarantees } = spec
    this.unchecked = uncheckedIn(spec)
    this.illustrations = illustrations
    this.#onPage = new Set([...requirements, ...guarantees, ...assumptions])
    this.#positions = new Map(requirements.map((requirement, position) => [requirement, position]))
    this.#prose = new Prose([...this.#onPage].map(named))
  }

  /** A statement of another spec has no place here, and is only named. */
  to(statement: Statement): Content {
    return this.#onPage.has(statement) ? html`<a href="#${anchorFor(statement)}">${statement.id}</a>` : statement.id
  }

  toEach(statements: readonly Statement[]): Content {
    return statements.map((statement, index) => [index > 0 && ', ', this.to(statement)])
  }

  /** Sets a sentence of the product's. */
  say(sentence: string, about: readonly Statement[] = []): Content {
    return this.#prose
      .runsOf(sentence, about.filter((statement) => this.#onPage.has(statement)).map(named))
      .map(({ text, anchor }) => (anchor === undefined ? text : html`<a href="#${anchor}">${text}</a>`))
  }

  /** What `lint` says of it. */
  describe(item: Item): Content {
    const shown =
      item.kind === 'waived' ? { ...item, waiver: { ...item.waiver, reason: readable(item.waiver.reason) } } : item
    return this.say(describe(shown), membersOf(item))
  }

  /** Sets the panel to the drivers of a scenario. */
  trySituation(scenario: Bindings, about: readonly Statement[], what: string): Markup {
    const drivers = scenario.filter(({ of }) => isDriver(of))
    return this.tryOutcome(drivers, about, what)
  }

  /** The same, and it tries the scenario's values of the outputs that the statements mention. */
  tryOutcome(scenario: Bindings, about: readonly Statement[], what: string): Markup {
    const own = new Set(namesOf(about))
    // The panel gives any other driver its least value.
    const given = scenario.filter(({ of, value }) => own.has(of) || (isDriver(of) && value !== rangeOf(of).min))
    return tryButton({ given, triggers: [] }, what)
  }

  /** Sets the panel to a situation in which all the rules apply. */
  tryRules(rules: readonly Statement[], what: string): Markup {
    return tryButton({ given: [], triggers: rules.flatMap((rule) => this.#positions.get(rule) ?? []) }, what)
  }
}

function named({ id, place }: Statement): Named {
  return { id, line: place.line }
}

/** `what` tells it from the other buttons to a screen reader. */
function tryButton(setup: Setup, what: string): Markup {
  return html`<button type="button" class="needs-script" data-setup="${pack(setup)}" aria-label="Try it: ${what}">Try it</button>`
}
