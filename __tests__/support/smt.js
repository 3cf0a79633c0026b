// The specs of random-spec.js in SMT-LIB, written without the product.

const numeral = (n) => (n < 0 ? `(- ${-n})` : String(n))

function sum(constant, terms) {
  const parts = terms.map(([sign, { name }]) => (sign > 0 ? name : `(- ${name})`))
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
    case 'compare':
      return `(${expression.relation.replace('!=', 'distinct')} ${sum(0, expression.left)} ${sum(expression.constant, expression.right)})`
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
