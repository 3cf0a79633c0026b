import type { Finding, Warning } from '../analysis/findings.js'

export type Kind = (Finding | Warning)['kind'] | 'error' | 'incomplete'

/** Each kind of result: the heading of a list of them, and what one means. */
export const KINDS: Readonly<Record<Kind, { readonly heading: string; readonly meaning: string }>> = {
  error: { heading: 'Errors', meaning: 'The file could not be read as a spec.' },
  incomplete: { heading: 'Unfinished', meaning: 'The check stopped at a limit.' },
  conflict: { heading: 'Conflicts', meaning: 'Requirements that cannot all hold in some situation.' },
  gap: { heading: 'Gaps', meaning: 'A situation or an event about which the requirements say nothing.' },
  misuse: { heading: 'Unwanted events after "when"', meaning: 'An unwanted event belongs after "if".' },
  wording: { heading: 'Wording', meaning: 'A vague word, a design decision or an awkward sentence.' },
  vacuous: { heading: 'Requirements that never apply', meaning: 'A condition that can never be true.' },
  duplicate: { heading: 'Duplicates', meaning: 'A requirement that repeats an earlier one.' },
  redundant: { heading: 'Redundant requirements', meaning: 'A requirement that the others already imply.' },
  unused: { heading: 'Unused names', meaning: 'A name or variant that nothing mentions or sets.' },
  guarantee: { heading: 'Guarantees', meaning: 'A guarantee that the requirements do not prove.' },
  evidence: { heading: 'Evidence', meaning: 'A note that is missing, malformed or out of date.' },
  waived: { heading: 'Waived', meaning: 'A finding that someone has accepted, for a stated reason.' },
  open: { heading: 'Open outputs', meaning: 'An output that some situation leaves undecided.' },
  testability: { heading: 'Testability', meaning: 'A sentence that no test could pin down.' },
  exception: { heading: 'Exceptions', meaning: 'A rule and what looks like its exception.' },
  unread: { heading: 'Unread sentences', meaning: 'Prose that reads like a requirement and was not checked.' },
  empty: { heading: 'Empty files', meaning: 'A file with no requirements.' },
  'repeated-id': { heading: 'Repeated ids', meaning: 'Two requirements with one id.' },
}
