import { context } from '@actions/github'
import type { ApiAccess } from './client.js'

/** What started the run, reduced to what decides which commits are compared. */
export type WorkflowEvent = { readonly head: string } & (
  | {
      readonly kind: 'pull-request'
      readonly number: number
      /** It can lag behind the base branch. */
      readonly base: string
      readonly baseBranch: string | undefined
      /** The event is a change of base, so the test merge may still be with the old one. */
      readonly hasNewBase: boolean
      /** It is known to be from a branch of this repository, and not Dependabot's, so its run has the secrets. */
      readonly hasSecrets: boolean
      /** GitHub's test merge, where the event names one. */
      readonly merge: string | undefined
    }
  | { readonly kind: 'push'; readonly before: string }
  | { readonly kind: 'merge-group' | 'new-branch'; readonly baseBranch: string }
  | { readonly kind: 'repository' }
)

export type PullTrigger = Extract<WorkflowEvent, { kind: 'pull-request' }>

export interface WorkflowRun extends Omit<ApiAccess, 'token'> {
  /** Undefined when there is no commit to check, as when a branch was deleted. */
  readonly trigger: WorkflowEvent | undefined
  readonly repositoryUrl: string
}

interface Branch {
  readonly sha?: string
  readonly ref?: string
  readonly repo?: { full_name?: string } | null
}

interface Payload {
  readonly changes?: { base?: unknown }
  readonly pull_request?: { number: number; head?: Branch; base?: Branch }
  readonly merge_group?: { head_sha?: string; base_ref?: string; base_sha?: string }
  readonly repository?: { default_branch?: string }
  readonly before?: string
  readonly after?: string
}

const NO_COMMIT = /^0+$/

export function currentRun(): WorkflowRun {
  const { owner, repo } = context.repo
  const apiUrl = urlFrom('GITHUB_API_URL') ?? 'https://api.github.com'
  const graphqlUrl = urlFrom('GITHUB_GRAPHQL_URL') ?? `${apiUrl.replace(/\/v3$/, '')}/graphql`
  const repositoryUrl = `${urlFrom('GITHUB_SERVER_URL') ?? 'https://github.com'}/${owner}/${repo}`
  return { trigger: triggerOf(context.payload as Payload), owner, repo, apiUrl, graphqlUrl, repositoryUrl }
}

function urlFrom(variable: string): string | undefined {
  const url = process.env[variable]
  return url ? url.replace(/\/$/, '') : undefined
}

function triggerOf(payload: Payload): WorkflowEvent | undefined {
  const { changes, pull_request: pull, merge_group: group, repository, before, after } = payload
  switch (context.eventName) {
    case 'pull_request':
    case 'pull_request_target': {
      const { number, head, base } = required(pull, 'pull_request')
      return {
        kind: 'pull-request',
        number,
        head: required(head?.sha, 'pull_request.head.sha'),
        base: required(base?.sha, 'pull_request.base.sha'),
        baseBranch: base?.ref,
        hasNewBase: changes?.base !== undefined,
        hasSecrets:
          head?.repo?.full_name === `${context.repo.owner}/${context.repo.repo}` && context.actor !== 'dependabot[bot]',
        merge: context.eventName === 'pull_request' ? context.sha : undefined,
      }
    }
    case 'merge_group':
      // `base_sha` is the entry before this one, which can land with it without having passed.
      return {
        kind: 'merge-group',
        head: required(group?.head_sha, 'merge_group.head_sha'),
        baseBranch: required(group?.base_ref ?? group?.base_sha, 'merge_group.base_ref').replace(/^refs\/heads\//, ''),
      }
    case 'push': {
      if (NO_COMMIT.test(after ?? '')) return undefined
      // For an annotated tag, `after` is the tag and GITHUB_SHA is its commit.
      const isTag = process.env.GITHUB_REF?.startsWith('refs/tags/')
      const head = required(isTag ? context.sha : (after ?? context.sha), 'after')
      if (before && !NO_COMMIT.test(before)) return { kind: 'push', head, before }
      const defaultBranch = repository?.default_branch
      if (!defaultBranch || context.ref === `refs/heads/${defaultBranch}`) return { kind: 'repository', head }
      return { kind: 'new-branch', head, baseBranch: defaultBranch }
    }
    default:
      return { kind: 'repository', head: required(context.sha, 'GITHUB_SHA') }
  }
}

function required<Value>(value: Value | undefined, name: string): Value {
  if (!value) throw new Error(`the event has no ${name}`)
  return value
}
