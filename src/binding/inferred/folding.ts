// Decides when two wordings are the same.

const WORD = /[\p{L}\p{N}\p{M}_]+(?:[./@:][\p{L}\p{N}\p{M}_]+)*|[^\s\p{L}\p{N}\p{M},;:.。、"“”'‘’`*–—-]|-(?=\d|-)/gu
const IGNORED = new Set(['the', 'a', 'an', 'do', 'does', 'any', 'some', 'also', 'always', 'shall', 'must'])
const SAME_AS = new Map(Object.entries({ is: 'be', are: 'be', has: 'have', was: 'were', its: 'their' }))

/** The words, without case, articles, plurals or punctuation. */
export function fold(text: string): string {
  const plain = /^[\w ]*$/.test(text) ? text : text.normalize().replace(/(?<=\d),(?=\d{3}\b)|['’]s\b/g, '')
  let folded = ''
  WORD.lastIndex = 0
  for (let match; (match = WORD.exec(plain));) {
    const { 0: typed, index } = match
    const word = typed.toLowerCase()
    // `plan A` and `/users` are names.
    const isName =
      (typed === 'A' && index > 0 && /[a-z]/.test(plain)) || (index > 0 && '/.:@$#'.includes(plain.charAt(index - 1)))
    // `-v` and `-V` are two options.
    if (typed.length === 1 && plain[index - 1] === '-' && !/\w/.test(plain.charAt(index - 2))) folded += ` -${typed}`
    else if (isName) folded += ` ${word}`
    else if (!IGNORED.has(word))
      folded += ` ${SAME_AS.get(word) ?? (word.includes('_') ? word.split('_').map(stemOf).join(' ') : stemOf(word))}`
  }
  return folded.trim()
}

/** The same for a noun's plural and a verb's third person as for the word itself. It need not be a word. */
export function stemOf(word: string): string {
  if (word.length <= 3 || !/^[a-z]+[se]$/.test(word)) return word
  return word
    .replace(/(?<![su])s$/, '')
    .replace(/(?<=[sxzho])e$/, '')
    .replace(/ie$/, 'y')
}
