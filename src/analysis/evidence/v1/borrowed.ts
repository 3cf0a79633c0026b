// Frozen, as all of this folder is.

import { append } from '../../../common/collections.js'
import type { Inference, Provenance } from '../../../model/spec.js'
import { comparisonV1, spelledV1, type ComparisonV1 } from './comparisons.js'
import { clausesV1, type AtomV1, type ClauseV1 } from './conditions.js'

/** A condition was spelled as the file first spelled it. */
interface Spellings {
  readonly atoms: ReadonlyMap<string, readonly AtomV1[]>
  readonly comparisons: ReadonlyMap<string, readonly ComparisonV1[]>
}

const spellings = new WeakMap<Provenance['file'], Spellings>()

/** A line for each condition that the sentence takes from a lead-in or from the sentence before it. */
export function borrowedConditionsV1({ provenance }: Inference): string[] {
  return borrowedBy(provenance).map(({ keyword, alternatives }) => {
    const known = spellings.get(provenance.file) ?? spellingsOf(provenance.file)
    spellings.set(provenance.file, known)
    const texts = alternatives.map((atoms) => {
      const spelled = atoms.map((atom) => spelling(atom, known))
      const text = spelled.map((one) => one.text).join(' and ')
      return alternatives.length > 1 && (atoms.length > 1 || spelled[0]?.isRange) ? `(${text})` : text
    })
    return `${keyword} ${texts.join(' or ')}`
  })
}

function borrowedBy({ leadIns, said, follows }: Provenance): ClauseV1[] {
  return follows && said.flatMap(clausesV1).length === 0 ? allClausesOf(follows) : leadIns.flatMap(clausesV1)
}

function allClausesOf(provenance: Provenance): ClauseV1[] {
  return [...borrowedBy(provenance), ...provenance.said.flatMap(clausesV1)]
}

function spellingsOf(file: Provenance['file']): Spellings {
  const [atoms, comparisons] = [new Map<string, AtomV1[]>(), new Map<string, ComparisonV1[]>()]
  for (const atom of file.flatMap(allClausesOf).flatMap(({ alternatives }) => alternatives.flat())) {
    append(atoms, atom.key, atom)
    const comparison = comparisonV1(atom)
    if (comparison) append(comparisons, comparison.key, comparison)
  }
  return { atoms, comparisons }
}

function spelling(atom: AtomV1, { atoms, comparisons }: Spellings): { text: string; isRange: boolean } {
  const isDenied = atom.denial !== undefined
  const comparison = comparisonV1(atom)
  const compared = comparison && spelledV1(comparison, comparisons.get(comparison.key) ?? [], isDenied)
  if (comparison && compared !== undefined)
    return { text: compared, isRange: comparison.bounds.length > 1 && !isDenied }
  const { text, denial = text } =
    atoms.get(atom.key)?.find((other) => (other.denial !== undefined) === isDenied) ?? atom
  return { text: denial, isRange: false }
}
