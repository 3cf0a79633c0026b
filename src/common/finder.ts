import { append } from './collections.js'

/** Something that was recognised, and the index of the word after it. */
export interface Found<Value> {
  readonly value: Value
  readonly end: number
}

export type Finder<Value> = (words: readonly string[], at: number) => Found<Value> | undefined

/** Finds the longest of some wordings that starts at a word. The words of a wording have spaces between them. */
export function finderOf<Value>(meanings: Iterable<readonly [Value, readonly string[]]>): Finder<Value> {
  const byFirstWord = new Map<string, { readonly value: Value; readonly wording: readonly string[] }[]>()
  for (const [value, wordings] of meanings)
    for (const wording of wordings.map((text) => text.split(' '))) append(byFirstWord, wording[0], { value, wording })
  for (const entries of byFirstWord.values()) entries.sort((a, b) => b.wording.length - a.wording.length)
  return (words, at) => {
    const entries = byFirstWord.get(words[at] ?? '')
    if (!entries) return undefined
    for (const { value, wording } of entries) {
      let length = 1
      while (length < wording.length && words[at + length] === wording[length]) length++
      if (length === wording.length) return { value, end: at + length }
    }
    return undefined
  }
}
