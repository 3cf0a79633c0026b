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
}

export interface FrontMatter {
  readonly text: string
  readonly place: Place
}
