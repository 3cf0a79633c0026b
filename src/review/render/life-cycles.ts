import { counted } from '../../common/text.js'
import { lifeCycleDiagram } from '../../explain/life-cycle.js'
import { blocks, code, text } from '../../explain/markdown.js'
import { nameText } from '../../model/phrasing.js'
import type { ChangedLifeCycle } from '../life-cycles.js'

/** The diagrams that fit into so many bytes. */
export function lifeCyclesText(changed: readonly ChangedLifeCycle[], bytes: number): string {
  let room = bytes
  const shown = changed.map(diagramOf).filter((diagram) => (room -= Buffer.byteLength(diagram) + 2) >= 0)
  const cut = changed.length - shown.length
  return blocks(...shown, cut > 0 && `Not drawn here: ${counted(cut, 'changed life cycle')}.`)
}

function diagramOf({ path, cycle, arrows }: ChangedLifeCycle): string {
  const counts = ['added', 'removed'].flatMap((kind) => {
    const count = arrows.filter(({ change }) => change === kind).length
    return count > 0 ? `${counted(count, 'move')} ${kind}` : []
  })
  return blocks(
    `**Life cycle of ${text(nameText(cycle.of))}** in ${code(path)}: ${counts.join(', ')}.`,
    lifeCycleDiagram(cycle, arrows),
  )
}
