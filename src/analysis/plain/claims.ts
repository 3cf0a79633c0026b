import { anyOfWords, isVerb } from '../../english/dictionary.js'
import { DESCRIBES } from '../../english/terms.js'
import { wordsOfText } from '../../english/words.js'
import { lazy } from '../../common/lazy.js'
import type { Fact, Term, Word } from '../../model/reading.js'
import type { PlainRule } from './rule.js'

/** One thing that a response asks for or against. A response such as `save it without asking` makes several. */
export interface Claim {
  readonly rule: PlainRule
  readonly fact: Fact
  /** The rule asks for the fact, and not for its opposite. */
  readonly holds: boolean
  /** The thing is done or allowed. */
  readonly isFor: boolean
  readonly verb: Word | undefined
  readonly actor: readonly Term[]
  /** Without the actor, the reasons, and what the response rules out on the side. */
  readonly terms: readonly Term[]
  /** The same, with what it rules out. */
  readonly said: readonly Term[]
  /** It is a part of the response, such as its `without …`, or what a verb such as `prevent` implies. */
  readonly isImplied: boolean
  /** It follows `rather than`, and has no verb of its own. */
  readonly isPassedOver: boolean
}

const keepsFrom = anyOfWords('prevent block reject deny disable skip avoid suppress bypass')
export const isNegative = anyOfWords(
  'prevent block reject deny disable skip avoid suppress bypass exclude hide ignore optional eliminate',
)
export const isRequiring = anyOfWords('require need')
export const isRefusing = anyOfWords('reject deny block prevent error')
export const isOffering = anyOfWords('support accept allow provide offer handle parse import export read include')
const isChecking = anyOfWords('verify check confirm test')
const isSilent = anyOfWords('silently')
const MESSAGES = lazy(() => wordsOfText('error warning'))

export function askedOf({ fact, holds }: Claim): string {
  return `${String(holds)} ${fact.key}`
}

export function claimsOf(rule: PlainRule, fact: Fact, holds: boolean): Claim[] {
  const { verb, otherVerbs, permission, terms: all } = fact.frame
  const isFor = holds !== (permission === 'withheld')
  const actor = all.filter(({ role }) => role === 'actor')
  // `edit and delete` asks for each, and `not edit or delete` forbids each. The other two say nothing of either alone.
  const isOfEach = otherVerbs.at(-1)?.lead === 'or' ? !isFor || permission !== undefined : isFor
  const said = [...(isOfEach ? [] : otherVerbs), ...all.filter(({ role }) => role !== 'actor' && role !== 'purpose')]
  const terms = said.filter(({ isDenied }) => !isDenied)
  const main = { rule, fact, holds, isFor, verb, actor, terms, said, isImplied: false, isPassedOver: false }
  const stated = [main, ...(isOfEach ? otherVerbs : []).map(({ word }) => ({ ...main, verb: word }))]
  const against = (ruledOut: readonly Term[], deed?: Word): Claim => ({
    ...main,
    isFor: false,
    verb: deed,
    terms: ruledOut,
    isImplied: true,
  })
  /** `asking for consent` and `deletion of files` have a verb in front. */
  const againstDeed = (run: readonly Term[]): Claim => {
    const [first, second] = run
    const isGerund = /ing$/i.test(first?.word.text ?? '')
    // What is passed over for something else is ruled out for this deed only.
    // In `rather than delete it`, the thing is the one of the first verb.
    const isBareVerb =
      first?.lead === 'rather than' &&
      isVerb(first.word.text) &&
      (second ? /^(?:the|an?)$/.test(second.lead) : fact.text.includes(`${first.word.text} it`))
    if (isBareVerb)
      return against(
        second
          ? run.slice(1).map((term) => ({ ...term, isDenied: false, role: 'object' }))
          : terms.filter(({ role }) => role === 'object'),
        first.word,
      )
    const isPassedOver = !isGerund && /\b(?:rather|instead|not)\b/.test(first?.lead ?? '')
    const isDeed = second !== undefined && (isGerund || second.lead.startsWith('of'))
    const rest = isDeed ? run.slice(1) : run
    const ruledOut = rest.map((term) => ({
      ...term,
      isDenied: false,
      role: term.role === rest[0]?.role ? 'object' : term.role,
    }))
    return isPassedOver && !isDeed
      ? { ...against(ruledOut, verb), isPassedOver }
      : against(ruledOut, isDeed ? first?.word : undefined)
  }
  // What is checked is described, and not ruled out.
  if (!isFor || isChecking(verb)) return stated
  return [
    ...stated,
    ...(keepsFrom(verb) ? [againstDeed(terms)].filter((claim) => claim.verb) : []),
    ...runsOf(
      all,
      ({ isDenied, role }) =>
        isDenied &&
        !DESCRIBES.test(role) &&
        role !== 'purpose' &&
        (role !== 'aside' || all.some(({ lead }) => lead.startsWith('( not'))),
    )
      // In `without saving or sending it`, the first has no object yet.
      .filter(
        ([first, second], at, runs) =>
          second !== undefined || !/ing$/.test(first?.word.text ?? '') || at === runs.length - 1,
      )
      .map(againstDeed),
    ...(terms.some(({ word }) => isSilent(word))
      ? MESSAGES().map((word) => against([{ word, role: 'object', isDenied: false, lead: '' }]))
      : []),
  ]
}

function runsOf(terms: readonly Term[], belongs: (term: Term) => boolean): Term[][] {
  const runs: Term[][] = []
  terms.forEach((term, at) => {
    if (!belongs(term)) return
    if (runs.at(-1)?.at(-1) === terms[at - 1] && at > 0 && !/\bor\b/.test(term.lead)) runs.at(-1)?.push(term)
    else runs.push([term])
  })
  return runs
}
