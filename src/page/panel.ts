// The try-it panel. What the reader chose is its only state, and both the controls and the answer are drawn from that.

import { choiceFor, scenarioOf } from '../analysis/chosen-values.js'
import { OutOfTime, startDeadline, type Checkpoint } from '../analysis/deadline.js'
import { tryOut, type Rulebook } from '../analysis/try-out.js'
import { fieldText, fieldValue } from '../explain/exports/html/number-field.js'
import type { ClauseBox } from '../explain/exports/html/panel.js'
import { unpack, type Setup } from '../explain/exports/html/rulebook.js'
import { explainTrial, type TrialWords } from '../explain/trial.js'
import { bindingsText } from '../model/clauses.js'
import { evaluate, isDriver, namesIn } from '../model/expression.js'
import { conditionText } from '../model/phrasing.js'
import type { Binding, Bindings, Declaration, Expression } from '../model/spec.js'
import { Answer } from './answer.js'
import { elementWithId } from './dom.js'

/** The page cannot be used while the solver runs. */
const TIME_LIMIT_SECONDS = 5

type Control = HTMLInputElement | HTMLSelectElement

export class Panel {
  readonly #rulebook: Rulebook
  readonly #answer: Answer
  readonly #controls = new Map<Declaration, Control>()
  readonly #boxes = new Map<HTMLInputElement, Expression>()
  /** Why a field's text is no value. While there is one, nothing is judged. */
  readonly #faults = new Map<Control, string>()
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
        const value = valueIn(control, of)
        if (typeof value === 'string') this.#faults.set(control, value)
        else this.#faults.delete(control)
        this.#change([of], typeof value === 'number' ? [{ of, value }] : [], control)
      })
    }
    for (const box of document.querySelectorAll<HTMLInputElement>('[data-clause]')) {
      const { condition, given } = unpack(box.dataset.clause ?? '', rulebook.declarations) as ClauseBox
      this.#boxes.set(box, condition)
      box.addEventListener('input', () => {
        const names = box.checked ? given.map(({ of }) => of) : this.#namesBehind(condition)
        this.#change(names, box.checked ? given : [])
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

  choose(chosen: Bindings): void {
    this.#faults.clear()
    this.#draw(chosen)
  }

  load({ given, triggers }: Setup): void {
    const rules = triggers.flatMap((position) => this.#rulebook.requirements[position] ?? [])
    this.#within((checkpoint) => {
      const chosen = choiceFor(this.#rulebook, given, rules, checkpoint)
      this.choose(chosen ?? given)
      if (!chosen) this.#answer.show(notice('These conditions cannot all be set at once.'))
    })
  }

  /** `source` is left as it is, since the reader may be in the middle of typing. */
  #draw(all: Bindings, source?: Control): void {
    const clauses = this.#clausesIn(all)
    // A name with no control of its own stays chosen only while a ticked box shows it.
    const shown = new Set(clauses.flatMap((clause) => [...namesIn(clause)]))
    const chosen = (this.#chosen = all.filter(({ of }) => this.#controls.has(of) || shown.has(of) || !isDriver(of)))
    const scenario = scenarioOf(this.#rulebook, chosen)
    for (const binding of scenario) {
      const control = this.#controls.get(binding.of)
      if (control && control !== source && !this.#faults.has(control)) setControl(control, binding)
      if (control) control.ariaInvalid = String(this.#faults.has(control))
    }
    for (const [box, condition] of this.#boxes) box.checked = clauses.includes(condition)
    const chips = [
      ...clauses.map((clause) => ({ words: conditionText(clause), names: this.#namesBehind(clause) })),
      ...chosen.flatMap((it) => (this.#controls.has(it.of) ? { words: bindingsText([it]), names: [it.of] } : [])),
    ]
    this.#answer.showChosen(chips, (names = chosen.map(({ of }) => of)) => {
      this.#change(names, [])
      elementWithId('verdict').focus({ preventScroll: true })
    })
    const fault = [...this.#faults.values()].at(-1)
    if (fault !== undefined) this.#answer.show(notice(fault))
    else
      this.#within((checkpoint) => {
        this.#answer.show(explainTrial(this.#rulebook, tryOut(this.#rulebook, scenario, checkpoint), chosen))
      })
  }

  #clausesIn(chosen: Bindings): Expression[] {
    const values = new Map(chosen.map(({ of, value }) => [of, value]))
    return [...this.#boxes.values()].filter((clause) => evaluate(clause, (of) => values.get(of) ?? 0))
  }

  /** What must go for the clause to be false. The names that other ticked boxes need stay, if they can. */
  #namesBehind(clause: Expression): Declaration[] {
    const others = this.#clausesIn(this.#chosen).filter((other) => other !== clause)
    const own = [...namesIn(clause)].filter((of) => !others.some((other) => namesIn(other).has(of)))
    const isEnough = !this.#clausesIn(this.#chosen.filter(({ of }) => !own.includes(of))).includes(clause)
    return isEnough ? own : [...namesIn(clause)]
  }

  /** An outcome that was being tried belongs to the situation that it came with, and goes too. */
  #change(removed: readonly Declaration[], added: Bindings, source?: Control): void {
    this.#draw([...added, ...this.#chosen.filter(({ of }) => isDriver(of) && !removed.includes(of))], source)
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

/** A string says why there is none, and a box that is not ticked is no choice at all. */
function valueIn(control: Control, of: Declaration): number | string | undefined {
  if (of.type.kind === 'int') return fieldValue(of, of.type, control.value)
  if (isCheckbox(control)) return control.checked ? 1 : undefined
  return Number(control.value)
}

function setControl(control: Control, binding: Binding): void {
  if (isCheckbox(control)) control.checked = binding.value === 1
  else control.value = binding.of.type.kind === 'int' ? fieldText(binding) : String(binding.value)
}
