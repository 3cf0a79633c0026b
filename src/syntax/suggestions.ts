import { distance } from 'fastest-levenshtein'
import { indexBy, remembered } from '../common/collections.js'
import { negatedPhrase } from '../model/negation.js'
import type { Declaration } from '../model/spec.js'

export interface Suggestions {
  readonly closest: readonly string[]
  /** The one that the author must have meant, if that is clear. */
  readonly certain?: string
}

const SUGGESTED = 3
const COMPARED_LENGTH = 120
/** Comparing every unknown phrase with every wording is quadratic, so it is done only this many times in a file. */
const THOROUGH_COMPARISONS = 200_000
const SHORTLIST = 8

export function suggestionsAmong(typed: string, candidates: readonly string[]): Suggestions {
  const text = typed.slice(0, COMPARED_LENGTH).toLowerCase()
  const best: { wording: string; apart: number }[] = []
  for (const wording of candidates) {
    const apart = distance(text, wording.slice(0, COMPARED_LENGTH).toLowerCase())
    if (apart >= (best[SUGGESTED - 1]?.apart ?? Infinity) || best.some((other) => other.wording === wording)) continue
    best.splice(best.findLastIndex((other) => other.apart <= apart) + 1, 0, { wording, apart })
    best.length = Math.min(best.length, SUGGESTED)
  }
  const closest = best.map(({ wording }) => wording)
  const [first, second] = best
  const isClear =
    first &&
    first.apart <= Math.min(3, Math.floor(text.length / 4)) &&
    (second?.apart ?? Infinity) >= first.apart + 2 &&
    senseOf(first.wording) === senseOf(text)
  return isClear && !first.wording.includes('{') ? { closest, certain: first.wording } : { closest }
}

/** A few letters can reverse a phrase or change its number, and that is no slip of the finger. */
export function senseOf(text: string): string {
  return (text.toLowerCase().match(/\d+|\b(?:not?|never|on|off|un|dis|non|de|in(?=\w))|n['’]t/g) ?? []).join()
}

/** Finds the declared wordings that are closest to an unknown phrase, at a bounded cost for each. */
export function phraseSuggester(declarations: readonly Declaration[]): (typed: string) => Suggestions {
  let wordings: readonly string[] | undefined
  let byWord: ReadonlyMap<string, readonly string[]> | undefined
  let budget = THOROUGH_COMPARISONS
  const known = new Map<string, Suggestions>()

  const suggest = (typed: string): Suggestions => {
    wordings ??= declarations.flatMap(({ name, phrase = name, action, opposite, as, synonyms = [], partOf }) =>
      [partOf ? undefined : phrase, action, opposite, as, ...synonyms.map((it) => it.wording)].filter(
        (it) => it !== undefined,
      ),
    )
    const inSense = (wording: string): string =>
      (/ not |n['’]t /i.test(typed) && !/ not /i.test(wording) ? negatedPhrase(wording) : undefined) ?? wording
    if (/^\w+_\w+$/.test(typed) && budget > 0) {
      budget -= declarations.length + wordings.length
      return suggestionsAmong(typed, [...declarations.map(({ name }) => name), ...wordings])
    }
    if (budget > 0) {
      budget -= wordings.length
      return suggestionsAmong(typed, wordings.map(inSense))
    }
    const index = (byWord ??= indexBy(wordings, wordsIn))
    const lists = wordsIn(typed).flatMap((word) => (index.has(word) ? [index.get(word) ?? []] : []))
    const rarestFirst = [...lists.sort((a, b) => a.length - b.length), wordings]
    const shortlist = rarestFirst.flatMap((list) => list.slice(0, SHORTLIST)).slice(0, SHORTLIST)
    return { closest: suggestionsAmong(typed, shortlist.map(inSense)).closest }
  }

  return (typed) => {
    const text = typed.slice(0, COMPARED_LENGTH)
    return remembered(known, text, () => suggest(text))
  }
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().split(' ')
}
