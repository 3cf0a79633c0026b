import { rangeOf } from '../model/expression.js'
import type { Declaration, Expression, Spec, Statement, Sum } from '../model/spec.js'
import { inWholeNumbers } from '../model/sums.js'
import { quantityText } from '../values/quantity.js'
import { plain } from './terminal.js'

/** Reserved words and the symbols of the core and integer theories. Quoting one gives the same symbol, so it is renamed. */
const TAKEN = `_ abs and as assert BINARY Bool DECIMAL distinct div divisible echo exists exit false forall HEXADECIMAL iff
  implies Int is_int ite lambda let match mod not NUMERAL or par pop push Real rem reset STRING to_int to_real true xor`

/** The spec in SMT-LIB 2, with no command after the assertions, so that a caller can add its own. */
export function smtScript(spec: Spec): string {
  const taken = new Set(TAKEN.split(/\s+/))
  const fresh = (wanted: string): string => {
    let name = wanted.replace(/[^ -~]|[|\\]/g, '_')
    while (taken.has(name)) name += '!'
    taken.add(name)
    return /^[A-Za-z_][\w.!-]*$/.test(name) ? name : `|${name}|`
  }
  const symbols = new Map(spec.declarations.map((declaration) => [declaration, fresh(declaration.name)]))
  const symbolOf = (declaration: Declaration): string => symbols.get(declaration) ?? declaration.name
  const assertion = ({ id, place, sentence, condition, response }: Statement): string[] => {
    const label = fresh(`${id}_L${place.line}`)
    return [
      `; ${plain(`${id}, line ${place.line}: ${sentence}`)}`,
      `(assert (! (=> ${termOf(condition, symbolOf)} ${termOf(response, symbolOf)}) :named ${label}))`,
    ]
  }
  return [
    `; ${plain(spec.path)}`,
    '(set-logic QF_LIA)',
    ...spec.declarations.flatMap((declaration) => declarationLines(declaration, symbolOf(declaration))),
    ...[...spec.assumptions, ...spec.requirements].flatMap(assertion),
  ].join('\n')
}

function declarationLines(declaration: Declaration, symbol: string): string[] {
  const { role, name, type, description } = declaration
  const variants =
    type.kind === 'enum' ? ` (${type.enumeration.variants.map((v, i) => `${i} is ${v}`).join(', ')})` : ''
  const steps = type.kind === 'int' && quantityText(type, 1) !== '1' ? ` (in steps of ${quantityText(type, 1)})` : ''
  const comment = `; ${plain(`${role} ${name}: ${description}${variants}${steps}`)}`
  if (type.kind === 'bool') return [comment, `(declare-fun ${symbol} () Bool)`]
  const { min, max } = rangeOf(declaration)
  return [comment, `(declare-fun ${symbol} () Int)`, `(assert (<= ${numeral(min)} ${symbol} ${numeral(max)}))`]
}

function termOf(expression: Expression, symbolOf: (declaration: Declaration) => string): string {
  switch (expression.kind) {
    case 'constant':
      return String(expression.value)
    case 'flag':
      return symbolOf(expression.of)
    case 'variant':
      return `(= ${symbolOf(expression.of)} ${expression.variant})`
    case 'compare': {
      const whole = inWholeNumbers(expression)
      if (whole.kind !== 'compare') return termOf(whole, symbolOf)
      const { left, relation, right } = whole
      return `(${relation === '!=' ? 'distinct' : relation} ${sumOf(left, symbolOf)} ${sumOf(right, symbolOf)})`
    }
    case 'not':
      return `(not ${termOf(expression.operand, symbolOf)})`
    case 'and':
    case 'or':
      return `(${expression.kind} ${expression.operands.map((operand) => termOf(operand, symbolOf)).join(' ')})`
  }
}

function sumOf({ terms, constant }: Sum, symbolOf: (declaration: Declaration) => string): string {
  const parts = terms.map(({ coefficient, of }) =>
    coefficient === 1 ? symbolOf(of) : `(${coefficient === -1 ? '-' : `* ${numeral(coefficient)}`} ${symbolOf(of)})`,
  )
  if (constant !== 0 || parts.length === 0) parts.push(numeral(constant))
  return parts.length > 1 ? `(+ ${parts.join(' ')})` : parts.join('')
}

function numeral(value: number): string {
  return value < 0 ? `(- ${-value})` : String(value)
}
