// Reads who does what, to what, and brings the active, the passive and their paraphrases to one form.

import type { Frame, Term, Word } from '../model/reading.js'
import type { Role } from '../model/spec.js'
import { anyOfWords, isAnySystem, isParticiple, isPerson, isVerb, isVerbForm, roleOpenedBy } from './dictionary.js'
import { keyOfMeasure } from './measures.js'
import { IS, isTelling, termsOf, VERB_GAP } from './terms.js'
import { wordsOfText } from './words.js'

const isAllowing = anyOfWords('allow enable authorize')
const isAllowed = anyOfWords('able allow authorize')
const isPreventing = anyOfWords('prevent block stop restrict keep')
const isEnsuring = anyOfWords('ensure enforce guarantee')
const isStaying = anyOfWords('remain stay')
const isKeeping = anyOfWords('keep leave')
const isLive = anyOfWords('valid usable active alive working')
const isLeading = anyOfWords('take send bring return')
const isDefaulting = anyOfWords('default')
const isSetting = anyOfWords('set')
const isWaiting = anyOfWords('wait')
const isSwitching = anyOfWords('turn switch')
const isGoingOn = anyOfWords('continue try')
const isAnyUser = anyOfWords('user')
const isTreating = anyOfWords('treat mark consider')
const isGiving = anyOfWords('provide offer give have')
const isMeans = anyOfWords('ability option way means capability functionality')
const isRefusing = anyOfWords('reject')
const isSupporting = anyOfWords('allow support')
const isBarring = anyOfWords('prevent block stop')

const COPULA = /^(?:is|are|was|were|be|been|being|gets?|got|becomes?|became)$/
const HELPER = /^(?:has|have|had|do|does|did|will|would|shall|must|should)$/
const ADVERB =
  /^(?:\w{3,}(?<!pp|ep|mp|ip|mi)ly|also|always|then|still|now|first|just|already|not|never|no|longer|yet|auto|cascade|soft|hard|bulk|pre|re|each|itself|ever)$/

/** What it is to be so, said with a verb: to be visible is to be shown. */
const VERB_FOR_STATE = new Map(
  Object.entries({
    visible: 'show',
    invisible: 'hide',
    mandatory: 'require',
    compulsory: 'require',
    optional: 'optional',
    unchanged: 'keep',
    intact: 'keep',
    untouched: 'keep',
    unmodified: 'keep',
  }),
)
/** To be so is to be allowed that. */
const ABLE = /^(?!ap|respons|suit|ch[a]rge|pay)([a-z]{4,})[ai]ble$/

const lowerOf = (word: Word | undefined): string => word?.text.toLowerCase() ?? ''
const verbNamed = (word: string, text: string): Word => ({ ...(wordsOfText(word)[0] as Word), text })

interface Parse {
  readonly actor: readonly Word[]
  readonly verb: Word | undefined
  readonly otherVerbs?: readonly Term[]
  readonly rest: readonly Word[]
  readonly permission?: Frame['permission']
}

/** `predicate` is what follows `shall`, or starts with the verb of a statement. */
export function frameOfAction(subject: readonly Word[], predicate: readonly Word[]): Frame {
  return frameOf(parseOf(subject, predicate), isAnySystem)
}

/** For `a door jams` and `the token is not deleted`. With no verb to be seen, all of it is one thing. */
export function frameOfStatement(words: readonly Word[], role: Role): Frame {
  if (role !== 'output') return frameOfCondition(words)
  return frameOf(isCommand(words) ? parseOf([], words) : statementParse(words), isAnySystem)
}

/** `before it is sent` and `while it is being sent` are other moments than `it is sent`. */
function frameOfCondition(words: readonly Word[]): Frame {
  const frame = frameOf(statementParse(words), isAnyUser)
  const moment = words.find(({ key }, at) => key === 'being' || (at === 0 && /^(?:before|until)$/.test(key)))
  if (!moment || !frame.verb) return frame
  return { ...frame, terms: [...frame.terms, { word: moment, role: 'moment', isDenied: false, lead: '' }] }
}

/** A scenario's outcome may be an order: `print the path`, where `print settings are saved` starts with a noun. */
function isCommand(words: readonly Word[]): boolean {
  const [verb, next] = words.slice(Number(ADVERB.test(lowerOf(words[0]))))
  const [first = ''] = lowerOf(verb).split(' ')
  if (verb?.kind !== 'word' || /[^s]s$/.test(first) || !isVerb(first, next?.key)) return false
  const finite = finiteVerbIn(words)
  if (finite < 0) return words.length > 2 || !isParticiple(lowerOf(next))
  if (/^(?:the|an?|all|it|them)$/.test(next?.key ?? '')) return true
  return words[finite]?.kind === 'grammar'
    ? words.slice(1, finite).some((word) => isTelling(word) || /^(?:if|when|so|:)$/.test(word.key))
    : finite > 2 || (finite === 2 && words.length === 3)
}

function statementParse(words: readonly Word[]): Parse {
  const at = finiteVerbIn(words)
  if (at < 0) return { actor: [], verb: undefined, rest: words }
  const start = ADVERB.test(lowerOf(words[at - 1])) && at > 1 ? at - 1 : at
  return parseOf(words.slice(0, start), words.slice(start))
}

function finiteVerbIn(words: readonly Word[]): number {
  const inMainClause = words.findIndex((word, at) => at > 0 && /^(?:that|which|who)$/.test(word.key))
  const main = inMainClause < 0 ? words : words.slice(0, inMainClause)
  const isFinite = (word: Word, at: number): boolean => {
    if (at === 0 || (word.kind !== 'grammar' && /^[a-z]+ing$/.test(main[0]?.text ?? ''))) return false
    if (word.kind === 'grammar') return COPULA.test(word.key) || HELPER.test(word.key) || word.key === 'can'
    const [lower, before] = [lowerOf(word), main[at - 1]]
    const agrees = /^\S+[^su]s\b/.test(lower) || /[^su]s$|^they$/.test(lowerOf(before))
    const next = main[at + 1]
    const hasAuxiliary =
      main.slice(at + 1, at + 4).some(({ kind, key }) => kind === 'grammar' && COPULA.test(key)) &&
      main[at + 1]?.kind !== 'grammar'
    const isNoun =
      hasAuxiliary ||
      (next?.kind === 'grammar' && (COPULA.test(next.key) || HELPER.test(next.key) || next.key === 'of'))
    return (
      word.kind === 'word' &&
      agrees &&
      !isNoun &&
      (before?.kind !== 'grammar' || /^(?:it|they)$/.test(before.key)) &&
      (isVerb(lower.split(' ')[0] ?? '') ||
        (at === 1 && isAnySystem(before) && next !== undefined) ||
        /^(?:the|an?)$/.test(next?.key ?? '') ||
        (!next &&
          /(?<!ion|ment|ing|ial|item|able)s$/.test(lower) &&
          !main.slice(1).some(({ key, measure }) => measure ?? /^(?:for|with|to)$/.test(key))))
    )
  }
  return main.findIndex(isFinite)
}

function parseOf(subject: readonly Word[], predicate: readonly Word[]): Parse {
  const isBeforeVerb = (word: Word, at: number): boolean =>
    at < predicate.length - 1 &&
    (ADVERB.test(lowerOf(word)) ||
      word.key === 'only' ||
      (HELPER.test(word.key) &&
        (!/^ha/.test(word.key) ||
          isParticiple(lowerOf(predicate[at + 1])) ||
          /^(?:been|not|already)$/.test(lowerOf(predicate[at + 1])))))
  const at = predicate.findIndex((word, index) => !isBeforeVerb(word, index))
  const [adverbs, verb, rest] = [predicate.slice(0, Math.max(at, 0)), predicate[at], predicate.slice(at + 1)]
  if (!verb) return { actor: [], verb, rest: subject }
  const [otherVerbs, after] = verbsJoinedTo(verb, rest)
  return withAdverbs({ otherVerbs, ...verbParse(subject, verb, after) }, adverbs)
}

/** The verbs that go on the list which one starts, and the words after them. */
function verbsJoinedTo(first: Word, rest: readonly Word[]): readonly [Term[], readonly Word[]] {
  const verbs: Term[] = []
  const isAlike = (word: Word): boolean => isParticiple(lowerOf(first)) && isParticiple(lowerOf(word))
  let lead = ''
  for (const [at, word] of rest.entries()) {
    if (/^(?:,|and|or)$/.test(word.key)) lead = word.key
    else if (lead !== '' && word.kind === 'word' && (isAlike(word) || isVerb(lowerOf(word), rest[at + 1]?.key))) {
      verbs.push({ word, role: 'verb', isDenied: false, lead })
      if (lead !== ',') return [verbs, rest.slice(at + 1)]
      lead = ''
    } else break
  }
  return [[], rest]
}

/** `deleting`, and the `deletion` of `deletion of a file`: the index of what follows it, or else undefined. */
function afterDeed([deed, next]: readonly Word[]): number | undefined {
  if (deed?.kind !== 'word' || !next || !isVerbForm(deed)) return undefined
  if (/^(?:and|or|,)$/.test(next.key)) return undefined
  if (next.key === 'of') return /(?:ion|ment|al|ing)$/.test(lowerOf(deed)) ? 2 : undefined
  return /^(?!exist|pend|remain|miss|follow).+ing$/.test(lowerOf(deed)) ? 1 : undefined
}

/** They go last, so that the object is still what follows the verb. `only` goes before what it restricts. */
function withAdverbs(parse: Parse, adverbs: readonly Word[]): Parse {
  const manner = adverbs.filter(({ kind }) => kind !== 'grammar')
  const only = adverbs.find(({ key }) => key === 'only')
  const restricted = Math.max(
    parse.rest.findIndex(({ kind, key }) => kind === 'grammar' && roleOpenedBy(key) !== undefined),
    0,
  )
  const rest = only ? parse.rest.toSpliced(restricted, 0, only) : parse.rest
  return { ...parse, rest: manner.length > 0 ? [...rest, ...wordsOfText('with'), ...manner] : rest }
}

function verbParse(subject: readonly Word[], verb: Word, rest: readonly Word[]): Parse {
  const indexOf = (key: string, from = 0): number => rest.findIndex((word, at) => at >= from && word.key === key)
  const inner = (actor: readonly Word[], from: number, permission?: Frame['permission']): Parse => {
    const parse = parseOf(actor, rest.slice(from))
    return { ...parse, permission: permission ?? parse.permission }
  }
  const startsAction = (at: number): boolean =>
    isVerb(lowerOf(rest[at]).split(' ')[0] ?? '', rest[at + 1]?.key) ||
    (ADVERB.test(lowerOf(rest[at])) && at < rest.length - 1)

  if (verb.kind === 'grammar' && COPULA.test(verb.key)) return stateParse(subject, rest)
  if ((isStaying(verb) || isKeeping(verb)) && isLive(rest[0]) && rest[1]?.kind !== 'word')
    return { actor: [], verb: verbNamed('keep', verb.text), rest: [...subject, VERB_GAP, ...rest.slice(1)] }
  // `take the user to the inbox` is to navigate there.
  if (
    isLeading(verb) &&
    rest.slice(0, 2).some(isPerson) &&
    /^(?:(?:back|straight|directly) )?to$/.test(
      rest
        .slice(rest.findIndex(isPerson) + 1, indexOf('to') + 1)
        .map(lowerOf)
        .join(' '),
    )
  )
    return { actor: subject, verb: verbNamed('navigate', verb.text), rest }
  if (isStaying(verb) && rest.length > 0 && rest[0]?.kind === 'word') return stateParse(subject, rest)
  // To default to 25 is to have a default of 25.
  if (isDefaulting(verb) && rest.length === 2 && rest[1]?.measure)
    return { actor: [], verb: undefined, rest: valued([verb, ...subject], rest.slice(1)) }
  if (verb.key === 'can') return inner(subject, 0, 'granted')
  if (verb.measure) return { actor: [], verb: undefined, rest: [...subject, verb, ...rest] }
  if (isEnsuring(verb) && (rest[0]?.key === 'that' || rest.some(({ key }) => COPULA.test(key))))
    return statementParse(rest.slice(Number(rest[0]?.key === 'that')))
  if (/^(?:ha(?:ve|s)|needs?)$/.test(lowerOf(verb)) && rest[0]?.key === 'to' && startsAction(1))
    return inner(subject, 1)
  if (isGoingOn(verb) && afterDeed(rest) === 1) return inner(subject, 0)
  if ((isGoingOn(verb) || isRefusing(verb)) && rest[0]?.key === 'to' && startsAction(1))
    return inner(subject, 1, isRefusing(verb) ? 'withheld' : undefined)
  if (isKeeping(verb) && /^[a-z]{3,}ing$/.test(rest[0]?.text ?? '') && !/^(?:exist|pend|remain)/.test(lowerOf(rest[0])))
    return inner(subject, 0)
  if (isAllowing(verb)) {
    const to = indexOf('to')
    const isForPeople = isPerson(rest[to - 1]) || /[eo]rs$/.test(lowerOf(rest[to - 1]))
    if (
      to >= 0 &&
      (startsAction(to + 1) || (isForPeople && rest[to + 1]?.kind === 'word' && !lowerOf(rest[to + 1]).endsWith('s')))
    )
      return inner(rest.slice(0, to), to + 1, 'granted')
    const bare = lowerOf(verb).startsWith('let')
      ? rest.findIndex(
          (word, at) =>
            at > 0 &&
            (rest[at - 1]?.kind !== 'grammar' || /^(?:,|them|it)$/.test(rest[at - 1]?.key ?? '')) &&
            !word.text.includes('-') &&
            startsAction(at),
        )
      : -1
    if (bare > 0) return inner(rest.slice(0, bare), bare, 'granted')
  }
  // `give guests the option to leave` lets them leave.
  const means = isGiving(verb)
    ? rest.slice(0, 6).findIndex((word, at) => isMeans(word) && rest[at + 1]?.key === 'to')
    : -1
  if (means >= 0 && startsAction(means + 2)) {
    const receiver = rest.slice(0, means).filter((word) => isPerson(word))
    return inner(lowerOf(verb).startsWith('ha') ? subject : receiver, means + 2, 'granted')
  }
  const from = indexOf('from')
  if (isPreventing(verb) && from >= 0 && /ing\b/.test(lowerOf(rest[from + 1])))
    return inner(rest.slice(0, from), from + 1, 'withheld')
  const deed = isSupporting(verb) || isBarring(verb) ? afterDeed(rest) : undefined
  if (deed !== undefined)
    return {
      ...parseOf(subject, rest.toSpliced(1, deed - 1)),
      permission: isBarring(verb) ? 'withheld' : 'granted',
    }
  const before = isWaiting(verb) ? indexOf('before') : -1
  const [wait] = before > 0 ? rest : []
  if (wait?.measure) {
    const parse = inner(subject, before + (rest[before + 1]?.key === 'it' ? 2 : 1))
    const bounds = wait.measure.bounds.map((bound) =>
      bound.relation === '=' ? { ...bound, relation: '>=' as const } : bound,
    )
    const measure = { bounds, comparison: 'wait', timing: 'delay' } as const
    const key = keyOfMeasure(measure)
    return { ...parse, rest: [...parse.rest, { ...wait, key, kin: key, measure }] }
  }
  const particle = isSwitching(verb) ? rest.findIndex((word) => /^(?:on|off)$/.test(lowerOf(word))) : -1
  if (particle >= 0)
    return {
      actor: subject,
      verb: verbNamed(`turn ${lowerOf(rest[particle])}`, `${verb.text} ${lowerOf(rest[particle])}`),
      rest: rest.toSpliced(particle, 1),
    }
  const state = isKeeping(verb)
    ? rest.findIndex(
        (word, at) =>
          at > 0 &&
          (VERB_FOR_STATE.has(lowerOf(word)) ||
            (/^(?:en|dis)abled$|^(?:un)?locked$|^hidden$/.test(lowerOf(word)) && rest[at + 1]?.kind !== 'word')),
      )
    : -1
  if (isKeeping(verb) && /^(?:active|valid|alive)$/.test(lowerOf(rest.at(-1))))
    return { actor: subject, verb, rest: rest.slice(0, -1) }
  const out = isKeeping(verb)
    ? rest.findIndex((word, at) => lowerOf(word) === 'out' && (rest[at + 1]?.key ?? 'of') === 'of')
    : -1
  if (out >= 0)
    return {
      actor: subject,
      verb: verbNamed('exclude', `${verb.text} out`),
      rest: rest.toSpliced(out, 2, ...wordsOfText('from')),
    }
  const as = isTreating(verb) ? indexOf('as') : -1
  if (as > 0 && /^(?:optional|required|mandatory)$/.test(lowerOf(rest[as + 1])))
    return { ...stateParse(rest.slice(0, as), rest.slice(as + 1)), actor: subject }
  if (state > 0) return { ...stateParse(rest.slice(0, state), rest.slice(state)), actor: subject }
  const to = isSetting(verb) ? indexOf('to') : -1
  return to < 0
    ? { actor: subject, verb, rest }
    : { actor: subject, verb: undefined, rest: valued(rest.slice(0, to), rest.slice(to + 1)) }
}

/** What follows `be`. */
function stateParse(subject: readonly Word[], complement: readonly Word[]): Parse {
  const at = complement.findIndex(
    (word, index) =>
      index === complement.length - 1 || !(ADVERB.test(lowerOf(word)) || /^(?:only|be|been|being)$/.test(word.key)),
  )
  const head = complement[at]
  const [otherVerbs, rest] =
    head && isParticiple(lowerOf(head)) ? verbsJoinedTo(head, complement.slice(at + 1)) : [[], complement.slice(at + 1)]
  const lower = lowerOf(head)
  const by = rest.findIndex(({ key }) => key === 'by')
  const parse = ((): Parse | undefined => {
    if (head?.key === 'within' && rest.length > 0) return { actor: subject, verb: verbNamed('fit', head.text), rest }
    if (head && /^(?:on|off)$/.test(lower) && rest.length === 0)
      return { actor: [], verb: verbNamed(`turn ${lower}`, head.text), rest: subject }
    if (!head || head.kind !== 'word') return undefined
    if (lower === 'capable' && rest[0]?.key === 'of' && rest.length > 1)
      return { ...parseOf(subject, rest.slice(1)), permission: 'granted' }
    if (isAllowed(head) && rest[0]?.key === 'to' && rest.length > 1)
      return { ...parseOf(subject, rest.slice(1)), permission: 'granted' }
    const permitted = ABLE.test(lower) ? verbNamed(lower.replace(ABLE, '$1ed'), head.text) : undefined
    if (permitted && isVerbForm(permitted))
      return { actor: [], verb: permitted, rest: [...subject, VERB_GAP, ...rest], permission: 'granted' }
    const named = VERB_FOR_STATE.get(lower)
    if (named) return { actor: [], verb: verbNamed(named, head.text), rest: [...subject, VERB_GAP, ...rest] }
    const isName = /^\p{Lu}\p{Ll}/u.test(head.text) && /^\p{Lu}\p{Ll}/u.test(rest[0]?.text ?? '')
    if (isName || !isParticiple(lower.split(' ')[0] ?? '')) return undefined
    // In `sorted by date`, the date does no sorting.
    const hasAgent =
      by === 0 &&
      rest.length <= 4 &&
      (rest[1]?.kind === 'grammar' || /[^s]s$/.test(lowerOf(rest.at(-1)))) &&
      !/^(?:sort|order|group|filter|identif|index|multipl|divid|increa|decrea|reduc|follow)/.test(lower)
    return verbParse(hasAgent ? rest.slice(1) : [], head, hasAgent ? subject : [...subject, VERB_GAP, ...rest])
  })()
  return parse
    ? withAdverbs({ otherVerbs, ...parse }, complement.slice(0, at))
    : {
        actor: [],
        verb: undefined,
        rest: valued(
          subject,
          complement.filter(({ key }) => !/^(?:not|never)$/.test(key)),
        ),
      }
}

function valued(place: readonly Word[], value: readonly Word[]): Word[] {
  return [...place, IS, ...value]
}

/** A response is the system's doing, and an event the user's, so saying that adds nothing. */
function frameOf(
  { actor, verb, otherVerbs = [], rest, permission }: Parse,
  goesWithoutSaying: (actor: Word | undefined) => boolean,
): Frame {
  const [who, what] = [termsOf(actor, isEvent(actor) ? 'when' : 'actor'), termsOf(rest, 'object')]
  const actors =
    who.terms.length === 1 && who.only === undefined && goesWithoutSaying(who.terms[0]?.word) ? [] : who.terms
  const only = who.only ?? (what.only === undefined ? undefined : actors.length + what.only)
  return { verb, otherVerbs, permission, only, terms: [...actors, ...what.terms] }
}

/** `Closing the tab shall…` says when, and not who. */
function isEvent(subject: readonly Word[]): boolean {
  const next = subject[1]
  if (/^[a-z]{3,}ing$/.test(lowerOf(subject[0])) && /^(?:the|an?|up|off|out)$/.test(next?.key ?? '')) return true
  return afterDeed(subject) === 1 && (next?.kind !== 'word' || /^\p{Lu}|[^s]s$/u.test(next.text))
}
