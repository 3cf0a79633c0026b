// How a spec travels to the page's script. Only names and statements go, and none of the file's other text.

import type { Claim, Rulebook } from '../../../analysis/try-out.js'
import type { Declaration } from '../../../model/spec.js'

const NOWHERE = { path: '', line: 0, endLine: 0 }

/** JSON that can stand inside a script element. In an expression, a name is its index. */
export function packRulebook({ declarations, assumptions, requirements }: Rulebook): string {
  const bare = ({ id, sentence, condition, response }: Claim): Claim => ({ id, sentence, condition, response })
  const rulebook: Rulebook = { declarations, assumptions: assumptions.map(bare), requirements: requirements.map(bare) }
  return JSON.stringify(rulebook, (key, value: unknown) => {
    if (key === 'of') return (value as Declaration).index
    return key === 'place' ? NOWHERE : key === 'notes' ? [] : value
  }).replaceAll('<', '\\u003c')
}

export function unpackRulebook(json: string): Rulebook {
  const { declarations } = JSON.parse(json) as Pick<Rulebook, 'declarations'>
  const revived = JSON.parse(json, (key, value: unknown) =>
    key === 'of' ? declarations[value as number] : value,
  ) as Rulebook
  return { ...revived, declarations }
}
