// Scripted answers for `--ask-model`. They test what is done with an answer, and never how good one is.

export const SITUATION = 'A customer deletes a file and wants it back a day later.'

/** Reports a clash with the first related rule of each claim, apart from the fields that `change` gives for it. */
export function opining(change = () => ({})) {
  const resultOf = (claim) => {
    const [related] = claim.related
    const clash = { related: related.id, quote: claim.text, relatedQuote: related.text, situation: SITUATION }
    const changed = change(claim)
    return { id: claim.id, clashes: changed ? [{ ...clash, ...changed }] : [] }
  }
  return ({ data }) => ({ input: { results: data.claims.map(resultOf) } })
}

/** About the same thing, with nothing that a check could name. */
export const KEPT = '- R1 The system shall move a deleted file to the bin, from where its owner can restore it.'
export const SHREDDED = '- R2 The system shall shred a deleted file in the bin of its owner.'
