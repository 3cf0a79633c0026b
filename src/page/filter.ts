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
    this.#texts = new Map(
      all('[data-found]').map((found) => [found, folded(`${titlesOver(found)} ${found.textContent}`)]),
    )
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
    const words = folded(this.query).split(/\s+/).filter(Boolean)
    const isOn = words.length > 0
    const matches = new Set<HTMLElement>()
    for (const [found, text] of this.#texts) {
      found.hidden = !words.every((word) => text.includes(word))
      if (!found.hidden) matches.add(found)
    }
    for (const group of this.#groups) {
      group.hidden = isOn && ![...group.querySelectorAll<HTMLElement>('[data-found]')].some((it) => matches.has(it))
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

/** Without capitals, accents, curly apostrophes or the separators in numbers. */
function folded(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}|(?<=\d),(?=\d{3})/gu, '')
    .replaceAll('’', "'")
    .toLowerCase()
}
