// Scripted answers for the two passes of `intent`. They test what is done with an answer, and never how good one is.

export const FIRST_PASS = 'informalizations'
export const SECOND_PASS = 'comparisons'

export const DISPUTE = {
  match: false,
  discrepancy: 'It covers large orders only.',
  explanation: 'The intent speaks of every order.',
  weakeningType: 'narrowed-scope',
}

/** Confirms every claim, apart from the fields that `verdict` and `reading` give for it. */
export function judge({ verdict = () => undefined, reading = () => undefined } = {}) {
  const read = (claim) => ({
    id: claim.id,
    naturalLanguage: `If ${claim.condition}, then ${claim.response}.`,
    preconditions: claim.condition,
    postcondition: claim.response,
    scope: 'Wherever the condition holds.',
    strength: 'strong',
    confidence: 0.9,
    ...reading(claim),
  })
  const compare = (claim) => ({
    ...{ id: claim.id, match: true, discrepancy: '', explanation: 'They agree.', weakeningType: 'none' },
    ...verdict(claim),
  })
  return ({ format, data }) => ({ json: { results: data.claims.map(format === FIRST_PASS ? read : compare) } })
}

/** The same answers, with those of one pass changed by `spoil(results, reply)`. */
export function spoiling(pass, spoil, respond = judge()) {
  return (request) => {
    const reply = respond(request)
    return request.format === pass ? spoil(reply.json.results, reply) : reply
  }
}
