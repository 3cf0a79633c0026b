// The other tests mean something only if the stand-in refuses what GitHub refuses.
import { validateRequest } from '../support/github/schemas.js'
import { onGitHub } from '../support/scenario.js'
import { apart, file } from '../support/shop.js'

const REVIEW = 'POST /pulls/{pull_number}/reviews'

test.each([
  ['an unknown field', { route: REVIEW, params: { pull_number: '1' }, body: { evnt: 'COMMENT' } }],
  ['a wrong value', { route: REVIEW, params: { pull_number: '1' }, body: { event: 'COMMENTED' } }],
  ['an unknown parameter', { route: 'GET /pulls/{pull_number}/files', query: { perPage: '1' } }],
  [
    'an unknown GraphQL field',
    { route: 'POST /graphql', body: { query: 'query { viewer { logon } }', variables: {} } },
  ],
])("GitHub's schemas refuse %s", (_, request) => {
  expect(validateRequest(request)).toHaveLength(1)
})

test('a review is refused whole for one line outside the diff, a range over two hunks, or no event', () =>
  onGitHub(async ({ github, open }) => {
    const pull = open({ a: file('first', apart('a'), 'last') }, { a: file('1', apart('a'), '12') })
    const at = (line, range) => ({ path: 'a', body: 'Words.', side: 'RIGHT', line, ...range })
    const statusOf = async (comments, fields = { event: 'COMMENT' }) => {
      const body = JSON.stringify({ commit_id: pull.head, body: 'Words.', comments, ...fields })
      const request = { method: 'POST', headers: { authorization: `token ${github.token}` }, body }
      return (await fetch(`${github.apiUrl}/repos/acme/shop/pulls/1/reviews`, request)).status
    }

    expect(await statusOf([at(4), at(5)])).toBe(422)
    expect(await statusOf([at(9, { start_line: 4, start_side: 'RIGHT' })])).toBe(422)
    expect(await statusOf([at(4)], {})).toBe(422)
    expect(pull.threads).toEqual([])
    expect(await statusOf([at(4), at(9)])).toBe(201)
  }))
