// Decides when two wordings are the same.

const WORD = /[\p{L}\p{N}\p{M}_]+(?:[./@:][\p{L}\p{N}\p{M}_]+)*|[^\s\p{L}\p{N}\p{M},;:.。、"“”'‘’`*–—-]|-(?=\d|-)/gu
const IGNORED = new Set(['the', 'a', 'an', 'do', 'does', 'any', 'some', 'also', 'always', 'shall', 'must'])
const SAME_AS = new Map(Object.entries({ is: 'be', are: 'be', has: 'have', was: 'were', its: 'their' }))

/** The words, without case, articles, plurals or punctuation. */
export function fold(text: string): string {
  const words: string[] = []
  const plain = text.normalize().replace(/(?<=\d),(?=\d{3}\b)|['’]s\b/g, '')
  const hasLowerCase = /[a-z]/.test(plain)
  for (const { 0: typed, index } of plain.matchAll(WORD)) {
    const word = typed.toLowerCase()
    // `plan A` and `/users` are names.
    const isName = (typed === 'A' && index > 0 && hasLowerCase) || /[/.:@$#]/.test(plain.charAt(index - 1))
    if (isName) words.push(word)
    else if (!IGNORED.has(word)) words.push(SAME_AS.get(word) ?? word.split('_').map(stemOf).join(' '))
  }
  return words.join(' ')
}

/** The same for a noun's plural and a verb's third person as for the word itself. It need not be a word. */
export function stemOf(word: string): string {
  if (word.length <= 3 || !/^[a-z]+$/.test(word)) return word
  return word
    .replace(/(?<![su])s$/, '')
    .replace(/(?<=[sxzho])e$/, '')
    .replace(/ie$/, 'y')
}
