// Writes the try-it panel's answer into the page.

import type { Obligation, Rulebook } from '../analysis/try-out.js'
import { capitalised } from '../common/text.js'
import { anchorOf, Prose } from '../explain/exports/html/prose.js'
import type { Line, List, TrialWords } from '../explain/trial.js'
import type { Declaration } from '../model/spec.js'
import { element, elementWithId } from './dom.js'

interface Chip {
  readonly words: string
  readonly names: readonly Declaration[]
}

export class Answer {
  readonly #prose: Prose
  /** The headings of folded lists that the reader has opened. They stay open from one answer to the next. */
  readonly #opened = new Set<string>()

  constructor({ requirements, assumptions, openGuarantees }: Rulebook) {
    this.#prose = new Prose([...requirements, ...openGuarantees, ...assumptions])
  }

  show({ tone, verdict, lists }: TrialWords): void {
    elementWithId('verdict').className = `verdict ${tone}`
    elementWithId('verdict').replaceChildren(...this.#say(verdict, lists))
    elementWithId('trial').replaceChildren(...lists.map((list) => this.#listOf(list)))
    elementWithId('trial').scrollTop = 0
  }

  /** Each is a button that takes its names back. `takeBack` gets none for all of them. */
  showChosen(chosen: readonly Chip[], takeBack: (names?: readonly Declaration[]) => void): void {
    const button = (words: string, names?: Chip['names'], properties?: Partial<HTMLButtonElement>): HTMLElement => {
      const onclick = (): void => {
        takeBack(names)
      }
      return element('button', [words], { type: 'button', onclick, ...properties })
    }
    const chips = chosen.map(({ words, names }) =>
      button(capitalised(words), names, { className: 'chip', ariaLabel: `Remove: ${capitalised(words)}` }),
    )
    if (chips.length > 1) chips.push(button('Clear all'))
    if (chips.length === 0) chips.push(element('p', ['No condition is chosen.'], { className: 'quiet' }))
    elementWithId('chosen').replaceChildren(...chips)
  }

  #listOf(list: List): HTMLElement {
    const { heading, lines, isFolded } = list
    const rows = lines.map((line) => this.#itemOf(line, list))
    const items = element('ul', rows)
    if (!isFolded) return element('div', [element('h3', this.#say(heading, [list])), items])
    const count = lines.filter(({ claim }) => claim).length || lines.length
    const fold = element('details', [element('summary', [`${heading} (${count})`]), items])
    fold.open = this.#opened.has(heading)
    fold.addEventListener('toggle', () => {
      if (fold.open) this.#opened.add(heading)
      else this.#opened.delete(heading)
    })
    return fold
  }

  #itemOf({ claim, remark }: Line, list: List): HTMLElement {
    const said = remark === undefined ? [] : this.#say(remark, claim ? [] : [list])
    if (!claim) return element('li', said)
    return element('li', [...quoted(claim), ' ', element('span', said, { className: 'quiet' })])
  }

  #say(sentence: string, about: readonly List[]): (Node | string)[] {
    const claims = about.flatMap(({ lines }) => lines.flatMap(({ claim }) => claim ?? []))
    return this.#prose
      .runsOf(sentence, claims)
      .map(({ text, anchor }) => (anchor === undefined ? text : element('a', [text], { href: `#${anchor}` })))
  }
}

function quoted(claim: Obligation): (Node | string)[] {
  const link = element('strong', [element('a', [claim.id], { href: `#${anchorOf(claim)}` })])
  const context = claim.context.flatMap((words) => [element('span', [words], { className: 'context' }), ' '])
  const heading = claim.heading === undefined ? [] : [' ', element('small', [`(${claim.heading})`])]
  const rest = claim.unchecked?.map((text) => element('p', [text]))
  const mark = element('span', ['Not checked'], { className: 'badge warn' })
  const unchecked = rest ? [element('div', [mark, ...rest], { className: 'unchecked' })] : []
  return [link, ' ', ...context, claim.sentence, ...heading, ...unchecked]
}
