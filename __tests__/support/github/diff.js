// Line diffs and merges for the stand-in. The demo loads this folder with nothing installed, so it uses no library.

const CONTEXT = 3

/** Each line keeps its ending, as in git, where a change of ending is a change of the line. */
export const linesOf = (text) => text.match(/[^\n]*\n|[^\n]+/g) ?? []

/** A shortest edit script, as rows of `{ sign, text, oldIndex, newIndex }`. An index is that of the next line. */
export function diffLines(before, after) {
  let start = 0
  let end = 0
  const shorter = Math.min(before.length, after.length)
  while (start < shorter && before[start] === after[start]) start++
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++
  const [height, width] = [before.length - start - end, after.length - start - end]

  const common = Array.from({ length: height + 1 }, () => new Uint16Array(width + 1))
  const same = (i, j) => before[start + i] === after[start + j]
  for (let i = height - 1; i >= 0; i--) {
    for (let j = width - 1; j >= 0; j--) {
      common[i][j] = same(i, j) ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1])
    }
  }

  const rows = []
  let [oldIndex, newIndex] = [0, 0]
  const emit = (sign) => {
    rows.push({ sign, text: sign === '+' ? after[newIndex] : before[oldIndex], oldIndex, newIndex })
    if (sign !== '+') oldIndex++
    if (sign !== '-') newIndex++
  }
  while (oldIndex < before.length || newIndex < after.length) {
    const [i, j] = [oldIndex - start, newIndex - start]
    if (i < 0 || (i >= height && j >= width) || (i < height && j < width && same(i, j))) emit(' ')
    else emit(j >= width || (i < height && common[i + 1][j] >= common[i][j + 1]) ? '-' : '+')
  }
  return rows
}

/** The hunks of a unified diff, each with the range of new lines that it shows, and those that follow a deleted line. */
export function hunksOf(before, after) {
  const rows = diffLines(linesOf(before), linesOf(after))
  const spans = []
  rows.forEach(({ sign }, index) => {
    if (sign === ' ') return
    const last = spans.at(-1)
    if (last && index - CONTEXT <= last.to) last.to = index + CONTEXT + 1
    else spans.push({ from: Math.max(0, index - CONTEXT), to: index + CONTEXT + 1 })
  })
  return spans.map(({ from, to }) => {
    const shown = rows.slice(from, to)
    const count = (absent) => shown.filter(({ sign }) => sign !== absent).length
    const range = (index, lines) => (lines === 1 ? index + 1 : `${lines === 0 ? index : index + 1},${lines}`)
    const { oldIndex, newIndex } = shown[0]
    const body = shown.map(
      ({ sign, text }) => sign + (text.endsWith('\n') ? text : `${text}\n\\ No newline at end of file\n`),
    )
    const text = `@@ -${range(oldIndex, count('+'))} +${range(newIndex, count('-'))} @@\n${body.join('')}`
    const afterDeleted = shown.filter(({ sign }) => sign === '-').map((row) => row.newIndex + 1)
    return { first: newIndex + 1, last: newIndex + count('-'), afterDeleted, text }
  })
}

/** Where a line is after a change, or null if the change rewrote it. */
export function followLine(before, after, line) {
  const row = diffLines(linesOf(before), linesOf(after)).find((it) => it.sign === ' ' && it.oldIndex === line - 1)
  return row ? row.newIndex + 1 : null
}

/** The share of the longer text's lines that the other has too. */
export function similarity(before, after) {
  const [known, lines] = [new Set(linesOf(before)), linesOf(after)]
  return lines.filter((line) => known.has(line)).length / Math.max(linesOf(before).length, lines.length, 1)
}

/** A three-way merge, or undefined where the two sides' edits touch. */
export function mergeTexts(ancestor, ours, theirs) {
  const lines = linesOf(ancestor)
  const edits = [ours, theirs].flatMap((side) => editsOf(lines, linesOf(side))).sort((a, b) => b.from - a.from)
  if (edits.some((edit, index) => index > 0 && edit.to >= edits[index - 1].from)) return undefined
  for (const { from, to, inserted } of edits) lines.splice(from, to - from, ...inserted)
  return lines.join('')
}

function editsOf(before, after) {
  const edits = []
  let open
  for (const { sign, text, oldIndex } of diffLines(before, after)) {
    if (sign === ' ') open = undefined
    else if (!open) edits.push((open = { from: oldIndex, to: oldIndex, inserted: [] }))
    if (sign === '-') open.to++
    if (sign === '+') open.inserted.push(text)
  }
  return edits
}
