import type { ChangeSet, Snapshot } from '../review/change.js'
import { readBlobs } from './blobs.js'
import type { Client } from './client.js'
import { compare, diffsOfPull, NO_DIFFS, type Diffs } from './compare.js'
import type { Trigger } from './event.js'
import { readSnapshot } from './trees.js'
import { landingOf, type Landing } from './test-merge.js'

interface Commits extends Omit<Landing, 'base'> {
  readonly base: string | undefined
  readonly everySpec: boolean
  readonly diffs: Diffs
}

/** Which files changed comes from whole trees, so no cap on a listing can hide one. Throws if a read fails. */
export async function readChange(client: Client, trigger: Trigger): Promise<ChangeSet> {
  const { judged, base, lag, everySpec, diffs } = await commitsOf(client, trigger)
  const snapshots = new Map<string, Snapshot>()
  const read = async (commit: string): Promise<Snapshot> => {
    const snapshot = snapshots.get(commit) ?? (await readSnapshot(client, commit))
    snapshots.set(commit, snapshot)
    return snapshot
  }
  return {
    head: await read(trigger.head),
    judged: await read(judged),
    base: base === undefined ? undefined : await read(base),
    lag: lag && { ...lag, since: await read(lag.since), tip: await read(lag.tip) },
    everySpec,
    diffs,
    readBlobs: (entries) => readBlobs(client, entries),
  }
}

async function commitsOf(client: Client, trigger: Trigger): Promise<Commits> {
  const { head } = trigger
  const everything = { judged: head, base: undefined, everySpec: true, diffs: NO_DIFFS }
  switch (trigger.kind) {
    case 'pull-request': {
      const diffs = await diffsOfPull(client, trigger.number)
      return { ...(await landingOf(client, trigger)), everySpec: false, diffs }
    }
    case 'push': {
      // After a forced push, the earlier commit may be gone.
      const comparison = await compare(client, trigger.before, head)
      if (!comparison) return everything
      const diffs = comparison.mergeBase === trigger.before ? comparison.diffs : NO_DIFFS
      return { judged: head, base: trigger.before, everySpec: false, diffs }
    }
    case 'merge-group':
    case 'new-branch': {
      const comparison = await compare(client, trigger.baseBranch, head)
      if (!comparison) return everything
      const { mergeBase: base, diffs } = comparison
      return { judged: head, base, everySpec: trigger.kind === 'new-branch', diffs }
    }
    case 'repository':
      return everything
  }
}
