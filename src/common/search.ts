const SPACE = /\s*/y

/** The offset after what a sticky pattern matches there, or the same offset. */
export function skip(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset
  return pattern.test(text) ? pattern.lastIndex : offset
}

export function skipSpace(text: string, offset: number): number {
  return skip(SPACE, text, offset)
}

/** The last index below `length` whose value is at most `limit`, or -1. The values ascend. */
export function lastAtMost(length: number, valueAt: (index: number) => number, limit: number): number {
  return firstIndex(length, (index) => valueAt(index) > limit) - 1
}

/** The first index from 0 to `length` at which a test that stays true once it is true, is true. */
export function firstIndex(length: number, test: (index: number) => boolean): number {
  let low = 0
  let high = length
  while (low < high) {
    const middle = (low + high) >> 1
    if (test(middle)) high = middle
    else low = middle + 1
  }
  return low
}
