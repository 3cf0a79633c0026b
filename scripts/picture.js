// Renders the README's picture from the comment that the action posts in the demo. It needs Chromium on the PATH.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { micromark } from 'micromark'
import { gfmTable, gfmTableHtml } from 'micromark-extension-gfm-table'
import { suggestionIn } from '../__tests__/support/github/pull-request.js'
import { PATH, reviewDemoPullRequest } from './demo-pull-request.js'

const PICTURE = fileURLToPath(new URL('../docs/comment.png', import.meta.url))
const WIDTH = 900

const STYLE = `
  body { margin: 0; padding: 8px; font: 14px/1.5 'Noto Sans', 'Liberation Sans', sans-serif; color: #1f2328; background: #fff }
  .box { border: 1px solid #d1d9e0; border-radius: 6px; overflow: hidden }
  .title { padding: 8px 16px; background: #f6f8fa; border-bottom: 1px solid #d1d9e0; font-size: 12px }
  .line { display: flex; font: 12px/22px 'Liberation Mono', monospace; white-space: pre-wrap }
  .line b { flex: none; width: 52px; padding-right: 12px; text-align: right; font-weight: normal; color: #59636e }
  .added { background: #dafbe1 } .removed { background: #ffebe9 }
  .comment { padding: 12px 16px 16px; border-top: 1px solid #d1d9e0 }
  .badge { padding: 0 7px; border: 1px solid #d1d9e0; border-radius: 12px; font-size: 12px; color: #59636e }
  table { border-collapse: collapse } td, th { padding: 6px 13px; border: 1px solid #d1d9e0 }
  td:first-child { white-space: nowrap } tbody tr:nth-child(even) { background: #f6f8fa }
  details { margin-bottom: 14px } a { color: #0969da } ul { padding-left: 2em } li + li { margin-top: 3px }`

const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
const row = (kind, label, text) => `<div class="line ${kind}"><b>${label}</b>${escape(text)}</div>`

function pageOf(pull) {
  const { line, comments } = pull.threads.find(({ path }) => path === PATH)
  const lines = pull.read(PATH).split('\n')
  const markdown = comments[0].body.replace(/^<!--.*-->\n/, '').replace(/^```suggestion[^]*/m, '')
  return `<!doctype html><meta charset="utf-8"><style>${STYLE}</style>
    <div class="box">
      <div class="title">${PATH}</div>
      ${row('', `${line - 1}  `, lines[line - 2])}${row('added', `${line} +`, lines[line - 1])}
      <div class="comment">
        <strong>github-actions</strong> <span class="badge">bot</span>
        ${micromark(markdown, { allowDangerousHtml: true, extensions: [gfmTable()], htmlExtensions: [gfmTableHtml()] })}
        <div class="box">
          <div class="title">Suggested change</div>
          ${row('removed', '-', lines[line - 1])}${row('added', '+', suggestionIn(comments[0].body).trimEnd())}
        </div>
      </div>
    </div>
    <script>document.title = document.body.offsetHeight</script>`
}

const folder = mkdtempSync(join(tmpdir(), 'ears-review-picture-'))
try {
  const page = join(folder, 'comment.html')
  writeFileSync(page, pageOf((await reviewDemoPullRequest()).pull))
  // The page is our own, and the sandbox does not start in most containers.
  const flags = ['--headless', '--no-sandbox', '--hide-scrollbars', `--user-data-dir=${folder}`]
  const chromium = (...args) =>
    execFileSync('chromium', [...flags, ...args, pathToFileURL(page).href], { encoding: 'utf8', stdio: 'pipe' })
  const [, height] = /<title>(\d+)/.exec(chromium(`--window-size=${WIDTH},1000`, '--dump-dom'))
  chromium(`--window-size=${WIDTH},${height}`, '--force-device-scale-factor=2', `--screenshot=${PICTURE}`)
  console.log(`Wrote ${PICTURE}`)
} finally {
  rmSync(folder, { recursive: true })
}
