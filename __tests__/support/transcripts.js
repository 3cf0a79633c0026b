// Reads the examples in a Markdown page. A fence whose info ends in `file=NAME` is a file, and a `console` fence is a
// transcript: each line that starts with `$ ` is a command, and what follows it is its output.
import remarkParse from 'remark-parse'
import { unified } from 'unified'

function fencesOf(node) {
  return node.type === 'code' ? [node] : (node.children ?? []).flatMap(fencesOf)
}

export function stepsOf(markdown) {
  return fencesOf(unified().use(remarkParse).parse(markdown)).flatMap(({ lang, meta, value }) => {
    const file = /file=(\S+)$/.exec(meta ?? '')?.[1]
    if (file) return [{ file, content: `${value}\n` }]
    if (lang !== 'console') return []
    return value
      .split(/^\$ /m)
      .slice(1)
      .map((step) => ({ command: step.split('\n')[0], output: step.split('\n').slice(1).join('\n').trimEnd() }))
  })
}

/** A line that is only `…` stands for any number of lines. */
export function patternOf(output) {
  const escaped = (line) => line.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')
  const lines = output.split('\n').map((line) => (line.trim() === '…' ? '(?:.*\\n)*?' : `${escaped(line)}\\n`))
  return new RegExp(`^${lines.join('')}$`)
}
