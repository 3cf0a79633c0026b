// Scripted answers for `ask-model`. They test what is done with an answer, and never how good one is.

export const SITUATION = 'A customer deletes a file and wants it back a day later.'

/** About the same thing, with nothing that a word rule could name. */
export const KEPT = '- R1 The system shall move a deleted file to the bin, from where its owner can restore it.'
export const SHREDDED = '- R2 The system shall shred a deleted file at once.'

/** Each line that a request holds. */
export function linesSent({ data }) {
  return data.files.flatMap(({ path, text }) =>
    text.split('\n').map((numbered) => {
      const [, line, mark, typed] = /^(\d+)([+:]) (.*)/.exec(numbered)
      return { file: path, line: Number(line), isChanged: mark === '+', typed }
    }),
  )
}

/** Says that the passages with these quotations clash, if it is sent them all. `change` gives other fields. */
export function opining(change = () => ({}), quotes = ['shred a deleted file', 'its owner can restore it']) {
  return (request) => {
    const lines = linesSent(request)
    const passages = quotes.flatMap((quote) => {
      const found = lines.find(({ typed }) => typed.includes(quote))
      return found ? { file: found.file, line: found.line, quote } : []
    })
    const said = {
      passages,
      situation: SITUATION,
      kind: 'outright',
      confidence: 'sure',
      rewrite: { replace: '', with: '' },
    }
    return { json: { contradictions: passages.length === quotes.length ? [{ ...said, ...change(said) }] : [] } }
  }
}

export const silent = () => ({ json: { contradictions: [] } })
