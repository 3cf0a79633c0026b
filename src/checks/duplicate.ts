import type { Duplicate } from '../analysis/findings.js'
import { duplicatesAmong } from '../analysis/needless/duplicate.js'
import type { Requirement, Spec } from '../model/spec.js'
import type { BlockingCheck } from './check.js'
import { needlessEntry } from './entries.js'

const bothOf = ({ requirement, sameAs }: Duplicate): readonly Requirement[] => [requirement, sameAs]

export const duplicate: BlockingCheck<Duplicate, Duplicate> = {
  heading: 'Duplicates',
  meaning: 'A requirement that repeats an earlier one.',
  failOn: 'duplicates',
  findings: ({ needless }) => needless.filter((item) => item.kind === 'duplicate'),
  warnings: ({ spec }) => (spec.inferred ? duplicatesIn(spec) : []),
  describe: ({ requirement, sameAs }) => `${requirement.id} says the same as ${sameAs.id}.`,
  advise: ({ requirement, sameAs }) =>
    `Remove ${requirement.id} or ${sameAs.id}, or correct the one that was meant to differ.`,
  members: bothOf,
  waivedUnder: bothOf,
  json: ({ findings, spec }) => ({
    duplicate: findings.map((item) => ({ ...needlessEntry(duplicate, item, spec.path), sameAs: item.sameAs.id })),
  }),
}

/** Sentences that differ in a proviso, a label or a `should` do not repeat each other. */
function duplicatesIn({ requirements }: Spec): Duplicate[] {
  const manner = ({ inference }: Requirement): string =>
    JSON.stringify([inference?.proviso?.key, inference?.topic, inference?.firm.kind === 'constant'])
  return duplicatesAmong(requirements).filter(({ requirement, sameAs }) => manner(requirement) === manner(sameAs))
}
