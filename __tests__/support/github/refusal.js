/** An answer other than success. */
export class Refusal extends Error {
  constructor(status, message) {
    super(message)
    this.status = status
  }
}

export function found(value) {
  if (!value) throw new Refusal(404, 'Not Found')
  return value
}

export function demand(condition, message) {
  if (!condition) throw new Refusal(422, `Validation Failed: ${message}`)
}
