import type { Check } from '../checks/check.js'
import { checkOf, type Item } from '../checks/items.js'

export type ResultKind = Item['kind'] | 'error' | 'incomplete'

type Rubric = Pick<Check<Item>, 'heading' | 'meaning'>

/** The heading of a list of results, and what one of them means. */
export function rubricOf(kind: ResultKind): Rubric {
  if (kind === 'error') return { heading: 'Errors', meaning: 'The file could not be read as a spec.' }
  return kind === 'incomplete' ? { heading: 'Unfinished', meaning: 'The check stopped at a limit.' } : checkOf(kind)
}
