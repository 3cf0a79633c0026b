// What one step of a story may be.

import { append, remembered } from '../../common/collections.js'
import { leastValues } from '../../solver/extremes.js'
import {
  and,
  atMost,
  equals,
  FALSE,
  linearOf,
  mapBounds,
  not,
  operandsOf,
  or,
  substitute,
  termsOf,
  TRUE,
  variablesIn,
  type Formula,
  type Variable,
} from '../../solver/formula.js'
import { isTrueIn, type Model } from '../../solver/model.js'
import { Solver } from '../../solver/solver.js'
import type { Problem } from '../problem.js'
import type { Mode, RulePart, Slice } from './slice.js'

/** An output that keeps a value unless a rule asks for another: a mode's next value, or an output with a default. */
interface Resting {
  readonly output: Variable
  /** The default, or the mode's value now. */
  readonly rest: number | Variable
  readonly isAtRest: Formula
}

/** Something that some modes may do in a step. */
export interface Way {
  /** The states from which they may. It names only the modes now. */
  readonly guard: Formula
  /** That they do it. */
  readonly effect: Formula
  /** The others stay. */
  readonly moves: readonly { readonly mode: Mode; readonly to: number }[]
}

/** Which outputs rest: the modes alone, or also those that have a default. */
export type Restraint = 'modes' | 'defaults'

/**
 * A step keeps the assumptions and the rules, and nothing in it leaves its rest unasked: no set of those that left could
 * go back together with the rules still kept. Sets matter, since "when approved, close" and "close only if approved"
 * each seem to ask for what the other one did.
 */
export class Steps {
  readonly modes: readonly Mode[]
  readonly checkpoint: () => void
  /** True of every step. */
  readonly #laws: readonly Formula[]
  /** More laws, one for each set of outputs that `settle` has met asking only for each other. */
  readonly #lessons: Formula[] = []
  readonly #definitions: Formula[] = []
  /** All that rests, but for the loose modes. No lesson may name those, since each is worked out by itself. */
  readonly #tied: Resting[] = []
  readonly #partsOn = new Map<Variable, RulePart[]>()
  /** The same laws, apart for each mode whose moves no rule ties to another resting output. */
  readonly #lawsOfLoose = new Map<Mode, Formula>()
  readonly #sharedLaws: Formula
  readonly #modeOf = new Map<Variable, Mode>()
  readonly #events: readonly Variable[]
  readonly #lawsAtEvents = new Map<string, Map<Formula, Formula>>()
  readonly #ways = new Map<string, Way[]>()
  #teller: Solver | undefined

  constructor(problem: Problem, { modes, defaults, parts, assumptions, impasses }: Slice, restraint: Restraint) {
    this.modes = modes
    this.checkpoint = problem.checkpoint
    for (const part of parts) for (const output of part.touches) append(this.#partsOn, output, part)
    for (const mode of modes) this.#modeOf.set(mode.now, mode).set(mode.next, mode).set(mode.moved, mode)
    const resting: Resting[] = []
    for (const { now, next, moved } of modes) {
      const isAtRest = atMost(moved, 0)
      resting.push({ output: next, rest: now, isAtRest })
      for (let value = 0; value <= now.max; value++) {
        const [elsewhere, stays] = [not(equals(now, value)), equals(next, value)]
        this.#definitions.push(or([elsewhere, not(isAtRest), stays]), or([elsewhere, isAtRest, not(stays)]))
      }
    }
    for (const { of, value } of restraint === 'defaults' ? defaults : []) {
      const output = problem.variableOf(of)
      resting.push({ output, rest: value, isAtRest: equals(output, value) })
    }
    const rests = new Set(resting.map(({ output }) => output))
    const isTied = ({ touches }: RulePart): boolean => touches.filter((it) => rests.has(it)).length > 1
    const shared = new Set(parts)
    const asked = resting.flatMap((it) => {
      const [mode, own] = [this.#modeOf.get(it.output), this.#partsAbout([it])]
      if (!mode || own.some(isTied)) {
        this.#tied.push(it)
        return this.#askedFor([it])
      }
      for (const part of own) shared.delete(part)
      this.#lawsOfLoose.set(mode, and([this.#askedFor([it]), ...own.map(({ kept }) => kept)]))
      return []
    })
    const restrictions = [...assumptions, ...impasses.map(({ fails }) => not(fails))]
    this.#sharedLaws = and([...asked, ...Array.from(shared, ({ kept }) => kept), ...restrictions])
    this.#laws = [this.#sharedLaws, ...this.#lawsOfLoose.values()]
    const named = variablesIn(and(this.#laws))
    this.#events = problem.spec.declarations
      .filter(({ role }) => role === 'event')
      .map(problem.variableOf)
      .filter((it) => named.has(it))
  }

  /** Its models are the steps in which `given` holds, once `settle` has passed them. */
  solverFor(given: Formula): Solver {
    return new Solver(this.checkpoint, [given, ...this.#definitions, ...this.#laws, ...this.#lessons])
  }

  /**
   * All the steps, from any state, that have the model's drivers and outputs. Each list is a choice of ways, and a step
   * takes one from each. A mode that is tied to nothing has a list of its own, so six modes that answer one event cost
   * their sum and not their product. The other modes move as they do in the model, by the one way of the first list.
   */
  choicesAt(model: Model, given: Formula): readonly [readonly [Way], ...(readonly Way[])[]] {
    const [named, atEvents] = [variablesIn(given), this.#atEvents(model)]
    const loose = this.modes.filter((it) => this.#lawsOfLoose.has(it) && !named.has(it.next))
    const tied = this.modes.filter((it) => !loose.includes(it))
    const laws = [
      given,
      ...this.#lessons,
      ...[this.#sharedLaws, ...tied.flatMap((it) => this.#lawsOfLoose.get(it) ?? [])].map(atEvents),
    ]
    const waysOf = (mode: Mode): Way[] => {
      const { moved } = mode
      const own = this.#fixed(atEvents(this.#lawsOfLoose.get(mode) ?? TRUE), model, new Set([mode.next, moved]))
      // Equal laws give the same list, which is then tried once on each state.
      return remembered(this.#ways, `${mode.now.key} ${keyOf(own)}`, () =>
        Array.from({ length: mode.next.max + 2 }, (_, at) =>
          this.#wayOf([mode], own, (it) => (it === moved ? Number(at > 0) : at - 1)),
        ).filter(({ guard }) => guard !== FALSE),
      )
    }
    return [[this.#wayOf(tied, and(laws), model)], ...loose.map(waysOf)]
  }

  /** The drivers and outputs that no law tells from the model's, once its events are given. They have the same choices. */
  classOf(model: Model, given: Formula): Formula {
    const bounds = this.#events.map((it) => equals(it, model(it)))
    const note = (formula: Formula): void => {
      if (formula.kind !== 'bound') formula.operands.forEach(note)
      else if (formula.of.kind !== 'variable' || !this.#modeOf.has(formula.of))
        bounds.push(isTrueIn(model, formula) ? formula : not(formula))
    }
    for (const law of [given, ...this.#lessons, ...this.#laws].map(this.#atEvents(model))) note(law)
    return and(bounds)
  }

  /** Most rules wait for some other event, so little is left of a law once the events are filled in. */
  #atEvents(model: Model): (law: Formula) => Formula {
    const values = new Map<unknown, number>(this.#events.map((it) => [it, model(it)]))
    const known = remembered(this.#lawsAtEvents, [...values.values()].join(''), () => new Map<Formula, Formula>())
    return (law) =>
      remembered(known, law, () =>
        mapBounds(law, (it) => (values.has(it.of) ? (isTrueIn(model, it) ? TRUE : FALSE) : it)),
      )
  }

  #wayOf(modes: readonly Mode[], laws: Formula, model: Model): Way {
    const moves = modes.filter((it) => model(it.moved) === 1).map((mode) => ({ mode, to: model(mode.next) }))
    const whichMove = modes.map(({ moved }) => equals(moved, model(moved)))
    return {
      guard: and([this.#fixed(laws, model), ...moves.map(({ mode, to }) => not(equals(mode.now, to)))]),
      effect: and([...whichMove, ...moves.map(({ mode, to }) => equals(mode.next, to))]),
      moves,
    }
  }

  /** Whether the model is a step wherever the guard holds. If it is not, the solver learns why. */
  settle(solver: Solver, model: Model, guard: Formula): boolean {
    const lesson = this.#lessons.find((it) => !isTrueIn(model, it)) ?? this.#newLesson(model, guard)
    if (lesson) solver.add(lesson)
    return lesson === undefined
  }

  #newLesson(model: Model, guard: Formula): Formula | undefined {
    const left = this.#tied.filter(({ isAtRest }) => !isTrueIn(model, isAtRest))
    const outputs = new Set(left.map(({ output }) => output))
    const parts = this.#partsAbout(left)
    if (!parts.some(({ touches }) => touches.filter((it) => outputs.has(it)).length > 1)) return undefined
    const undoing = new Solver(this.checkpoint, [
      guard,
      ...this.#definitions,
      ...parts.map(({ kept }) => this.#fixed(kept, model, outputs)),
      ...left.map(({ output, isAtRest }) => or([isAtRest, equals(output, model(output))])),
      or(left.map(({ isAtRest }) => isAtRest)),
    ])
    if (!undoing.solve()) return undefined
    const lesson = this.#askedFor(left.filter(({ isAtRest }) => isTrueIn(undoing.model, isAtRest)))
    this.#lessons.push(lesson)
    return lesson
  }

  /** The least step, over these variables, in which `given` holds. It must give every mode its value now. */
  least(variables: readonly Variable[], given: Formula): Model | undefined {
    const solver = (this.#teller ??= this.solverFor(TRUE))
    const all = [...variables, ...this.modes.map(({ moved }) => moved)]
    // A long story asks this thousands of times, so it assumes bounds that the solver has and adds no formula.
    const literals = operandsOf('and', given).map((it) => solver.literalFor(it))
    const search = (): number[] | undefined => {
      for (const literal of literals) solver.assume(literal)
      return leastValues(solver, all)
    }
    for (let values; (values = solver.scoped(search));) {
      const found = new Map(values.map((value, at) => [all[at], value]))
      const model: Model = (it) => found.get(it) ?? it.min
      if (this.settle(solver, model, and(this.modes.map(({ now }) => equals(now, model(now)))))) return model
    }
    return undefined
  }

  /** These all rest, unless that would break a rule. */
  #askedFor(resting: readonly Resting[]): Formula {
    const rests = new Map(resting.map(({ output, rest }) => [output, linearOf(rest)]))
    const kept = and(this.#partsAbout(resting).map((part) => part.kept))
    const keptAtRest = mapBounds(kept, (bound) => substitute(bound, (it) => rests.get(it)))
    return or([and(resting.map(({ isAtRest }) => isAtRest)), not(keptAtRest)])
  }

  #partsAbout(resting: readonly Resting[]): RulePart[] {
    return [...new Set(resting.flatMap(({ output }) => this.#partsOn.get(output) ?? []))]
  }

  /** The formula with the model's values filled in, but for the modes now, those that stay, and the `open` outputs. */
  #fixed(formula: Formula, model: Model, open?: ReadonlySet<Variable>): Formula {
    return mapBounds(formula, (bound) => {
      const { of } = bound
      if (of.kind === 'variable') {
        const mode = this.#modeOf.get(of)
        if (of === mode?.now || open?.has(of)) return bound
        if (of === mode?.next && model(mode.moved) === 0) return { ...bound, of: mode.now }
      } else if (open && termsOf(of).some((term) => term.of.kind === 'variable' && open.has(term.of)))
        return substitute(bound, (it) => (open.has(it) ? undefined : linearOf(model(it))))
      return isTrueIn(model, bound) ? TRUE : FALSE
    })
  }
}

/** For a formula over modes. */
function keyOf(formula: Formula): string {
  if (formula.kind === 'bound') return `${formula.of.key}${formula.upper ? '<=' : '>'}${formula.limit}`
  return `${formula.kind}(${formula.operands.map(keyOf).join()})`
}
