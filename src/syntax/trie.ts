import type { Found } from '../common/finder.js'

/** A node of a trie of words. */
export interface TrieNode<Value> {
  next: Map<string, TrieNode<Value>> | undefined
  value: Value | undefined
}

export function leaf<Value>(): TrieNode<Value> {
  return { next: undefined, value: undefined }
}

export function nodeAt<Value>(root: TrieNode<Value>, words: readonly string[]): TrieNode<Value> {
  let node = root
  for (const word of words) {
    let child = node.next?.get(word)
    if (!child) (node.next ??= new Map()).set(word, (child = leaf()))
    node = child
  }
  return node
}

export function longestIn<Value>(
  root: TrieNode<Value>,
  words: readonly string[],
  at: number,
): Found<Value> | undefined {
  let best: Found<Value> | undefined
  for (let node: TrieNode<Value> | undefined = root, end = at; node; node = node.next?.get(words[end++] ?? ''))
    if (node.value !== undefined) best = { value: node.value, end }
  return best
}
