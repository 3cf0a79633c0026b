// Binds the tree of a plain sentence, or of a scenario's steps, to facts.

import { oneLine } from '../../common/text.js'
import { wordsOfText } from '../../english/words.js'
import { denied, joined, leavesOf, mapLogic, type Logic } from '../../model/logic.js'
import type { Demand, Fact } from '../../model/reading.js'
import type { Clause, Layout } from '../../model/spec.js'
import { Cursor, type Language } from '../../syntax/cursor.js'
import { parseExpression, parseWholeResponse } from '../../syntax/expression.js'
import { Excerpt } from '../../syntax/plain/excerpt.js'
import { STEP_KEYWORD, type Scenario } from '../../syntax/plain/scenarios.js'
import { parseClauses, parsePlainSentence, parseStrictSentence } from '../../syntax/sentence.js'
import {
  typedText,
  type ClauseTree,
  type DemandTree,
  type ExpressionTree,
  type Leaf,
  type SentenceTree,
} from '../../syntax/tree.js'
import { actionFact, declaredFact, phraseOf, statementFact, type Phrase } from './facts.js'

export const THE_SYSTEM = 'the system'

export interface Condition {
  readonly keyword: Clause['keyword']
  readonly condition: Logic<Fact>
}

export interface PlainSentence {
  readonly conditions: readonly Condition[]
  readonly subject: string
  readonly demands: readonly Demand[]
  readonly proviso: string
  readonly layout: Layout
}

export interface SentenceContext {
  /** What `it` stands for, or a subject that is left out. Undefined if that cannot be told. */
  readonly resolve: (pronoun: string) => string | undefined
  /** The bullets that complete a sentence which ends in a colon. */
  readonly items?: readonly Excerpt[]
}

/** An `it` that nobody knows has a number, and is a thing of its own. */
export const phraseOfText = (text: string): Phrase => ({
  text,
  words: wordsOfText(/^it \(/.test(text) ? `"${text}"` : text),
})

function bound(part: ExpressionTree, infer: (phrase: Phrase) => Logic<Fact>): Logic<Fact> {
  return mapLogic(part, (leaf: Leaf) => {
    const inferred = infer(phraseOf(leaf.words))
    return leaf.kind === 'free' ? inferred : denied(declaredFact(leaf.expression, inferred), inferred.kind === 'not')
  })
}

export function boundClause({ keyword, condition }: ClauseTree): Condition {
  const role = keyword === 'when' || keyword === 'if' ? 'event' : 'state'
  return { keyword, condition: bound(condition, (phrase) => statementFact(phrase, role)) }
}

/** For words that are all conditions. `unsaid` is the keyword of a first one that has none. */
export function readConditions(language: Language, words: Excerpt, unsaid?: Clause['keyword']): Condition[] {
  return parseClauses(new Cursor(language, words.tokens()), unsaid).map(boundClause)
}

/** Undefined if the sentence cannot be split. */
export function readSentence(
  language: Language,
  sentence: Excerpt,
  { resolve, items = [] }: SentenceContext,
): PlainSentence | undefined {
  const tree = treeOf(language, sentence, items.length > 0)
  if (!tree) return undefined
  const demands: Demand[] = []
  const subjects: Phrase[] = []
  for (const demand of tree.demands) {
    const named = phraseOf(demand.subject)
    const resolved = (): Phrase | undefined => {
      const text = resolve(named.text || (tree.clauses.length > 0 ? 'it' : ''))
      return text === undefined ? undefined : phraseOfText(text)
    }
    const who = /^(?:it|they|)$/i.test(named.text) ? (subjects.at(-1) ?? resolved()) : named
    const response =
      demand === tree.demands.at(-1) && items.length > 0 ? completed(language, demand, items) : demand.response
    if (!who || !response || leavesOf(response).some(({ leaf }) => isBlank(leaf))) break
    subjects.push(who)
    const isNobody = who.words[0]?.key === 'no'
    const subject = isNobody ? { text: who.text.replace(/^no/i, 'any'), words: who.words.slice(1) } : who
    const facts = bound(response, (phrase) => actionFact(subject, phrase))
    demands.push({ strength: demand.strength, response: denied(facts, isNobody) })
  }
  const { clauses, proviso, layout } = tree
  if (!subjects[0]) return undefined
  const read = { conditions: clauses.map(boundClause), subject: subjects[0].text, demands, proviso, layout }
  // An exception in declared words is a condition like any other.
  const exception = demands.length === 1 ? exceptionIn(language, proviso) : undefined
  if (!exception || !leavesOf(exception).every(({ leaf }) => leaf.declared)) return read
  return { ...read, conditions: [...read.conditions, { keyword: 'while', condition: denied(exception) }], proviso: '' }
}

const NAMES_A_CASE =
  /^(?:unless(?! otherwise| \w+ed otherwise)|except(?= (?:when|where|while|if|for|during|on|in) ))\s+(.+)/i

/** The case in which a rule with this proviso does not apply, if the proviso names one. */
export function exceptionIn(language: Language, proviso: string): Logic<Fact> | undefined {
  const words = NAMES_A_CASE.exec(proviso)?.[1]?.replace(/^(?:when|where|if) /i, '')
  if (words === undefined) return undefined
  const conditions = readConditions(language, Excerpt.of(words), 'while').map(({ condition }) => condition)
  return conditions.length > 0 ? joined('and', conditions) : undefined
}

/** A sentence that is all declared means what it would in a strict file. */
export function treeOf(language: Language, sentence: Excerpt, hasItems: boolean): SentenceTree | undefined {
  const mayBeStrict = language.vocabulary.declarations.length > 0 && !hasItems && !/^it\s/i.test(sentence.text)
  const strict = mayBeStrict ? parseStrictSentence(language, sentence.source, sentence) : undefined
  return strict?.ok && strict.end >= sentence.end ? strict.value : parsePlainSentence(language, sentence.tokens())
}

function isBlank({ words }: Leaf): boolean {
  const text = typedText(words)
  return !/[\p{L}\p{N}]/u.test(text) || /^(?:shall|must|should|may)\b/i.test(text)
}

/** A response for each bullet, which is taken whole: its commas and its `and` belong to it. */
function completed(language: Language, { words, isContracted }: DemandTree, items: readonly Excerpt[]): ExpressionTree {
  const typed = typedText(words).replace(/\s*\b(?:do\s+)?(?:all\s+of\s+)?the\s+following\b/i, '')
  const stem = typed.replace(/^(?:not|never)\b\s*/i, '')
  const isChoice = /\b(?:one|any|either|order)\b/i.test(stem)
  const texts = isChoice ? [items.join(', ')] : items.map(({ text }) => text.replace(/[,;]\s*(?:and|or)$/i, ''))
  const isDenied = isContracted || stem !== typed
  const parts = texts.map((item) =>
    denied(parseWholeResponse(new Cursor(language, Excerpt.of(oneLine(`${stem} ${item}`)).tokens())), isDenied),
  )
  return joined(items.some(({ bare }) => /\sor$/i.test(bare)) && !isDenied ? 'or' : 'and', parts)
}

export function readScenario(language: Language, scenario: Scenario): Omit<PlainSentence, 'layout'> {
  let keyword: Clause['keyword'] = 'when'
  const conditions = scenario.conditions.flatMap(({ words }) => {
    if (!/^(?:and|but)\b/i.test(words.bare)) keyword = /^(?:given|while)\b/i.test(words.bare) ? 'while' : 'when'
    return readConditions(language, words.after(STEP_KEYWORD) ?? words, keyword)
  })
  let subject = THE_SYSTEM
  const provisos: string[] = []
  const groups: { outcome: Excerpt; items: Excerpt[] }[] = []
  for (const { words } of scenario.outcomes) {
    const outcome = words.after(STEP_KEYWORD)
    if (outcome) groups.push({ outcome, items: [] })
    else groups.at(-1)?.items.push(words)
  }
  const demands = groups.flatMap(({ outcome, items }): readonly Demand[] => {
    const sentence = readSentence(language, outcome, { resolve: () => subject, items })
    // An outcome with a condition of its own is taken whole.
    if (!sentence || sentence.conditions.length > 0) {
      const statements =
        items.length > 0 ? items.map((item) => Excerpt.of(oneLine(`${outcome.text} ${item.text}`))) : [outcome]
      return statements
        .filter(({ text }) => text !== '')
        .map((statement) => ({ strength: 'must', response: outcomeOf(language, statement, sentence !== undefined) }))
    }
    subject = sentence.subject
    provisos.push(sentence.proviso)
    return sentence.demands
  })
  return { conditions, demands, subject, proviso: provisos.join(' ').trim() }
}

function outcomeOf(language: Language, statement: Excerpt, isWhole: boolean): Logic<Fact> {
  const cursor = new Cursor(language, statement.tokens())
  const whole: ExpressionTree = { kind: 'free', words: cursor.stretch(0, cursor.end) }
  const part = isWhole ? whole : parseExpression(cursor, 'condition')
  return bound(cursor.at < cursor.end ? whole : part, (phrase) => statementFact(phrase, 'output'))
}
