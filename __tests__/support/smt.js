// The specs of random-spec.js in SMT-LIB, written without the product.

import { hundredfold } from './random-spec.js'

const numeral = (n) => (n < 0 ? `(- ${-n})` : String(n))

function sum(constant, terms) {
  const parts = terms.map(([factor, { name }]) => (factor === 1 ? name : `(* ${numeral(factor)} ${name})`))
  if (constant !== 0 || parts.length === 0) parts.push(numeral(constant))
  return parts.length > 1 ? `(+ ${parts.join(' ')})` : parts[0]
}

export function term(expression) {
  switch (expression?.op) {
    case undefined:
      return 'true'
    case 'flag':
      return expression.of.name
    case 'variant':
      return `(${expression.equal ? '=' : 'distinct'} ${expression.of.name} ${expression.variant})`
    case 'compare': {
      const { relation, constant } = expression
      const sides = hundredfold(expression)
      if (sides[1].every(([factor]) => factor % 100 === 0)) {
        const [left, right] = sides.map((terms) => terms.map(([factor, of]) => [factor / 100, of]))
        return `(${relation.replace('!=', 'distinct')} ${sum(0, left)} ${sum(constant, right)})`
      }
      const [left, right] = [sum(0, sides[0]), sum(100 * constant, sides[1])]
      const rounded = `(and (<= (- ${left} 50) ${right}) (< ${right} (+ ${left} 50)))`
      return { '=': rounded, '!=': `(not ${rounded})` }[relation] ?? `(${relation} ${left} ${right})`
    }
    default:
      return `(${expression.op} ${expression.terms.map(term).join(' ')})`
  }
}

export const kept = ({ when, then }) => `(=> ${term(when)} ${term(then)})`
const sort = ({ type }) => (type === 'bool' ? 'Bool' : 'Int')
const range = ({ name, type, min, max }) => (type === 'bool' ? 'true' : `(<= ${numeral(min)} ${name} ${numeral(max)})`)

export const declared = (of) => `(declare-const ${of.name} ${sort(of)}) (assert ${range(of)})`

/** True of the situations in which no choice of the outputs satisfies the rules. */
export function stuck(outputs, rules) {
  const bound = outputs.map((output) => `(${output.name} ${sort(output)})`).join(' ')
  return `(forall (${bound}) (not (and true ${[...outputs.map(range), ...rules.map(kept)].join(' ')})))`
}

export const ask = (formula, how = '(check-sat)') => `(push) (assert ${formula}) ${how} (pop)`
