// The yes-or-no questions behind a lint, as a script for Z3. It asks whether each group has a conflict and not which,
// and nothing of examples or repairs, so it does less than lint does.
import { isOutput } from '../__tests__/support/random-spec.js'
import { mentionedBy } from '../__tests__/support/oracle.js'
import { ask, declared, kept, stuck, term } from '../__tests__/support/smt.js'

function rulesByOutput(rules) {
  const byOutput = new Map()
  for (const rule of rules)
    for (const output of [...mentionedBy([rule])].filter(isOutput)) {
      if (!byOutput.has(output)) byOutput.set(output, [])
      byOutput.get(output).push(rule)
    }
  return byOutput
}

export function baselineScript({ rules }) {
  const byOutput = rulesByOutput(rules)
  const done = new Set()
  const lines = []
  for (const first of byOutput.keys()) {
    if (done.has(first)) continue
    const outputs = new Set([first])
    for (const output of outputs)
      for (const name of mentionedBy(byOutput.get(output))) if (isOutput(name)) outputs.add(name)
    for (const output of outputs) done.add(output)
    const group = [...new Set([...outputs].flatMap((output) => byOutput.get(output)))]
    lines.push(
      '(push)',
      [...mentionedBy(group)].map(declared),
      ask(stuck([...outputs], group), '(check-sat-using qsat)'),
      group.map(({ when }) => ask(term(when))),
      [...outputs].map((output) =>
        ask(
          `(not (or ${byOutput
            .get(output)
            .map(({ when }) => term(when))
            .join(' ')}))`,
        ),
      ),
      group.map((rule) => `${ask(`(not ${kept(rule)})`)} (assert ${kept(rule)})`),
      '(pop)',
    )
  }
  return lines.flat().join('\n')
}
