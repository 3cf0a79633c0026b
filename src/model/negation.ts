// Denies a statement as English does. The verb is told by its place and its ending, since a phrase may use any word.

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/))

export const AUXILIARIES = setOf('is are was were has have had can could will would may must should does do did')
const SINGULAR_DETERMINERS = setOf('a an each every one this another')
const DETERMINERS = new Set([...SINGULAR_DETERMINERS, ...setOf('the its their his her our your these those both')])
const PREPOSITIONS = setOf('of in on at to for from with without by into over under after before during')
/** What follows one of these may be the verb of another clause. */
const SUBORDINATORS = setOf('that which who whose whether because so if when where and or but')
/** "All doors do not jam" is not the denial of "all doors jam". */
const QUANTIFIERS = setOf('no nobody nothing none neither all any some every each both only at')
/** "For large orders" has no verb. */
const OPENS_A_NOUN = setOf('for in on with without during')
const PLURALS = setOf('they we you people children')
const PLURAL_NOUN =
  /(?:tion|sion|ment|ing|ial|ity|itie|detail|item|field|user|goods|setting|value|point|fund|term|key|row|sale|door)s$/
const PARTICIPLE = /(?:ed|en|paid|sent|made|left|run|set|lost|built|done|gone|begun|met|held|found|shown|read)$/

/** `a door does not jam`, and `the door is shut` for `the door is not shut`. Undefined if no verb can be told. */
export function negatedPhrase(phrase: string): string | undefined {
  const typed = phrase.split(' ')
  const words = typed.map((word) => word.toLowerCase())
  const at = QUANTIFIERS.has(words[0] ?? '') || OPENS_A_NOUN.has(words[0] ?? '') ? undefined : verbIn(words)
  if (at === undefined) return undefined
  const [verb = '', next = ''] = words.slice(at)
  const replaced = (count: number, ...others: string[]): string => typed.toSpliced(at, count, ...others).join(' ')
  if (verb === 'cannot') return replaced(1, 'can')
  if (/^(?:never|no)$/.test(next) || words[at - 1] === 'never' || /n['’]t$/.test(verb)) return undefined
  if (next === 'not') return AUXILIARIES.has(verb) ? replaced(2, typed[at] ?? '') : undefined
  if (verb === 'can') return replaced(1, 'cannot')
  const isMainVerb = /^(?:has|have|does|do)$/.test(verb) && !PARTICIPLE.test(next)
  if (AUXILIARIES.has(verb) && !isMainVerb) return replaced(1, typed[at] ?? '', 'not')
  return endsInS(verb) ? replaced(1, 'does not', plainFormOf(verb)) : replaced(1, 'do not', verb)
}

/** How `does not VERB` may be spelled without its `does not`. */
export function singularsOf(verb: string): string[] {
  return verb === 'have' ? ['has'] : [`${verb}s`, `${verb}es`, verb.replace(/y$/, 'ies')]
}

function plainFormOf(verb: string): string {
  if (verb === 'has') return 'have'
  if (/^(?:cache|ache)s$/.test(verb)) return verb.slice(0, -1)
  return verb.replace(/(?<=ss|sh|ch|x|zz|o|focus)es$|s$/, '').replace(/(?<=..)ie$/, 'y')
}

function endsInS(word: string): boolean {
  return /^[a-z-]+[^\Wsiu]s$/.test(word)
}

function verbIn(words: readonly string[]): number | undefined {
  const stop = words.findIndex((word, at) => (at > 0 && SUBORDINATORS.has(word)) || /[,;:("“]/.test(word))
  const clause = stop < 0 ? words : words.slice(0, stop)
  const auxiliary = clause.findIndex((word, at) => at > 0 && (AUXILIARIES.has(word) || /^cannot$|n['’]t$/.test(word)))
  // In `the user confirms the order is paid`, a new noun phrase shows that the main verb came earlier.
  const object = clause.findIndex(
    (word, at) => at > 1 && DETERMINERS.has(word) && !PREPOSITIONS.has(clause[at - 1] ?? ''),
  )
  if (auxiliary > 0 && (object < 0 || auxiliary < object)) return auxiliary
  const mayBeVerb = (at: number): boolean => {
    const [before = '', word = ''] = [clause[at - 1], clause[at]]
    const isGrammar = (it: string): boolean => DETERMINERS.has(it) || PREPOSITIONS.has(it)
    return at > 0 && (object < 0 || at < object) && !isGrammar(before) && !isGrammar(word) && !/['’]s?$/.test(before)
  }
  const isSingular = SINGULAR_DETERMINERS.has(clause[0] ?? '')
  const singular = clause.findIndex((word, at) => mayBeVerb(at) && endsInS(word) && !PLURAL_NOUN.test(word))
  const plural = clause.findIndex((word, at) => {
    const before = clause[at - 1] ?? ''
    const isBare = /^[a-z]+$/.test(word) && !endsInS(word) && !/(?:[^e]ed|ing|ly)$/.test(word)
    return !isSingular && mayBeVerb(at) && isBare && (endsInS(before) || PLURALS.has(before))
  })
  // `the sales report arrives` has its verb last, and `the guests leave messages` does not end in one.
  const found =
    plural >= 0 && (singular < 0 || (plural < singular && !/^(?:sales|news)$/.test(clause[plural - 1] ?? '')))
  return found ? plural : singular >= 0 ? singular : undefined
}

/** `notifies the owner` for `notify the owner`. Undefined unless the first word is the only verb. */
export function inThirdPerson(action: string): string | undefined {
  const [, verb = '', rest = ''] = /^([a-z]+)((?: .*)?)$/.exec(action) ?? []
  if (/^(?:|be|have|also|always|never|not)$|[^p]ly$/.test(verb) || /,| (?:and|or) /.test(rest)) return undefined
  return verb.replace(/(?<=[^aeou])y$/, 'ie').replace(/(?<=[sxzo]|[cs]h)$/, 'e') + 's' + rest
}
