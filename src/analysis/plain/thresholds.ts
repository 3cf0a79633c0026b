// How alike two rules must be for a question. No conflict depends on any of these. A weight counts telling words as 1,
// and a share is a part of a phrase's weight. They were set on labelled sentences and on public specs, where a lower
// value asked far more idle questions than it found contradictions.

export const THRESHOLDS = {
  /** The index keeps this many of the rules that are closest to each, and the first few are judged against it. */
  partners: 6,
  judged: 3,
  /** One of the two has no rule that is much closer, as a share of its closest one's score. */
  closest: 0.95,
  /** The same for the other one, within a file and between files. */
  mutual: 0.4,
  mutualAcross: 0.95,
  /** Responses that share this weight need not be each other's closest. */
  copyWeight: 3,
  /** What stays the same around two rival values. */
  valueContext: 1.3,
  /** A copy that goes on differently has this share of the shorter one's words. */
  copyShare: 0.7,
  /** A copy about another thing has this share of the longer one's. */
  twinShare: 0.5,
  /** Two claims that each name this much that the other does not are about other things. */
  ownWeight: 2,
  /** A response with more terms than this says too much for one shared phrase to be its point. */
  longestClaim: 12,
  /** Two responses with more than this must be copies. */
  longClaim: 8,
  /** What each of two rules may say that the other does not: as a rule, under other conditions in one file, and if both are long. */
  rest: 3,
  restOfReworded: 5,
  restOfLong: 2,
  /** In words. */
  longRule: 20,
  /** Of one rule's conditions, and of its whole claim, the other's sentence has these shares. */
  conditionShare: 0.5,
  claimShare: 0.42,
  /** Of what `not` or an opposite verb rules out, and of each rule's object. */
  deniedShare: 0.2,
  objectShare: 0.2,
  /** Of the shorter object, where the verbs are only of a kind. */
  oneObjectShare: 0.5,
  oneObjectWeight: 1,
  /** Of what `without` or `rather than` rules out. */
  impliedShare: 0.5,
  impliedWeight: 1,
  /** What else the two rules share, where their verbs differ. */
  impliedContext: 2,
  /** Of what two amounts are amounts of. */
  measuredShare: 0.5,
  measuredWeight: 1,
  /** Of the place that two values are given to. */
  placeShare: 0.5,
  /** Of the deed that `only` restricts. */
  restrictedShare: 0.5,
  restrictedWeight: 1,
  /** Of what makes one rule fail, the rule that goes on has this. */
  causeShare: 0.4,
  causeWeight: 1,
  /** Of what one rule does without, the other needs this. */
  neededShare: 0.5,
  /** A rule says what the other's claim does, if one of its own claims has this share of it. */
  agreedShare: 0.5,
} as const
