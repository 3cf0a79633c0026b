import fc from 'fast-check'
import { lintFiles } from '../../src/lint/lint.js'
import { exitCodeOf } from '../../src/lint/result.js'

const WORDS = `event submitted: Bool phrase "an order is submitted"
input total: Int 0..5000 phrase "the total"
state overdue: Bool phrase "the account is overdue"
output shipped: Bool phrase "the order is shipped" action "ship the order" default false`
const SHIP = 'R1 When an order is submitted and the total is at most 900, the Shop shall ship the order.'
const HOLD = 'R2 While the account is overdue, the Shop shall not ship the order.'
const PROMISE = 'G1 Guarantee that if the account is overdue, then the order is not shipped.'
const fence = (language, text) => `\`\`\`${language}\n${text}\n\`\`\``

/** Specs that fail, by a conflict or by a guarantee, in the layouts that people use. */
const SPECS = [
  `${WORDS}\n\n- ${SHIP}\n- ${HOLD}`,
  `${WORDS}\n\n${SHIP}\n\n${PROMISE}`,
  `${fence('ears', WORDS)}\n\n${SHIP}\n\n${fence('json', '{}')}\n\n${HOLD}\n\n${fence('json', '{}')}`,
  `${WORDS}\n\n${SHIP}\n\n${fence('', 'a')}\n\n${fence('ears', HOLD)}\n\n${fence('', 'b')}`,
  `include "words.md"\n\n<!-- ask finance -->\n\n## Holds\n\n${HOLD}\n\n<!-- end -->\n\n## Orders\n\n${SHIP}`,
  'R1: When a door jams, the app shall ring.\n\n```json\n{}\n```\n\nR2: When a door jams, the app shall not ring.',
]

const slip = (word, at, kind) => {
  const cut = 1 + (at % (word.length - 1))
  const [head, letter, tail] = [word.slice(0, cut), word[cut], word.slice(cut + 1)]
  return [head + tail, head + letter + letter + tail, head.slice(0, -1) + letter + head.at(-1) + tail][kind % 3]
}

/** For each kind of damage: where it can strike, and what it leaves there. */
const DAMAGES = {
  typo: [/\b(?:event|input|state|output|include|phrase|action|shall|Guarantee|ears)\b/g, slip],
  quote: [/"/g, () => ''],
  fence: [/^```\w*$|-->/gm, () => ''],
  id: [/\b[RG]\d:? /g, () => ''],
  indent: [/^(?=\S)/gm, (_, at) => (at % 2 ? '    ' : '\t')],
}

function isClean(text) {
  const [result] = lintFiles(['spec.md'], (path) => (path === 'spec.md' ? text : WORDS))
  return exitCodeOf(result) === 0 && !result.analysis.warnings.some(({ kind }) => kind === 'unread')
}

test('a spec with a known fault is never clean, however it is damaged', () => {
  const tried = Object.fromEntries(Object.keys(DAMAGES).map((kind) => [kind, new Set()]))
  const damage = fc.tuple(fc.constantFrom(...Object.keys(DAMAGES)), fc.nat(999), fc.nat(999), fc.nat(999))
  fc.assert(
    fc.property(fc.constantFrom(...SPECS), damage, (spec, [kind, which, ...how]) => {
      const [pattern, replacement] = DAMAGES[kind]
      const sites = [...spec.matchAll(pattern)]
      fc.pre(sites.length > 0)
      const { 0: found, index } = sites[which % sites.length]
      const text = spec.slice(0, index) + replacement(found, ...how) + spec.slice(index + found.length)
      if (tried[kind].has(text)) return
      tried[kind].add(text)
      expect([text, isClean(text)]).toEqual([text, false])
    }),
    { seed: 21, numRuns: Number(process.env.DAMAGED_SPECS ?? 1500), endOnFailure: true },
  )
  const counts = Object.fromEntries(Object.entries(tried).map(([kind, texts]) => [kind, texts.size]))
  if (process.env.DAMAGED_SPECS) console.log('Distinct damaged specs:', counts)
  for (const count of Object.values(counts)) expect(count).toBeGreaterThanOrEqual(10)
})
