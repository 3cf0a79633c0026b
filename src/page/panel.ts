// The try-it panel. What the reader chose is its only state, and both the controls and the answer are drawn from that.

import { OutOfTime, startDeadline, type Checkpoint } from '../analysis/deadline.js'
import { choiceFor, scenarioOf } from '../analysis/chosen-values.js'
import { tryOut, type Rulebook } from '../analysis/try-out.js'
import { fieldBinding, fieldFault, fieldText } from '../explain/exports/html/number-field.js'
import type { Setup } from '../explain/exports/html/rulebook.js'
import { explainTrial, type TrialWords } from '../explain/trial.js'
import { isDriver } from '../model/expression.js'
import type { Binding, Bindings, Declaration } from '../model/spec.js'
import { Answer } from './answer.js'
import { elementWithId } from './dom.js'

/** The page cannot be used while the solver runs. */
const TIME_LIMIT_SECONDS = 5

type Control = HTMLInputElement | HTMLSelectElement

export class Panel {
  readonly #rulebook: Rulebook
  readonly #answer: Answer
  readonly #controls = new Map<Declaration, Control>()
  readonly #onChange: () => void
  #chosen: Bindings = []

  /** `onChange` hears of what the reader changes by hand. */
  constructor(rulebook: Rulebook, onChange: () => void) {
    this.#rulebook = rulebook
    this.#answer = new Answer(rulebook)
    this.#onChange = onChange
    for (const control of document.querySelectorAll<Control>('[data-driver]')) {
      const of = rulebook.declarations[Number(control.dataset.driver)]
      if (!of) throw new RangeError('a control belongs to no declaration')
      this.#controls.set(of, control)
      control.addEventListener('input', () => {
        const isUnticked = isCheckbox(control) && !control.checked
        this.#change([of], isUnticked ? [] : [bindingIn(control, of)], control)
      })
    }
    // On a phone the answer can lie over the control that the keyboard has reached.
    elementWithId('drivers').addEventListener('keyup', ({ key }) => {
      if (key === 'Tab') elementWithId('panel').scrollIntoView({ block: 'nearest' })
    })
  }

  get chosen(): Bindings {
    return this.#chosen
  }

  /** `source` is left as it is, since the reader may be in the middle of typing. */
  choose(chosen: Bindings, source?: Control): void {
    this.#chosen = chosen
    const scenario = scenarioOf(this.#rulebook, chosen)
    for (const binding of scenario) {
      const control = this.#controls.get(binding.of)
      if (control && control !== source) setControl(control, binding)
    }
    const conditions = chosen.filter((binding) => isDriver(binding.of) && fieldFault(binding) === undefined)
    this.#answer.showChosen(conditions, (names) => {
      this.#change(names, [])
      elementWithId('verdict').focus({ preventScroll: true })
    })
    const fault = chosen.map(fieldFault).find(Boolean)
    if (fault !== undefined) this.#answer.show(notice(fault))
    else
      this.#within((checkpoint) => {
        this.#answer.show(explainTrial(this.#rulebook, tryOut(this.#rulebook, scenario, checkpoint), chosen))
      })
  }

  load({ given, triggers }: Setup): void {
    const rules = triggers.flatMap((position) => this.#rulebook.requirements[position] ?? [])
    this.#within((checkpoint) => {
      const chosen = choiceFor(this.#rulebook, given, rules, checkpoint)
      this.choose(chosen ?? given)
      if (!chosen) this.#answer.show(notice('These conditions cannot all be set at once.'))
    })
  }

  /** An outcome that was being tried belongs to the situation that it came with, and goes too. */
  #change(removed: readonly Declaration[], added: Bindings, source?: Control): void {
    this.choose([...added, ...this.#chosen.filter(({ of }) => isDriver(of) && !removed.includes(of))], source)
    this.#onChange()
  }

  /** An earlier answer never stays on show for a situation that could not be judged. */
  #within(work: (checkpoint: Checkpoint) => void): void {
    try {
      work(startDeadline({ timeLimitSeconds: TIME_LIMIT_SECONDS }))
    } catch (error) {
      this.#answer.show(notice('This situation could not be worked out here.'))
      if (!(error instanceof OutOfTime)) throw error
    }
  }
}

function notice(verdict: string): TrialWords {
  return { tone: 'warn', verdict, lists: [] }
}

function isCheckbox(control: Control): control is HTMLInputElement & { type: 'checkbox' } {
  return control.type === 'checkbox'
}

function bindingIn(control: Control, of: Declaration): Binding {
  if (of.type.kind === 'int') return fieldBinding(of, control.value)
  return { of, value: Number(isCheckbox(control) ? control.checked : control.value) }
}

function setControl(control: Control, binding: Binding): void {
  if (isCheckbox(control)) control.checked = binding.value === 1
  else control.value = binding.of.type.kind === 'int' ? fieldText(binding) : String(binding.value)
}
