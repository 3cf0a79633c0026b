import { hasRole, type Term, type TermRole, type Word } from '../model/reading.js'
import { anyOfWords, roleOpenedBy } from './dictionary.js'

const CONTRASTING: readonly (TermRole | undefined)[] = ['outside', 'before', 'after', 'under', 'over', 'from']
const DENIES = /^(?:not|no|never|without|neither|nor|rather|instead)$/

/** It says which thing or case is meant, so what it denies is not forbidden: `delete files that are not shared`. */
export function describes(term: Pick<Term, 'role'>): boolean {
  return hasRole(term, 'that', 'when', 'for', 'actor')
}

/** `to prevent mistakes` says why, where `to the owner` says to whom. */
const isPurpose = anyOfWords(
  'prevent ensure avoid allow enable help improve optimize protect reduce indicate support maintain provide keep facilitate make minimize eliminate',
)
export const isTelling = anyOfWords('indicate state say explain inform tell describe document confirm')

/** Parts the subject of a passive from what follows its verb. */
export const VERB_GAP: Word = { text: '', key: '|', kin: '|', kind: 'grammar', weight: 0 }
/** Parts a thing from its value. */
export const IS: Word = { text: 'is', key: '=', kin: '=', kind: 'grammar', weight: 0 }

interface State {
  readonly role: TermRole
  readonly isDenied: boolean
}

/** Gives each word that carries meaning the part of the phrase that it stands in. `only` is the index that it restricts. */
export function termsOf(
  words: readonly Word[],
  firstRole: TermRole,
): { readonly terms: Term[]; readonly only: number | undefined } {
  const terms: Term[] = []
  const endOfSubject =
    firstRole === 'actor' ? words.length : words.findIndex((word) => word === VERB_GAP || word === IS)
  let only: number | undefined
  let state: State = { role: firstRole, isDenied: false }
  let outside: State | undefined
  let lead = ''
  words.forEach((word, at) => {
    const { key, kind, text } = word
    const next = words[at + 1]
    if (kind !== 'grammar') {
      const isGerund = terms.length > 0 && /ing$/i.test(text)
      if (isGerund && lead === ',' && isPurpose(word)) state = { role: 'purpose', isDenied: false }
      else if (isGerund && isTelling(word) && !state.isDenied) state = { role: 'that', isDenied: false }
      const timing = state.role === 'purpose' ? undefined : word.measure?.timing
      terms.push({ word, role: outside ? 'aside' : (timing ?? state.role), isDenied: state.isDenied, lead })
      lead = ''
      return
    }
    // In `with the list below it`, the place is all that is said.
    const standsAlone = /^(?:above|below|inside|outside)$/.test(key) && /^(?:it|them|[,;.]|)$/.test(next?.key ?? '')
    // All of a subject has one role, so `files outside the folder` would otherwise be `files in the folder`.
    const setsApart = firstRole === 'actor' && CONTRASTING.includes(roleOpenedBy(key))
    if (standsAlone || setsApart) terms.push({ word: { ...word, kind: 'word', weight: 1 }, ...state, lead })
    if (word !== VERB_GAP) lead = lead === '' ? key : `${lead} ${key}`
    if (key === '(') outside ??= state
    else if (key === ')') [state, outside] = [outside ?? state, undefined]
    else if (key === 'only' || (key === 'just' && next?.measure))
      only ??= next ? terms.length : Math.max(terms.findLastIndex(({ role }) => role !== state.role) + 1, 0)
    else state = after(state, { words, at, lead, isInSubject: at < endOfSubject })
    if (firstRole === 'actor') state = { ...state, role: firstRole }
  })
  return { terms, only: only !== undefined && only < terms.length ? only : undefined }
}

function after(
  state: State,
  { words, at, lead, isInSubject }: { words: readonly Word[]; at: number; lead: string; isInSubject: boolean },
): State {
  const [{ key } = VERB_GAP, next] = [words[at], words[at + 1]]
  const { role, isDenied } = state
  if (key === VERB_GAP.key || key === IS.key) return { role: key === IS.key ? 'value' : 'object', isDenied: false }
  const isEitherWay = key === 'whether' && (next?.key === 'or' || lead === ', whether')
  if (isEitherWay || /^wh(?:at|ich)ever$/.test(key) || /\beven (?:if|when|though)$/.test(lead))
    return { role: 'regardless', isDenied: false }
  if (role === 'purpose' || role === 'regardless') return state
  const denies = DENIES.test(key) && (key !== 'instead' || next?.key === 'of')
  if (denies && !/\bor not$/.test(lead) && !/^(?:just|only)$/.test(next?.key ?? '')) {
    const isContrast = key === 'rather' || key === 'instead' || /(?:,|and|but) (?:not|never|no)$/.test(lead)
    // `for months with no sales` says which months.
    const isOfWhom = role === 'with' && words.slice(Math.max(at - 4, 0), at).some((word) => word.key === 'for')
    if (!isContrast && (describes(state) || isInSubject || isOfWhom))
      return { role: role === 'when' ? role : 'that', isDenied: true }
    return { role: key === 'no' && role === 'object' && !isContrast ? role : 'without', isDenied: true }
  }
  if (key === 'so' || key === 'because' || (key === 'to' && isPurpose(next) && at > 0))
    return { role: 'purpose', isDenied: false }
  if (/^(?:[,;:—]|but)$/.test(key)) return { role: isDenied && role === 'without' ? 'with' : role, isDenied: false }
  const opened = roleOpenedBy(key)
  // In `that check's findings` and `for that user`, it only points.
  const points =
    key === 'that' &&
    (lead !== key || at === 0) &&
    !words.slice(at, at + 8).some((word) => /^(?:is|are|was|were|has|have|does|can|will)$/.test(word.key))
  if (!opened || points || /\b(?:rather|no|not|never) \w+$/.test(lead)) return state
  if (role === 'without' && opened !== 'when' && opened !== 'that') return state
  // The parts of a clause that describes something stay within it.
  return role === 'when' || role === 'until' || (role === 'that' && opened !== 'when')
    ? { role, isDenied: false }
    : { role: opened, isDenied: isDenied && opened !== 'when' }
}
