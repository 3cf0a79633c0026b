// Roundabout ways to say what a plain verb says. Each idiom is one function, which rewrites the words or leaves them.

import type { Frame, Term, Word } from '../model/reading.js'
import { anyOfWords, isPerson, isVerb, isVerbForm, roleOpenedBy } from './dictionary.js'
import { ADVERB, COPULA } from './lists/grammar.js'
import { keyOfMeasure } from './measures.js'
import { IS, VERB_GAP } from './terms.js'
import { lowerOf, verbNamed, wordsOfText } from './words.js'

type Words = readonly Word[]

/** A clause cut at its verb. */
interface Predication {
  readonly subject: Words
  readonly verb: Word
  readonly rest: Words
}

/** A frame whose words have no roles yet. */
export interface Parse {
  readonly actor: Words
  readonly verb: Word | undefined
  readonly otherVerbs?: readonly Term[]
  readonly rest: Words
  readonly permission?: Frame['permission']
}

/** The plain way to say it. All but `parsed` are read again, since they may hold another idiom. */
type Paraphrase =
  | { readonly kind: 'parsed'; readonly parse: Parse }
  | { readonly kind: 'statement'; readonly words: Words }
  | { readonly kind: 'state'; readonly subject: Words; readonly complement: Words; readonly actor?: Words }
  | {
      readonly kind: 'action'
      readonly actor: Words
      readonly predicate: Words
      readonly permission?: Frame['permission']
      readonly delay?: Word
    }

type Rewritten = Paraphrase | undefined

/** The first that applies decides. */
const IDIOMS: readonly ((said: Predication) => Rewritten)[] = [
  being,
  stayingValid,
  leadingSomeone,
  staying,
  defaultingTo,
  beingAble,
  comparing,
  ensuring,
  catenative,
  allowingSomeone,
  givingTheMeans,
  preventingSomeone,
  allowingADeed,
  waitingBefore,
  switchingOnOrOff,
  keepingAlive,
  keepingOut,
  treatingAsRequired,
  keepingInAState,
  settingTo,
]

export function paraphraseOf(said: Predication): Rewritten {
  return IDIOMS.reduce<Rewritten>((found, idiom) => found ?? idiom(said), undefined)
}

/** What it is to be so, said with a verb: to be visible is to be shown. */
export const VERB_FOR_STATE = new Map(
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

const isAllowing = anyOfWords('allow enable authorize')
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
const isTreating = anyOfWords('treat mark consider')
const isGiving = anyOfWords('provide offer give have')
const isMeans = anyOfWords('ability option way means capability functionality')
const isRefusing = anyOfWords('reject')
const isSupporting = anyOfWords('allow support')
const isBarring = anyOfWords('prevent block stop')

function parsed(actor: Words, verb: Word | undefined, rest: Words): Paraphrase {
  return { kind: 'parsed', parse: { actor, verb, rest } }
}

function action(actor: Words, predicate: Words, permission?: Frame['permission']): Paraphrase {
  return { kind: 'action', actor, predicate, permission }
}

function indexIn(words: Words, key: string): number {
  return words.findIndex((word) => word.key === key)
}

function startsAction(words: Words, at: number): boolean {
  const lower = lowerOf(words[at])
  return isVerb(lower.split(' ')[0] ?? '', words[at + 1]?.key) || (ADVERB.test(lower) && at < words.length - 1)
}

export function valued(thing: Words, value: Words): Word[] {
  return [...thing, IS, ...value]
}

/** Where the object starts, if the words open with a deed as a noun: `deleting files`, `deletion of files`. */
export function afterDeed([deed, next]: Words): number | undefined {
  if (deed?.kind !== 'word' || !next || !isVerbForm(deed) || /^(?:and|or|,)$/.test(next.key)) return undefined
  if (next.key === 'of') return /(?:ion|ment|al|ing)$/.test(lowerOf(deed)) ? 2 : undefined
  return /^(?!exist|pend|remain|miss|follow).+ing$/.test(lowerOf(deed)) ? 1 : undefined
}

/** `is locked`, `gets locked` and `becomes locked` are one state. */
function being({ subject, verb, rest }: Predication): Rewritten {
  return verb.kind === 'grammar' && COPULA.test(verb.key) ? { kind: 'state', subject, complement: rest } : undefined
}

/** `The link shall stay valid` keeps the link. */
function stayingValid({ subject, verb, rest }: Predication): Rewritten {
  if (!(isStaying(verb) || isKeeping(verb)) || !isLive(rest[0]) || rest[1]?.kind === 'word') return undefined
  return parsed([], verbNamed('keep', verb.text), [...subject, VERB_GAP, ...rest.slice(1)])
}

/** `take the user back to the inbox` navigates there. */
function leadingSomeone({ subject, verb, rest }: Predication): Rewritten {
  if (!isLeading(verb) || !rest.slice(0, 2).some(isPerson)) return undefined
  const way = rest.slice(rest.findIndex(isPerson) + 1, indexIn(rest, 'to') + 1).map(lowerOf)
  const isToAPlace = /^(?:(?:back|straight|directly) )?to$/.test(way.join(' '))
  return isToAPlace ? parsed(subject, verbNamed('navigate', verb.text), rest) : undefined
}

/** `remain locked` is `be locked`. */
function staying({ subject, verb, rest }: Predication): Rewritten {
  return isStaying(verb) && rest[0]?.kind === 'word' ? { kind: 'state', subject, complement: rest } : undefined
}

/** `The size shall default to 25` says that the default size is 25. */
function defaultingTo({ subject, verb, rest }: Predication): Rewritten {
  if (!isDefaulting(verb) || rest.length !== 2 || !rest[1]?.measure) return undefined
  return parsed([], undefined, valued([verb, ...subject], rest.slice(1)))
}

/** `Guests can print` lets them. */
function beingAble({ subject, verb, rest }: Predication): Rewritten {
  return verb.key === 'can' ? action(subject, rest, 'granted') : undefined
}

/** In `the load exceeds 5 kg`, the verb is a part of the amount. */
function comparing({ subject, verb, rest }: Predication): Rewritten {
  return verb.measure && parsed([], undefined, [...subject, verb, ...rest])
}

/** `ensure that the door is locked` says that the door is locked. */
function ensuring({ verb, rest }: Predication): Rewritten {
  const saysThat = rest[0]?.key === 'that'
  if (!isEnsuring(verb) || !(saysThat || rest.some(({ key }) => COPULA.test(key)))) return undefined
  return { kind: 'statement', words: rest.slice(Number(saysThat)) }
}

/** `have to ring`, `try to ring` and `keep ringing` all ring, and `refuse to ring` rules it out. */
function catenative({ subject, verb, rest }: Predication): Rewritten {
  if (rest[0]?.key === 'to' && startsAction(rest, 1)) {
    if (isRefusing(verb)) return action(subject, rest.slice(1), 'withheld')
    return isGoingOn(verb) || /^(?:ha(?:ve|s)|needs?)$/.test(lowerOf(verb)) ? action(subject, rest.slice(1)) : undefined
  }
  const goesOn = isGoingOn(verb)
    ? afterDeed(rest) === 1
    : isKeeping(verb) && /^(?!exist|pend|remain)[a-z]{3,}ing$/.test(rest[0]?.text ?? '')
  return goesOn ? action(subject, rest) : undefined
}

/** `allow guests to print` and `let guests print` give the guests a permission. */
function allowingSomeone({ verb, rest }: Predication): Rewritten {
  if (!isAllowing(verb)) return undefined
  const to = indexIn(rest, 'to')
  const isForPeople = isPerson(rest[to - 1]) || /[eo]rs$/.test(lowerOf(rest[to - 1]))
  const mayBeVerb = rest[to + 1]?.kind === 'word' && !lowerOf(rest[to + 1]).endsWith('s')
  if (to >= 0 && (startsAction(rest, to + 1) || (isForPeople && mayBeVerb)))
    return action(rest.slice(0, to), rest.slice(to + 1), 'granted')
  if (!lowerOf(verb).startsWith('let')) return undefined
  const endsSomeone = (word: Word | undefined): boolean =>
    word !== undefined && (word.kind !== 'grammar' || /^(?:,|them|it)$/.test(word.key))
  const at = rest.findIndex(
    (word, it) => endsSomeone(rest[it - 1]) && !word.text.includes('-') && startsAction(rest, it),
  )
  return at > 0 ? action(rest.slice(0, at), rest.slice(at), 'granted') : undefined
}

/** `give guests the option to leave` lets them leave. */
function givingTheMeans({ subject, verb, rest }: Predication): Rewritten {
  const at = isGiving(verb) ? rest.slice(0, 6).findIndex((word, it) => isMeans(word) && rest[it + 1]?.key === 'to') : -1
  if (at < 0 || !startsAction(rest, at + 2)) return undefined
  const receiver = lowerOf(verb).startsWith('ha') ? subject : rest.slice(0, at).filter(isPerson)
  return action(receiver, rest.slice(at + 2), 'granted')
}

/** `prevent guests from printing` withholds a permission. */
function preventingSomeone({ verb, rest }: Predication): Rewritten {
  const from = isPreventing(verb) ? indexIn(rest, 'from') : -1
  if (from < 0 || !/ing\b/.test(lowerOf(rest[from + 1]))) return undefined
  return action(rest.slice(0, from), rest.slice(from + 1), 'withheld')
}

/** `support deleting files` and `prevent deletion of files` are about a permission to delete. */
function allowingADeed({ subject, verb, rest }: Predication): Rewritten {
  const object = isSupporting(verb) || isBarring(verb) ? afterDeed(rest) : undefined
  if (object === undefined) return undefined
  return action(subject, rest.toSpliced(1, object - 1), isBarring(verb) ? 'withheld' : 'granted')
}

/** `wait 2 days before retrying` retries after at least 2 days. */
function waitingBefore({ subject, verb, rest }: Predication): Rewritten {
  const [wait] = rest
  const before = isWaiting(verb) ? indexIn(rest, 'before') : -1
  if (before <= 0 || !wait?.measure) return undefined
  const bounds = wait.measure.bounds.map((it) => (it.relation === '=' ? { ...it, relation: '>=' as const } : it))
  const measure = { bounds, comparison: 'wait', timing: 'delay' } as const
  const key = keyOfMeasure(measure)
  const predicate = rest.slice(before + (rest[before + 1]?.key === 'it' ? 2 : 1))
  return { kind: 'action', actor: subject, predicate, delay: { ...wait, key, kin: key, measure } }
}

/** `turn the heater off` is `turn off the heater`. */
function switchingOnOrOff({ subject, verb, rest }: Predication): Rewritten {
  const at = isSwitching(verb) ? rest.findIndex((word) => /^(?:on|off)$/.test(lowerOf(word))) : -1
  if (at < 0) return undefined
  const particle = lowerOf(rest[at])
  return parsed(subject, verbNamed(`turn ${particle}`, `${verb.text} ${particle}`), rest.toSpliced(at, 1))
}

/** `keep the session active` keeps the session. */
function keepingAlive({ subject, verb, rest }: Predication): Rewritten {
  const isAlive = isKeeping(verb) && /^(?:active|valid|alive)$/.test(lowerOf(rest.at(-1)))
  return isAlive ? parsed(subject, verb, rest.slice(0, -1)) : undefined
}

/** `leave drafts out of the list` excludes them from it. */
function keepingOut({ subject, verb, rest }: Predication): Rewritten {
  const isOut = (word: Word, at: number): boolean => lowerOf(word) === 'out' && (rest[at + 1]?.key ?? 'of') === 'of'
  const out = isKeeping(verb) ? rest.findIndex(isOut) : -1
  if (out < 0) return undefined
  return parsed(subject, verbNamed('exclude', `${verb.text} out`), rest.toSpliced(out, 2, ...wordsOfText('from')))
}

/** `treat the name as optional` makes it optional. */
function treatingAsRequired({ subject, verb, rest }: Predication): Rewritten {
  const as = isTreating(verb) ? indexIn(rest, 'as') : -1
  if (as <= 0 || !/^(?:optional|required|mandatory)$/.test(lowerOf(rest[as + 1]))) return undefined
  return { kind: 'state', actor: subject, subject: rest.slice(0, as), complement: rest.slice(as + 1) }
}

/** `keep the door locked` locks it. */
function keepingInAState({ subject, verb, rest }: Predication): Rewritten {
  const isState = (word: Word, at: number): boolean =>
    VERB_FOR_STATE.has(lowerOf(word)) ||
    (/^(?:en|dis)abled$|^(?:un)?locked$|^hidden$/.test(lowerOf(word)) && rest[at + 1]?.kind !== 'word')
  const at = isKeeping(verb) ? rest.findIndex((word, it) => it > 0 && isState(word, it)) : -1
  return at > 0 ? { kind: 'state', actor: subject, subject: rest.slice(0, at), complement: rest.slice(at) } : undefined
}

/** `set the status to open` says that the status is open. */
function settingTo({ subject, verb, rest }: Predication): Rewritten {
  const to = isSetting(verb) ? indexIn(rest, 'to') : -1
  if (to < 0) return undefined
  // The preposition of `in progress` is a part of the value's name.
  const value = rest.slice(to + 1)
  const isName = value.length === 2 && value[1]?.kind === 'word' && roleOpenedBy(value[0]?.key ?? '') !== undefined
  const named = isName ? value.map((word): Word => ({ ...word, kind: 'word', weight: 1 })) : value
  return parsed(subject, undefined, valued(rest.slice(0, to), named))
}
