import type { Term, Word } from '../../model/reading.js'
import { anyOfWords, roleOpenedBy } from './dictionary.js'

const DENIES = /^(?:not|no|never|without|neither|nor|rather|instead)$/
/** `to prevent mistakes` says why, where `to the owner` says to whom. */
const isPurpose = anyOfWords(
  'prevent ensure avoid allow enable help improve optimize protect reduce indicate support maintain provide keep facilitate make minimize',
)

/** Gives each word that carries meaning the part of the phrase that it stands in. `only` is the index that it restricts. */
export function termsOf(
  words: readonly Word[],
  firstRole: string,
): { readonly terms: Term[]; readonly only: number | undefined } {
  const terms: Term[] = []
  let only: number | undefined
  let state = { role: firstRole, isDenied: false }
  let outside: typeof state | undefined
  let lead = ''
  words.forEach((word, at) => {
    const { key, kind } = word
    const next = words[at + 1]
    if (kind !== 'grammar') {
      const role = outside ? 'aside' : (word.measure?.timing ?? state.role)
      terms.push({ word, role, isDenied: state.isDenied, lead })
      lead = ''
      return
    }
    lead = lead === '' ? key : `${lead} ${key}`
    const opened = key === '=' ? 'value' : roleOpenedBy(key)
    if (key === '(') outside ??= state
    else if (key === ')') [state, outside] = [outside ?? state, undefined]
    else if (key === 'only' || (key === 'just' && next?.measure))
      only ??= next ? terms.length : Math.max(terms.findLastIndex(({ role }) => role !== state.role) + 1, 0)
    else if (
      DENIES.test(key) &&
      !(key === 'not' && /\bor not$/.test(lead)) &&
      !(key === 'instead' && next?.key !== 'of')
    )
      state = { role: key === 'no' || key === 'not' ? state.role : 'without', isDenied: true }
    else if (/^(?:so|because)$/.test(key) || (key === 'to' && isPurpose(next) && terms.length > 0))
      state = { role: 'purpose', isDenied: false }
    else if (/^(?:[,;:—]|but)$/.test(key))
      state = { role: state.role === 'purpose' || !state.isDenied ? state.role : 'with', isDenied: false }
    else if (
      opened &&
      state.role !== 'purpose' &&
      firstRole !== 'actor' &&
      !/\b(?:rather|no|not|never) \w+$/.test(lead)
    )
      state = { role: opened, isDenied: state.isDenied && opened !== 'when' && opened !== 'value' }
  })
  return { terms, only: only !== undefined && only < terms.length ? only : undefined }
}
