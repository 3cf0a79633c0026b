// The script of the exported page. It is bundled with the solver, and runs in the reader's browser.
// Each entry of the browser's history keeps the reader's view, so Back and Forward bring back all of it.

import { unpack, unpackRulebook, type Setup } from '../explain/exports/html/rulebook.js'
import { typeText } from '../model/clauses.js'
import { elementWithId } from './dom.js'
import { Filter } from './filter.js'
import { Panel } from './panel.js'

/** What leads from one place on the page to another. */
const EXITS = 'a[href^="#"], [data-setup]'

interface View {
  /** Tells this export from an earlier one at the same address, whose names had other indexes. */
  readonly edition: string
  readonly chosen: readonly (readonly [index: number, value: number])[]
  readonly query: string
  /** Which of the `EXITS` the reader left by. */
  readonly exit: number | undefined
}

const rulebook = unpackRulebook(elementWithId('rulebook').textContent)
const edition = rulebook.declarations.map((of) => `${of.name} ${typeText(of)}`).join()
const panel = new Panel(rulebook, remember)
const searchBox = elementWithId('search') as HTMLInputElement
const search = new Filter(searchBox, document.body, elementWithId('searched'), elementWithId('panel'))
const filterBox = document.querySelector<HTMLInputElement>('#filter')
const filter = filterBox && new Filter(filterBox, elementWithId('drivers'), elementWithId('filtered'))
const contents = elementWithId('contents') as HTMLDetailsElement
const hasSidebar = matchMedia('(width >= 64rem)')

document.documentElement.classList.add('has-script')
fitContents()
hasSidebar.addEventListener('change', fitContents)
searchBox.addEventListener('input', () => {
  scrollTo(0, 0)
  remember()
})
document.addEventListener('click', ({ target }) => {
  const exit = target instanceof Element ? target.closest<HTMLElement>(EXITS) : null
  if (exit) leaveBy(exit)
})
addEventListener('popstate', recall)
panel.load({ given: [], triggers: [] })
recall()

function fitContents(): void {
  contents.open = hasSidebar.matches
}

function exits(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(EXITS)]
}

function viewOf(exit?: HTMLElement): View {
  const chosen = panel.chosen.map(({ of, value }) => [of.index, value] as const)
  return { edition, chosen, query: search.query, exit: exit && exits().indexOf(exit) }
}

function remember(exit?: HTMLElement): void {
  history.replaceState(viewOf(exit), '')
}

function leaveBy(exit: HTMLElement): void {
  remember(exit)
  if (contents.contains(exit)) fitContents()
  const { setup } = exit.dataset
  const target = setup === undefined ? (exit.getAttribute('href') ?? '').slice(1) : 'panel'
  if (elementWithId(target).closest('.unmatched')) search.query = ''
  if (setup === undefined) return
  if (filter) filter.query = ''
  // The entry comes first, so that the browser notes where the reader was before anything moves.
  history.pushState(null, '', '#panel')
  panel.load(unpack(setup, rulebook.declarations) as Setup)
  remember()
  elementWithId('panel').scrollIntoView()
  elementWithId('verdict').focus({ preventScroll: true })
}

function recall(): void {
  const view = history.state as View | null
  if (view?.edition !== edition) {
    remember()
    return
  }
  search.query = view.query
  panel.choose(
    view.chosen.flatMap(([index, value]) => {
      const of = rulebook.declarations[index]
      return of ? { of, value } : []
    }),
  )
  const exit = view.exit === undefined ? undefined : exits()[view.exit]
  const focused = exit ?? (location.hash === '#panel' ? elementWithId('verdict') : undefined)
  // The browser puts back its own scroll position and focus after this event.
  setTimeout(() => {
    focused?.focus()
  })
}
