import { readSpec } from '../../src/binding/read.js'
import { lintFiles } from '../../src/lint/lint.js'
import { conditionText, responseText } from '../../src/model/phrasing.js'

/** Ten lines, so what follows starts on line 11. */
export const VOCABULARY = `enum Lane { standard, express }
event submitted: Bool "Confirmed." phrase "an order is submitted"
unwanted event declined: Bool "Refused." phrase "payment fails"
event called: Bool "By phone." phrase "the customer calls"
state in_stock: Bool "On the shelf." phrase "stock is available"
input total: Int 0..5000 "Euros." phrase "the total"
output shipped: Bool "It leaves." phrase "the order is shipped" action "ship the order"
output lane: Lane "The queue." phrase "the lane" as "use the {value} lane"
output coupons: Int 0..5 "In the parcel." phrase "the coupon count" as "add {op} {value} coupons"

`

export function specOf(text) {
  const reading = readSpec('spec.ears.md', text)
  if (!reading.ok) throw new Error(reading.mistakes.map(({ line, message }) => `${line}: ${message}`).join('\n'))
  return reading.spec
}

export function mistakesOf(text) {
  return readSpec('spec.ears.md', text).mistakes ?? []
}

/** A statement's meaning, as text. */
export function meaningOf({ condition, response }) {
  return `${conditionText(condition)} => ${responseText(response)}`
}

export function analysisOf(text) {
  const [result] = lintFiles(['spec.md'], () => text)
  if (result.kind === 'unreadable') throw new Error(result.mistakes[0].message)
  return result.analysis
}

export function conflictIds({ findings }) {
  return findings.filter(({ kind }) => kind === 'conflict').map(({ members }) => members.map(({ id }) => id).join(' '))
}
