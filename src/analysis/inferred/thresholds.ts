// How alike two rules must be for a question. No conflict depends on any of these. A weight counts telling words as 1,
// and a share is a part of a phrase's weight. They were set on labelled sentences and on public specs, where a lower
// value asked far more idle questions than it found contradictions.

export const THRESHOLDS = {
  /** A rule is compared with this many of those that are closest to it. */
  partners: 3,
  /** It must itself be among this many of the closest of its closest. */
  mutualRank: 6,
  /** Responses that share this weight need not be each other's closest. */
  copyWeight: 3,
  /** What stays the same around two rival values, and around any other edit. */
  valueContext: 1.3,
  editContext: 2,
  /** A copy that goes on differently has this share of the shorter one's words. */
  copyShare: 0.7,
  /** Of one rule's conditions, and of its whole claim, the other's sentence has these shares. */
  conditionShare: 0.5,
  claimShare: 0.35,
  /** Of what `not` or an opposite verb rules out, and of each rule's object. */
  deniedShare: 0.25,
  objectShare: 0.2,
  /** Of what `without` or `rather than` rules out. */
  impliedShare: 0.6,
  impliedWeight: 1,
  /** Of what two amounts are amounts of. */
  measuredShare: 0.5,
  measuredWeight: 1,
  /** Of the deed that `only` restricts. */
  restrictedShare: 0.4,
  restrictedWeight: 1,
} as const
