import type { Annotation } from '../review/annotations.js'
import type { Verdict } from '../review/verdict.js'
import { unlessMissing, type Client } from './client.js'
import type { Writer } from './writer.js'

const ANNOTATIONS_IN_A_REQUEST = 50
const MOST_ANNOTATIONS = 150
const LEVELS = { error: 'failure', warning: 'warning', notice: 'notice' } as const

export interface CheckRun {
  readonly name: string
  readonly head: string
  readonly verdict: Verdict
  readonly summary: string
  readonly annotations: readonly Annotation[]
}

/** The check is complete from its first request on, so a later failure cannot leave it pending. False if there is none. */
export async function publishCheck({ octokit, repository }: Client, writer: Writer, check: CheckRun): Promise<boolean> {
  const { name, head, summary } = check
  const { conclusion, title } = check.verdict
  const annotations = check.annotations.slice(0, MOST_ANNOTATIONS).map(({ place, level, ...words }) => ({
    path: place.path,
    start_line: place.line,
    end_line: place.endLine,
    annotation_level: LEVELS[level],
    ...words,
  }))
  const outputFrom = (start: number): { title: string; summary: string; annotations: typeof annotations } => ({
    title,
    summary,
    annotations: annotations.slice(start, start + ANNOTATIONS_IN_A_REQUEST),
  })

  const findEarlierAttempt = async (): Promise<{ id: number } | undefined> => {
    const { data } = await octokit.checks.listForRef({ ...repository, ref: head, check_name: name })
    return data.check_runs.find((run) => run.conclusion === conclusion && run.output.summary === summary)
  }
  const create = async (): Promise<{ id: number }> => {
    const fields = { name, head_sha: head, status: 'completed', conclusion, output: outputFrom(0) } as const
    return (await octokit.checks.create({ ...repository, ...fields })).data
  }

  const id = await writer.settle('create the check run', async (round) => {
    const earlier = round > 1 ? await unlessMissing(findEarlierAttempt()) : undefined
    return (earlier ?? (await create())).id
  })
  if (id === undefined) return false
  for (let start = ANNOTATIONS_IN_A_REQUEST; start < annotations.length; start += ANNOTATIONS_IN_A_REQUEST) {
    await writer.attempt('add annotations to the check run', () =>
      octokit.checks.update({ ...repository, check_run_id: id, output: outputFrom(start) }),
    )
  }
  return true
}
