// The script of the exported page. It is bundled with the solver, and runs in the reader's browser.

import { OutOfTime, startDeadline, type Checkpoint } from '../analysis/deadline.js'
import { situationWith, tryOut } from '../analysis/try-out.js'
import { capitalised } from '../common/text.js'
import { unpackRulebook } from '../explain/exports/html/rulebook.js'
import { explainTrial, type Line, type TrialWords } from '../explain/trial.js'
import { typeText } from '../model/clauses.js'
import { nameText } from '../model/phrasing.js'
import type { Binding, Bindings, Declaration } from '../model/spec.js'

/** The page cannot be used while the solver runs. */
const TIME_LIMIT_SECONDS = 5

type Control = HTMLInputElement | HTMLSelectElement

const rulebook = unpackRulebook(elementWithId('rulebook').textContent)
const controls = new Map(
  [...document.querySelectorAll<Control>('[data-driver]')].map((it) => [declarationAt(Number(it.dataset.driver)), it]),
)

document.documentElement.classList.add('has-script')
elementWithId('drivers').addEventListener('input', () => {
  show(judgeControls)
})
for (const button of document.querySelectorAll<HTMLElement>('[data-situation]')) {
  button.addEventListener('click', () => {
    const pairs = JSON.parse(button.dataset.situation ?? '[]') as [number, number][]
    load(pairs.map(([index, value]) => ({ of: declarationAt(index), value })))
    elementWithId('verdict').focus({ preventScroll: true })
    elementWithId('verdict').scrollIntoView()
  })
}
load([])

/** Sets the controls to these values, and the others to the least that the assumptions allow. */
function load(given: Bindings): void {
  show((checkpoint) => {
    for (const binding of situationWith(rulebook, given, checkpoint) ?? given) setControl(binding)
    return judgeControls(checkpoint)
  })
}

function judgeControls(checkpoint: Checkpoint): TrialWords {
  const [invalid] = [...controls].find(([, control]) => !control.validity.valid) ?? []
  if (invalid) return notice(`${capitalised(nameText(invalid))} must be a whole number from ${typeText(invalid)}.`)
  const situation = [...controls].map(([of, it]) => ({ of, value: Number(isCheckbox(it) ? it.checked : it.value) }))
  return explainTrial(tryOut(rulebook, situation, checkpoint))
}

function setControl({ of, value }: Binding): void {
  const control = controls.get(of)
  if (control && isCheckbox(control)) control.checked = value === 1
  else if (control) control.value = String(value)
}

function isCheckbox(control: Control): control is HTMLInputElement & { type: 'checkbox' } {
  return control.type === 'checkbox'
}

/** An earlier answer never stays on show for a situation that could not be judged. */
function show(work: (checkpoint: Checkpoint) => TrialWords): void {
  try {
    render(work(startDeadline({ timeLimitSeconds: TIME_LIMIT_SECONDS })))
  } catch (error) {
    render(notice('This situation could not be worked out here.'))
    if (!(error instanceof OutOfTime)) throw error
  }
}

function notice(verdict: string): TrialWords {
  return { tone: 'warn', verdict, lists: [] }
}

function render({ tone, verdict, lists }: TrialWords): void {
  Object.assign(elementWithId('verdict'), { className: `verdict ${tone}`, textContent: verdict })
  elementWithId('trial').replaceChildren(
    ...lists.flatMap(({ heading, lines }) => [element('h3', [heading]), element('ul', lines.map(itemOf))]),
  )
}

function itemOf({ id, text, remark }: Line): HTMLElement {
  const item = element('li', id === undefined ? [text] : [element('strong', [id]), ' ', text])
  if (remark !== undefined) item.append(' ', Object.assign(element('span', [remark]), { className: 'quiet' }))
  return item
}

/** Strings become text nodes, so the spec's words are never parsed as HTML. */
function element(tag: keyof HTMLElementTagNameMap, children: readonly (Node | string)[]): HTMLElement {
  const made = document.createElement(tag)
  for (const child of children) made.append(child)
  return made
}

function elementWithId(id: string): HTMLElement {
  const found = document.getElementById(id)
  if (!found) throw new Error(`the page has no element "${id}"`)
  return found
}

function declarationAt(index: number): Declaration {
  const declaration = rulebook.declarations[index]
  if (!declaration) throw new RangeError(`no declaration has the index ${index}`)
  return declaration
}
