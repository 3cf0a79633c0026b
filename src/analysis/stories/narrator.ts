// Turns a path through the states of a slice into a story of the whole spec, and picks what matters in each step.

import { append } from '../../common/collections.js'
import { lazy } from '../../common/lazy.js'
import { isDriver, isOutput, namesIn } from '../../model/expression.js'
import type { Binding, Declaration, Requirement } from '../../model/spec.js'
import { declaredNameOf, isClock } from '../../model/times.js'
import { and, equals, not, TRUE, variablesIn, type Formula, type Variable } from '../../solver/formula.js'
import { isTrueIn, reasonsFor, type Model } from '../../solver/model.js'
import type { Problem } from '../problem.js'
import { stationsOf, type Path } from './search.js'
import type { Mode, RulePart, Slice } from './slice.js'
import { stateFormula } from './states.js'
import { Steps } from './steps.js'
import type { Story, StoryResponse, StoryStep } from './story.js'
import type { Transitions } from './transitions.js'

/** How a story ends after its path. */
export type Ending =
  { readonly kind: 'step' | 'conflict'; readonly given: Formula; readonly point: Formula } | { readonly kind: 'trap' }

export class Narrator {
  readonly #problem: Problem
  readonly #modes: readonly Mode[]
  /** Drivers first, so that as little as possible happens. */
  readonly #variables: readonly Variable[]
  readonly #partsOn = new Map<Variable, RulePart[]>()
  readonly #steps: Readonly<Record<'asked' | 'free' | 'unanswered', () => Steps>>

  constructor(problem: Problem, whole: Slice) {
    const { declarations } = problem.spec
    this.#problem = problem
    this.#modes = whole.modes
    this.#variables = [...declarations.filter(isDriver), ...declarations.filter(isOutput)].map(problem.variableOf)
    for (const part of whole.parts) for (const output of part.touches) append(this.#partsOn, output, part)
    this.#steps = {
      asked: lazy(() => new Steps(problem, whole, 'defaults')),
      free: lazy(() => new Steps(problem, whole, 'modes')),
      unanswered: lazy(() => new Steps(problem, { ...whole, parts: [], impasses: [] }, 'modes')),
    }
  }

  /** `turn` is the kind of step, if any, that opens the stretch which the story is about. */
  tell({ modes }: Slice, path: Path, ending: Ending, turn?: Transitions): Story {
    const stations = stationsOf(path)
    const values = new Map(this.#modes.map((mode) => [mode, mode.of.lifeCycle?.starts ?? 0]))
    modes.forEach((mode, at) => values.set(mode, stations[0]?.state.charCodeAt(at) ?? 0))
    const steps: StoryStep[] = []
    const take = (given: Formula, point: Formula, moving: readonly Mode[], isAnswered = true): void => {
      const here = and([given, ...[...values].map(([{ now }, value]) => equals(now, value))])
      const least = (kind: 'asked' | 'free' | 'unanswered'): Model | undefined =>
        this.#steps[kind]().least(this.#variables, here)
      // A step in which the system does only what it is asked to is the easier one to believe.
      const model = isAnswered ? (least('asked') ?? least('free')) : least('unanswered')
      if (!model) throw new Error('a step that was found in a slice is no step of the whole spec')
      const unknown = steps.length > 0 ? [] : modes.filter(({ of }) => of.lifeCycle?.starts === undefined)
      const step = this.#stepOf(model, point, moving, unknown)
      steps.push(isAnswered ? step : { ...step, scenario: step.scenario.filter(({ of }) => isDriver(of)) })
      for (const mode of this.#modes) values.set(mode, model(mode.next))
    }
    stations.forEach(({ by }, at) => {
      const after = stations[at + 1]?.state
      if (by && after !== undefined)
        take(and([by.given, stateFormula(modes, after, 'next')]), by === turn ? by.given : TRUE, modes)
    })
    if (ending.kind === 'trap')
      return { steps, trap: modes.map(({ of }, at) => ({ of, value: path.state.charCodeAt(at) })) }
    take(ending.given, ending.point, [], ending.kind === 'step')
    return { steps }
  }

  /** What makes the point true and the modes move, traced back through the rules that ask for it. */
  #stepOf(model: Model, point: Formula, moving: readonly Mode[], unknown: readonly Mode[]): StoryStep {
    const problem = this.#problem
    const reasonsOf = (formula: Formula): Set<Variable> => variablesIn(and(reasonsFor(model, formula, () => 1)))
    const named = new Set([...reasonsOf(point), ...unknown.map(({ now }) => now)])
    const matter = new Set<Declaration>()
    const askers = new Map<Declaration, Requirement[]>()
    const trace = (variable: Variable): void => {
      const of = problem.declarationOf(variable)
      if (matter.has(of)) return
      matter.add(of)
      if (isDriver(of)) return
      const parts = this.#partsAsking(variable, model)
      for (const { excuse, demand } of parts) for (const cause of reasonsOf(and([not(excuse), demand]))) trace(cause)
      if (!isClock(of)) askers.set(of, [...new Set(parts.map(({ rule }) => rule))])
    }
    for (const variable of [...named, ...moving.filter((it) => model(it.moved) === 1).map(({ next }) => next)])
      trace(variable)

    const scenario = problem.bindingsIn(model, problem.spec.declarations)
    const told = scenario.filter(({ of }) => matter.has(of))
    const timesOf = (owner: Declaration): Binding[] =>
      told.filter(
        ({ of }) => isClock(of) && isOutput(of) === isOutput(owner) && of.partOf?.name === declaredNameOf(owner),
      )
    // The reader knows where the modes stand, and takes it that an event which is not named does not happen.
    const goesUnsaid = ({ of, value }: Binding): boolean =>
      !named.has(problem.variableOf(of)) &&
      (of.lifeCycle ? timesOf(of).length === 0 : of.role === 'event' && value === 0)
    const responses = [...askers].map(([of, by]): StoryResponse => {
      return { bindings: [{ of, value: model(problem.variableOf(of)) }, ...timesOf(of)], by }
    })
    return { scenario, facts: told.filter((it) => isDriver(it.of) && !goesUnsaid(it)), responses }
  }

  /** The parts that another value would break: for a mode that moves, the value that it has. */
  #partsAsking(output: Variable, model: Model): RulePart[] {
    const mode = this.#modes.find((it) => it.next === output && model(it.moved) === 1)
    const others = mode ? [model(mode.now)] : [output.min, output.max]
    const isBrokenBy = (kept: Formula, value: number): boolean =>
      !isTrueIn((it) => (it === output ? value : model(it)), kept)
    const { variableOf } = this.#problem
    return (this.#partsOn.get(output) ?? []).filter(
      ({ kept, rule }) =>
        others.some((value) => isBrokenBy(kept, value)) &&
        (mode !== undefined || [...namesIn(rule.response)].some((of) => variableOf(of) === output)),
    )
  }
}
