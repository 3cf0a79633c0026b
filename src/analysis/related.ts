/** Finds the rules that are about the same thing as a sentence. It claims nothing about whether they agree. */
import MiniSearch from 'minisearch'
import { tally } from '../common/collections.js'
import { fold } from '../common/text.js'
import { wordsOfText } from '../english/words.js'
import { inContext } from '../model/clauses.js'
import type { Requirement } from '../model/spec.js'

/** A heading says what a rule is about, but says the same of all its neighbours. */
const HEADINGS_BOOST = 0.5
const PLAIN_BM25 = { k: 1.2, b: 0.75, d: 0 }
/** Code, paths and quotations are searched by the words inside them. */
const JOINT = /(?<=\p{Ll})(?=\p{Lu})|["“”`(){}[\]/._:=<>-]/gu
/** Among a handful of rules every shared word would look common, so rarity is judged as if there were this many more. */
const UNSEEN_RULES = 30
/** Two rules that share one word are not yet about one thing. */
const LEAST_SHARED_WORDS = 2

export interface Match {
  readonly rule: Requirement
  /** From 0 to 1: how much of their words they share, rare ones counting for more. */
  readonly likeness: number
}

/** Best first, with one line of each requirement. A rule of the index never finds itself. */
export type FindRelated = (query: string | Requirement, limit: number) => Match[]

/** Ranks texts against a query by BM25. It gives the positions of those that share a word with it, best first. */
export function likenessIndexOf(
  texts: readonly { readonly says: string; readonly headings: string }[],
): (query: string) => number[] {
  const index = new MiniSearch<{ id: number; says: string; headings: string }>({
    fields: ['says', 'headings'],
    tokenize: termsOf,
    processTerm: (term) => term,
    searchOptions: {
      bm25: PLAIN_BM25,
      boost: { headings: HEADINGS_BOOST },
      tokenize: (text) => [...new Set(termsOf(text))],
    },
  })
  index.addAll(texts.map((text, id) => ({ id, ...text })))
  // MiniSearch multiplies BM25 by the number of matching terms, which lets many common words outweigh a rare one.
  return (query) =>
    index
      .search(query)
      .map(({ id, score, queryTerms }) => ({ id: id as number, score: score / queryTerms.length }))
      .sort((a, b) => b.score - a.score || a.id - b.id)
      .map(({ id }) => id)
}

export function indexOfRules(rules: readonly Requirement[]): FindRelated {
  const rank = likenessIndexOf(
    rules.map((rule) => ({ says: inContext(rule), headings: headingsOf(rule).slice(-2).join('. ') })),
  )
  const likenessOf = likenessAmong(rules.map(inContext))

  return (query, limit) => {
    const text = typeof query === 'string' ? query : inContext(query)
    const seen = new Set(typeof query === 'string' ? [] : [unitOf(query)])
    const matches: Match[] = []
    for (const id of rank(text)) {
      const rule = rules[id]
      if (matches.length === limit) break
      if (!rule || seen.has(unitOf(rule))) continue
      seen.add(unitOf(rule))
      matches.push({ rule, likeness: likenessOf(text, inContext(rule)) })
    }
    return matches
  }
}

function headingsOf({ inference }: Requirement): readonly string[] {
  return inference?.headings ?? []
}

/** In OpenSpec a requirement is one with its scenarios, and with its next version in an open change. */
function unitOf(rule: Requirement): string {
  const { path, line } = rule.place
  const heading = headingsOf(rule).find((it) => /^requirement:/i.test(it))
  return heading === undefined ? `${path}:${line}` : `${path.split('/').at(-2) ?? ''}\n${fold(heading)}`
}

/** A word counts once as itself and once as its kin, so the same word beats a near one. */
function termsOf(text: string): string[] {
  return wordsOfText(text.replace(JOINT, ' ')).flatMap(({ key, kin, weight }) => (weight > 0 ? [key, `~${kin}`] : []))
}

function likenessAmong(texts: readonly string[]): (one: string, other: string) => number {
  const weightsOf = (text: string): Map<string, number> =>
    new Map(wordsOfText(text).flatMap(({ kin, weight }) => (weight > 0 ? [[kin, weight] as const] : [])))
  const uses = tally(texts.flatMap((text) => [...weightsOf(text).keys()]))
  const rarityOf = (kin: string): number => Math.log((texts.length + UNSEEN_RULES) / (uses.get(kin) ?? 1))
  const massOf = (weights: Iterable<readonly [string, number]>): number =>
    [...weights].reduce((sum, [kin, weight]) => sum + weight * rarityOf(kin), 0)
  return (one, other) => {
    const [ours, theirs] = [weightsOf(one), weightsOf(other)]
    const shared = [...ours].filter(([kin]) => theirs.has(kin))
    return shared.length < LEAST_SHARED_WORDS ? 0 : massOf(shared) / Math.sqrt(massOf(ours) * massOf(theirs))
  }
}
