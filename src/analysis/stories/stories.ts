// The questions that are asked of all the stories of a spec.

import { remembered } from '../../common/collections.js'
import { assumeNever } from '../../editing/assumption.js'
import { namesOf } from '../../model/expression.js'
import type { Spec, Statement } from '../../model/spec.js'
import { and, atLeast, FALSE, not, or, TRUE, variable, type Formula } from '../../solver/formula.js'
import { UNKNOWN_EFFECTS } from '../conflict/repairs.js'
import type { Checkpoint } from '../deadline.js'
import type { Conflict, Judgement } from '../findings.js'
import { Problem } from '../problem.js'
import { Narrator } from './narrator.js'
import { pathsToTraps, shortestPath, type Leg, type Path } from './search.js'
import { Slicer, type Impasse, type Slice } from './slice.js'
import { stateFormula, unlessTooLarge } from './states.js'
import { Steps, type Restraint } from './steps.js'
import type { Story } from './story.js'
import { Transitions } from './transitions.js'

export function namesAMode(statements: readonly Statement[]): boolean {
  return namesOf(statements).some((of) => of.lifeCycle !== undefined || of.partOf?.aspect === 'next')
}

export function isAboutStories(guarantee: Statement): boolean {
  return guarantee.form !== undefined || namesAMode([guarantee])
}

/** A way to break a guarantee, which is told only if it is wanted. */
type Breach = () => Story

export class Stories {
  readonly #problem: Problem
  readonly #slicer: Slicer
  readonly #narrator: Narrator
  readonly #steps = { modes: new Map<Slice, Steps>(), defaults: new Map<Slice, Steps>() }
  readonly #anySteps = new Map<Steps, Transitions>()

  /** `conflicts` must be all that the spec has. */
  constructor(spec: Spec, conflicts: readonly Conflict[], checkpoint: Checkpoint) {
    this.#problem = new Problem(spec, checkpoint)
    this.#slicer = new Slicer(this.#problem, conflicts)
    this.#narrator = new Narrator(this.#problem, this.#slicer.whole)
  }

  /** `inOneStep` is what single situations show of it. Undefined if the search reaches its limit. */
  judge(guarantee: Statement, inOneStep: Judgement | undefined): Judgement | undefined {
    return unlessTooLarge(() => this.#judgementOf(guarantee, inOneStep))
  }

  /** The conflict with a shortest story that leads to it. Where none does, assuming so is one of its repairs. */
  withStory(conflict: Conflict): Conflict {
    const impasse = this.#slicer.whole.impasses.find((it) => it.conflict === conflict)
    return (impasse && unlessTooLarge(() => this.#approached(impasse))) ?? conflict
  }

  #judgementOf(guarantee: Statement, inOneStep: Judgement | undefined): Judgement {
    const about = { kind: 'guarantee', place: guarantee.place, guarantee } as const
    const { condition, response } = this.#problem.ruleOf(guarantee)
    const slice = this.#slicer.sliceFor([condition, response])
    // What holds in every situation holds in every step.
    const isProven = inOneStep?.status === 'proven'
    const story = isProven ? undefined : this.#breachOf(guarantee, slice)?.()
    if (story)
      return { ...about, status: 'open', story, counterexample: story.trap ?? story.steps.at(-1)?.scenario ?? [] }

    const breaksPast = (impasses: readonly Impasse[]): boolean =>
      this.#breachOf(guarantee, this.#goingOnPast(impasses, slice)) !== undefined
    if (!isProven && slice.impasses.length > 0 && breaksPast(slice.impasses)) {
      // The first conflict that, with those before it, hides a breach.
      const culprit = slice.impasses.find((_, at) => breaksPast(slice.impasses.slice(0, at + 1)))
      return { ...about, status: 'vacuous', conflict: culprit?.conflict }
    }
    if (!this.#arises(condition, slice)) {
      const culprit = slice.impasses.find((it) => this.#arises(condition, this.#goingOnPast([it], slice)))
      return { ...about, status: 'vacuous', conflict: culprit?.conflict }
    }
    const by = [...new Set(slice.parts.map(({ rule }) => rule))]
    return isProven ? inOneStep : { ...about, status: 'proven', by, isOverStories: true }
  }

  #approached({ conflict, fails }: Impasse): Conflict {
    const slice = this.#slicer.sliceFor([fails])
    const closing = new Transitions(this.#stepsOf(worldOf(slice), 'modes'), fails, 'final')
    const path = shortestPath(slice.modes, [{ repeated: this.#transitionsOf(slice, TRUE), closing }])
    if (path)
      return { ...conflict, story: this.#narrator.tell(slice, path, { kind: 'conflict', given: fails, point: fails }) }

    const { spec } = this.#problem
    const isOffered = conflict.repairs.some(({ kind }) => kind === 'assume')
    const written = conflict.clashIsWhole && !isOffered ? assumeNever(spec, conflict.clash) : undefined
    if (!written || conflict.everySituation) return { ...conflict, story: 'none' }
    const { assumption, edit } = written
    const { id, sentence } = assumption
    const repair = { kind: 'assume', path: spec.path, edit, effects: UNKNOWN_EFFECTS, id, sentence } as const
    return { ...conflict, story: 'none', repairs: [...conflict.repairs, repair] }
  }

  #breachOf(guarantee: Statement, slice: Slice): Breach | undefined {
    const { condition, response, broken } = this.#problem.ruleOf(guarantee)
    const { form } = guarantee
    const last = (during: Formula, given: Formula): Leg => ({
      repeated: this.#transitionsOf(slice, during),
      closing: new Transitions(this.#stepsOf(slice, 'modes'), given, 'final'),
    })
    const breachBy = (legs: readonly Leg[], given: Formula, point: Formula): Breach | undefined => {
      const path = shortestPath(slice.modes, legs)
      return path && (() => this.#narrator.tell(slice, path, { kind: 'step', given, point }, legs.at(-2)?.closing))
    }
    switch (form) {
      case undefined:
        return breachBy([last(TRUE, broken)], broken, broken)
      case 'before':
        return breachBy([last(not(response), broken)], broken, condition)
      case 'after': {
        const opening = { repeated: this.#transitionsOf(slice, TRUE), closing: this.#transitionsOf(slice, condition) }
        const halves = 'operands' in guarantee.response ? guarantee.response.operands : []
        const [until = FALSE, allowed = TRUE] = halves.map((half) => this.#problem.formulaOf(half))
        return breachBy([opening, last(not(until), not(response))], not(response), not(allowed))
      }
      case 'possible': {
        const path = this.#pathToTrap(response, slice)
        return path && (() => this.#narrator.tell(slice, path, { kind: 'trap' }))
      }
    }
  }

  /** A state that the assumptions rule out is no trap, since nothing is ever in it. */
  #pathToTrap(goal: Formula, slice: Slice): Path | undefined {
    const closing = new Transitions(this.#stepsOf(slice, 'defaults'), goal, 'final')
    const leg = { repeated: this.#transitionsOf(slice, TRUE), closing }
    const world = this.#stepsOf(worldOf(slice), 'modes').solverFor(TRUE)
    return pathsToTraps(slice.modes, leg, this.#transitionsOf(slice, TRUE, 'defaults')).find(({ state }) =>
      world.allows(stateFormula(slice.modes, state)),
    )
  }

  /** This decides only between a proof and a warning about one, so a search that is too large counts as yes. */
  #arises(condition: Formula, slice: Slice): boolean {
    const closing = new Transitions(this.#stepsOf(slice, 'modes'), condition, 'final')
    const legs = [{ repeated: this.#transitionsOf(slice, TRUE), closing }]
    return unlessTooLarge(() => shortestPath(slice.modes, legs) !== undefined) ?? true
  }

  /** The slice in which stories go on through these conflicts, however they are settled: any member may give way there. */
  #goingOnPast(impasses: readonly Impasse[], slice: Slice): Slice {
    const { declarations, requirements } = this.#problem.spec
    const parts = slice.parts.map((part) => {
      const failures = impasses.filter(({ conflict }) => conflict.members.includes(part.rule)).map(({ fails }) => fails)
      const givesWay = atLeast(variable(2 * declarations.length + requirements.indexOf(part.rule), 0, 1), 1)
      return { ...part, kept: or([part.kept, and([givesWay, or(failures)])]) }
    })
    return { ...slice, parts, impasses: slice.impasses.filter((it) => !impasses.includes(it)) }
  }

  #stepsOf(slice: Slice, restraint: Restraint): Steps {
    return remembered(this.#steps[restraint], slice, () => new Steps(this.#problem, slice, restraint))
  }

  #transitionsOf(slice: Slice, given: Formula, restraint: Restraint = 'modes'): Transitions {
    const steps = this.#stepsOf(slice, restraint)
    const make = (): Transitions => new Transitions(steps, given, 'followed')
    return given === TRUE ? remembered(this.#anySteps, steps, make) : make()
  }
}

/** The situations of a slice, with no rule to keep. */
function worldOf(slice: Slice): Slice {
  return { ...slice, parts: [], impasses: [] }
}
