// Narrows a part of the page to what has the words in a box. The page's search and the panel's filter are both this.

import { counted } from '../common/text.js'

/** It finds the elements with `data-found`. One with `data-group` goes when it has none, and lends them its title. */
export class Filter {
  readonly #box: HTMLInputElement
  readonly #scope: HTMLElement
  readonly #status: HTMLElement
  readonly #texts: ReadonlyMap<HTMLElement, string>
  readonly #groups: readonly HTMLElement[]

  /** Whatever is inside `except` is not searched. */
  constructor(box: HTMLInputElement, scope: HTMLElement, status: HTMLElement, except?: HTMLElement) {
    const all = (selector: string): HTMLElement[] =>
      [...scope.querySelectorAll<HTMLElement>(selector)].filter((found) => !except?.contains(found))
    this.#box = box
    this.#scope = scope
    this.#status = status
    this.#texts = new Map(all('[data-found]').map((found) => [found, folded(`${titlesOver(found)} ${wordsIn(found)}`)]))
    this.#groups = all('[data-group]')
    box.addEventListener('input', () => {
      this.#apply()
    })
  }

  get query(): string {
    return this.#box.value
  }

  set query(query: string) {
    this.#box.value = query
    this.#apply()
  }

  #apply(): void {
    // Words in quotation marks must stand together.
    const words = (this.query.match(/["“][^"”]*["”]|(?:[^\s,;]|,(?=\d{3}))+/g) ?? []).map(folded).filter(Boolean)
    const isOn = words.length > 0
    const matches = new Set<HTMLElement>()
    for (const [found, text] of this.#texts) {
      if (!found.classList.toggle('unmatched', !words.every((word) => text.includes(word)))) matches.add(found)
    }
    for (const group of this.#groups) {
      const hasMatch = [...group.querySelectorAll<HTMLElement>('[data-found]')].some((it) => matches.has(it))
      group.classList.toggle('unmatched', isOn && !hasMatch)
      if (isOn && group instanceof HTMLDetailsElement) group.open = true
    }
    this.#scope.classList.toggle('is-searched', isOn)
    this.#status.textContent = !isOn ? '' : matches.size > 0 ? counted(matches.size, 'result') : 'Nothing matches.'
  }
}

function titlesOver(inner: HTMLElement): string {
  const group = inner.parentElement?.closest<HTMLElement>('[data-group]')
  return group ? `${titlesOver(group)} ${group.dataset.group ?? ''}` : ''
}

/** Badges and buttons are ours, and say the same on every card. */
function wordsIn(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? ''
  return node.matches('.badge, button') ? '' : [...node.childNodes].map(wordsIn).join(' ')
}

/** Without capitals, accents, the separators in numbers, or punctuation other than the point of `R1.2`. */
function folded(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}|(?<=\d),(?=\d{3})/gu, '')
    .replace(/(?:(?!%|(?<=\d)\.\d)[\p{P}\s`])+/gu, ' ')
    .toLowerCase()
    .trim()
}
