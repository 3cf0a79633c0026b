import type { Unused } from '../analysis/findings.js'
import { quoted } from '../common/text.js'
import { isOutput } from '../model/expression.js'
import type { BlockingCheck } from './check.js'
import { located } from './entries.js'

export const unused: BlockingCheck<Unused> = {
  heading: 'Unused names',
  meaning: 'A name or variant that nothing mentions or sets.',
  failOn: 'unused',
  findings: (study) => study.unused,
  describe: describeUnused,
  advise(item) {
    if (!('of' in item)) return `Use it in a requirement, or remove it from ${item.enumeration.name}.`
    if (isOutput(item.of) && item.of.default === undefined)
      return 'Add a requirement that sets it, or declare it as a state or an input.'
    return 'Use it in a requirement, or remove its declaration.'
  },
  details: namePartsOf,
  waivedUnder: (item) => ['of' in item ? item.of : item.enumeration],
  json: ({ findings, spec }) => ({
    unused: variantsLast(findings).map((item) => ({
      name: namePartsOf(item).join('.'),
      kind: 'of' in item ? item.of.role : 'variant',
      ...located(item.place, spec.path),
      text: describeUnused(item),
      fix: unused.advise(item),
    })),
  }),
}

function namePartsOf(item: Unused): string[] {
  return 'of' in item ? [item.of.name] : [item.enumeration.name, item.variant]
}

function describeUnused(finding: Unused): string {
  if (!('of' in finding)) return `Nothing mentions the variant ${finding.variant} of ${finding.enumeration.name}.`
  const { of } = finding
  const name = of.phrase === undefined ? of.name : `${of.name} (${quoted(of.phrase)})`
  return isOutput(of) && of.default === undefined
    ? `Requirements depend on ${name}, but none sets it.`
    : `Nothing mentions the ${of.lifeCycle ? 'mode' : of.role} ${name}.`
}

function variantsLast(unused: readonly Unused[]): Unused[] {
  return unused.toSorted((a, b) => Number('variant' in a) - Number('variant' in b))
}
