// Two rules that are much alike make different choices of one kind.

import { areChoices, areOppositeManners, isChoice, isManner } from '../../../english/contrasts.js'
import { anyOfWords } from '../../../english/dictionary.js'
import { DESCRIBES } from '../../../english/terms.js'
import type { Term, Word } from '../../../model/reading.js'
import { isOffering, type Claim } from '../claims.js'
import type { Difference } from '../edits.js'
import { akinIn, objectOf, shareIn, weightOf } from '../likeness.js'
import { termsWithVerb } from '../rule.js'

const isVersion = anyOfWords('version')
const isStage = anyOfWords('step phase stage level tier requirement section http status code error')

/** JSON against YAML, ascending against descending, or one version against another. */
export function choicesIn(one: Claim, other: Claim): Difference | undefined {
  if (one.fact.frame.permission || other.fact.frame.permission) return undefined
  const ownOf = ({ terms }: Claim, { rule }: Claim): Term[] =>
    terms.filter(
      ({ word, role }) =>
        (isChoice(word) || isManner(word) || isPath(word) || settingIn(word)) &&
        !rule.claims.some(({ said }) => said.some((term) => term.word.key === word.key)) &&
        !rule.conditionTerms.some((term) => term.word.key === word.key) &&
        !DESCRIBES.test(role),
    )
  for (const our of ownOf(one, other)) {
    const their = ownOf(other, one).find(
      ({ word }) =>
        areOppositeManners(our.word, word) ||
        areChoices(our.word, word) ||
        (settingIn(word) !== undefined && settingIn(word) === settingIn(our.word)) ||
        (isPath(our.word) && isPath(word) && our.role !== 'object'),
    )
    if (!their) continue
    const [object, theirObject] = [
      objectOf(one).filter((term) => term !== our),
      objectOf(other).filter((term) => term !== their),
    ]
    // `provide an endpoint at` one path, and at another.
    if (isPath(our.word) && isOffering(one.verb)) continue
    const isAlike =
      weightOf(akinIn(termsWithVerb(one), termsWithVerb(other))) >=
        (isOffering(one.verb) || isOffering(other.verb) || isPath(our.word) ? 4 : 2) &&
      Math.min(shareIn(object, other.rule), shareIn(theirObject, one.rule)) >= 0.5
    if (isAlike) return { ours: [our], theirs: [their] }
  }
  return versionsIn(one, other)
}

function versionsIn(one: Claim, other: Claim): Difference | undefined {
  const [ours, theirs] = [soleVersionIn(one), soleVersionIn(other)]
  if (!ours || ours[0].word.key !== theirs?.[0].word.key || ours[1].word.key === theirs[1].word.key) return undefined
  return weightOf(akinIn(one.terms, other.terms)) >= 2 ? { ours, theirs } : undefined
}

/** The name and the number of `TLS 1.2`. Several versions can be supported. */
function soleVersionIn({ terms, verb }: Claim): readonly [Term, Term] | undefined {
  const versions = terms.flatMap((name, at) => {
    const number = terms[at + 1]
    const { comparison, bounds } = number?.word.measure ?? {}
    const isBare = number?.lead === '' && comparison === '' && !bounds?.[0]?.amount.unit
    const isProduct = isVersion(name.word) || (/^\p{Lu}/u.test(name.word.text) && !isStage(name.word))
    return isBare && isProduct ? [[name, number] as const] : []
  })
  return versions.length === 1 && !isOffering(verb) ? versions[0] : undefined
}

function isPath({ kind, key }: Word): boolean {
  return kind === 'literal' && /^(?=[/~.]|.*[./]\w*\.\w|.*\/$)\S*\w\/\S*$/.test(key)
}

/** The name in `retries: 3`, `MODE=fast` and `--timeout 5m`. */
function settingIn({ kind, key }: Word): string | undefined {
  return kind === 'literal' ? /^([\w.]+(?=\s?[:=]\s?[^\s/:=]+$)|--[\w-]+(?=[ =]\S+$))/.exec(key)?.[1] : undefined
}
