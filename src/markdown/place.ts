/** Where something stands. Lines count from 1, and `endLine` is the last line of a wrapped statement. */
export interface Place {
  readonly path: string
  readonly line: number
  readonly endLine: number
}

/** Replaces the whole lines `line` to `endLine` with `text`, whose lines are joined by LF. Empty text deletes them. */
export interface Edit {
  readonly line: number
  readonly endLine: number
  readonly text: string
}

/** Something in a file that could not be read. `fix` is there only when one correction is clearly the right one. */
export interface Mistake {
  readonly path: string
  readonly line: number
  readonly column: number
  readonly message: string
  readonly fix?: Edit | undefined
  /** An earlier release let this line pass, so a review may leave it unread where a change does not touch it. */
  readonly isTolerable?: boolean | undefined
  /** For the first unknown phrase of a rule: each way to make the whole rule readable, the likeliest first. */
  readonly mends?: readonly Mend[]
}

/** About a file as a whole. */
export function mistakeAbout(path: string, message: string): Mistake {
  return { path, line: 1, column: 1, message }
}

export interface Mend {
  /** Such as `declare-R3`. */
  readonly name: string
  /** The declared phrases that take the place of the author's words. */
  readonly rewordings: readonly { readonly words: string; readonly phrase: string }[]
  readonly declarations: readonly string[]
  /** The rule's lines with the rewordings alone. */
  readonly reworded: Edit
  /** With the declarations too, beside the rule. */
  readonly edit: Edit
}

export interface FrontMatter {
  readonly text: string
  readonly place: Place
}
