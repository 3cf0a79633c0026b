import type { Conflict, Repair } from '../analysis/findings.js'

const VERBS: Readonly<Record<Repair['kind'], string>> = {
  drop: 'drop',
  strengthen: 'narrow',
  assume: 'assume',
  change: 'change',
  override: 'override',
}

/**
 * Names such as `drop-R2`, `narrow-R2` and `narrow-R2-2`. They carry the id, so that a name from an older listing
 * cannot change another requirement. Conflicts that share a repair show it under one name.
 */
export function repairNames(conflicts: readonly Conflict[]): (repair: Repair) => string {
  const keyOf = ({ path, edit }: Repair): string => JSON.stringify([path, edit])
  const names = new Map<string, string>()
  const uses = new Map<string, number>()
  const taken = new Set<string>()
  for (const repair of conflicts.flatMap(({ repairs }) => repairs)) {
    if (names.has(keyOf(repair))) continue
    const stem = `${VERBS[repair.kind]}-${repair.kind === 'assume' ? repair.id : (repair.kind === 'override' ? repair.loser : repair.member).id}`
    let [count, name] = [uses.get(stem) ?? 1, stem]
    while (taken.has(name)) name = `${stem}-${++count}`
    uses.set(stem, count)
    taken.add(name)
    names.set(keyOf(repair), name)
  }
  return (repair) => names.get(keyOf(repair)) ?? ''
}
