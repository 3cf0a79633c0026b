// Projects of plain files whose clashes are known by construction. Each generator gives files by path.

const RULES_IN_A_FILE = 20
const ACTORS = ['a customer', 'an owner', 'a guest', 'an agent', 'a courier', 'an auditor']
const EVENTS = ['opens', 'submits', 'cancels', 'shares', 'renames', 'approves', 'scans', 'prints']
const DEEDS = ['archive', 'encrypt', 'publish', 'validate', 'index', 'sign', 'compress', 'translate']
const PLACES = ['in the sidebar', 'for the current team', 'within 2 seconds', 'with a timestamp', 'from the server']

/** A made-up noun for each number, since a large project has a large vocabulary. */
function nounFor(number) {
  const syllables = ['ba', 'do', 'ku', 'mi', 'no', 'pa', 'ro', 'tu', 'vo', 'za']
  return `${[...String(number)].map((digit) => syllables[digit]).join('')}k`
}

function kiroFile(sentences) {
  const blocks = sentences.map((sentence, at) => {
    const heading = at % 5 === 0 ? `\n### Requirement ${at / 5 + 1}\n\n#### Acceptance Criteria\n\n` : ''
    return `${heading}${(at % 5) + 1}. ${sentence}\n`
  })
  return `# Requirements\n${blocks.join('')}`
}

/** Each file ends with the denial of its own first rule, which is a conflict, and of the file before's second, a question. */
function project(size, ruleAt) {
  const count = Math.round(size / RULES_IN_A_FILE)
  const denial = (sentence) => sentence.replace(/SHALL( NOT)?/, (_, not) => (not ? 'SHALL' : 'SHALL NOT'))
  const files = Array.from({ length: count }, (_, file) => {
    const first = file * RULES_IN_A_FILE
    const own = Array.from({ length: RULES_IN_A_FILE - 2 }, (_, at) => ruleAt(first + at))
    const across = file === 0 ? ruleAt(first + RULES_IN_A_FILE - 1) : denial(ruleAt(first - RULES_IN_A_FILE + 1))
    return [`.kiro/specs/feature-${file}/requirements.md`, kiroFile([...own, denial(own[0]), across])]
  })
  return { files: Object.fromEntries(files), conflicts: count, questions: count - 1 }
}

export const plainFamilies = {
  plain: (size) =>
    project(size, (n) => {
      const pick = (list, stride) => list[Math.floor(n / stride) % list.length]
      const thing = `${nounFor(n % 97)} ${nounFor(n)}`
      return `WHEN ${pick(ACTORS, 1)} ${pick(EVENTS, 3)} a ${thing} THEN the system SHALL ${pick(DEEDS, 7)} the ${nounFor(n >> 2)} report ${pick(PLACES, 2)}`
    }),
  /** Every rule has one response or its opposite, and they all share one of their two conditions. */
  bells: (size) =>
    project(size, (n) => {
      const trigger = n % 4 < 2 ? `the load is between ${n * 10} and ${n * 10 + 9} kg` : `lamp ${nounFor(n)} is lit`
      return `WHILE the site is armed, WHEN ${trigger} THEN the system SHALL ${n % 2 ? 'NOT ' : ''}ring the bell`
    }),
}
