/** `and`, `or` and `not` over any leaves. */
export type Logic<Leaf> =
  | Leaf
  | { readonly kind: 'not'; readonly operand: Logic<Leaf> }
  | { readonly kind: 'and' | 'or'; readonly operands: readonly Logic<Leaf>[] }

interface AnyLeaf {
  readonly kind: 'declared' | 'free' | 'fact'
}

/** What to make of each kind of node. */
export interface Algebra<Result> {
  readonly not: (operand: Result) => Result
  readonly and: (operands: Result[]) => Result
  readonly or: (operands: Result[]) => Result
}

export function joined<Leaf>(kind: 'and' | 'or', operands: readonly Logic<Leaf>[]): Logic<Leaf> {
  return operands.length === 1 && operands[0] ? operands[0] : { kind, operands }
}

export function denied<Leaf>(operand: Logic<Leaf>, isDenied = true): Logic<Leaf> {
  return isDenied ? { kind: 'not', operand } : operand
}

/** `holds` is false for a leaf under an odd number of `not`s. */
export function foldLogic<Leaf extends AnyLeaf, Result>(
  logic: Logic<Leaf>,
  algebra: Algebra<Result>,
  ofLeaf: (leaf: Leaf, holds: boolean) => Result,
  holds = true,
): Result {
  switch (logic.kind) {
    case 'not':
      return algebra.not(foldLogic(logic.operand, algebra, ofLeaf, !holds))
    case 'and':
    case 'or':
      return algebra[logic.kind](logic.operands.map((operand) => foldLogic(operand, algebra, ofLeaf, holds)))
    default:
      return ofLeaf(logic, holds)
  }
}

/** The same shape over other leaves. */
export function mapLogic<From extends AnyLeaf, To>(logic: Logic<From>, ofLeaf: (leaf: From) => Logic<To>): Logic<To> {
  const algebra: Algebra<Logic<To>> = { not: denied, and: (all) => joined('and', all), or: (any) => joined('or', any) }
  return foldLogic(logic, algebra, ofLeaf)
}

const NO_RESULT: Algebra<number> = { not: () => 0, and: () => 0, or: () => 0 }

/** Each leaf, and whether the logic asks for it or against it. */
export function leavesOf<Leaf extends AnyLeaf>(logic: Logic<Leaf>): { readonly leaf: Leaf; readonly holds: boolean }[] {
  const found: { leaf: Leaf; holds: boolean }[] = []
  foldLogic(logic, NO_RESULT, (leaf: Leaf, holds) => found.push({ leaf, holds }))
  return found
}
