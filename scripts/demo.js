// Shows what the action does to a pull request. It needs no install, no token and no network.
import { reviewDemoPullRequest } from './demo-pull-request.js'

/** Folded sections nest two deep. */
const INNERMOST_FOLD = /\n+ *<details>(?:(?!<details>)[^])*?<\/details>/g

/** Leaves out what a browser would not show as words: the marker, addresses, tags and folded sections. */
function readable(body) {
  return body
    .replace(/^<!--.*-->\n/, '')
    .replace(INNERMOST_FOLD, '')
    .replace(INNERMOST_FOLD, '')
    .replace(/<\/?sub>/g, '')
    .replace(/\[([^\]]*)\]\(https:[^)]*\)/g, '$1')
}

function show(title, body) {
  console.log(`\n== ${title}\n\n${body.trimEnd().replace(/^(?=.)/gm, '   ')}`)
}

const { pull, run, check } = await reviewDemoPullRequest()

console.log('The bundled action reviews a pull request on a local stand-in for GitHub.')
for (const { path, hunks } of pull.diff()) show(`The pull request changes ${path}`, hunks[0].text)
for (const { path, line, comments } of pull.threads)
  for (const [at, { body }] of comments.entries())
    show(at === 0 ? `Comment on line ${line} of ${path}` : 'Its reply, with another answer', readable(body))
show('Summary comment', readable(pull.issueComments[0].body))
show(
  'Verdict',
  [
    `The check "${check.name}" ends in ${check.conclusion}: ${check.output.title}.`,
    `The job exits with ${run.status}, so a branch rule that requires it ${run.status ? 'blocks' : 'allows'} the merge.`,
    `The run made ${run.requests.length} API requests.`,
  ].join('\n'),
)
