import type { RelatedRules } from '../lint/relations.js'
import { plainRulesIn } from '../lint/result.js'
import type { VersionComparison } from './comparison.js'
import { nameOf } from './identity.js'
import { writtenIn } from './revisions.js'
import type { Versions } from './versions.js'

/** Bounds the work that a pull request can ask for. Nobody reads a longer list. */
const MOST_RULES = 500

/** The rules that are like those plain rules which the change adds or alters. */
export async function relatedRules(
  { after, neighbours }: Versions,
  comparison: VersionComparison,
): Promise<RelatedRules[]> {
  const written = new Set(comparison.revisions.flatMap(writtenIn).map((statement) => nameOf(statement)))
  const specs = [...new Map([...neighbours.read, ...after.map(({ spec }) => spec)].map((it) => [it.path, it])).values()]
  const rules = after.flatMap(({ spec }) => plainRulesIn(spec)).filter((rule) => written.has(nameOf(rule)))
  if (rules.length === 0) return []
  const { relationsOf } = await import('../lint/relations.js')
  const reported = [...comparison.findings, ...comparison.warnings].map(({ item }) => item)
  return relationsOf(rules.slice(0, MOST_RULES), specs, reported)
}
