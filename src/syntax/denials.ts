// Finds a declared phrase in words that deny it: `a door does not jam` for `a door jams`.

import type { Found } from '../common/finder.js'
import { AUXILIARIES, singularsOf } from '../model/negation.js'
import { longestIn, type TrieNode } from './trie.js'

const UNCONTRACTED = new Map(Object.entries({ can: 'can', won: 'will' }))

/** The longest wording of the trie that the words from `at` say with one verb denied. */
export function deniedIn<Value>(root: TrieNode<Value>, words: readonly string[], at: number): Found<Value> | undefined {
  let best: Found<Value> | undefined
  const follow = (from: TrieNode<Value> | undefined, start: number): void => {
    const found = from && longestIn(from, words, start)
    if (found && found.end > (best?.end ?? 0)) best = found
  }
  for (let node = root.next?.get(words[at] ?? ''), end = at + 1; node; node = node.next?.get(words[end++] ?? '')) {
    const { next } = node
    const word = words[end] ?? ''
    const denial = denialAt(words, end)
    if (denial) {
      const verb = words[denial.end] ?? ''
      follow(next?.get(denial.value), denial.end)
      const forms = denial.value === 'does' ? singularsOf(verb) : denial.value === 'do' ? [verb] : []
      for (const form of forms) follow(next?.get(form), denial.end + 1)
    } else if (AUXILIARIES.has(word)) {
      // The phrase has the `not`, and the sentence leaves it out.
      follow(next?.get(word)?.next?.get('not'), end + 1)
      if (word === 'can') follow(next?.get('cannot'), end + 1)
    }
  }
  return best
}

/** The auxiliary of `does not`, `doesn't` or `cannot`. */
function denialAt(words: readonly string[], at: number): Found<string> | undefined {
  const word = words[at] ?? ''
  if (word === 'cannot') return { value: 'can', end: at + 1 }
  if (words[at + 1] === 'not') return AUXILIARIES.has(word) ? { value: word, end: at + 2 } : undefined
  const auxiliary = UNCONTRACTED.get(word) ?? word.replace(/n$/, '')
  const isContracted = words[at + 1] === "'" && words[at + 2] === 't' && AUXILIARIES.has(auxiliary)
  return isContracted ? { value: auxiliary, end: at + 3 } : undefined
}
