// A real browser for the exported page. It is `$CHROMIUM`, or `chromium` on the PATH.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))
const executablePath = [process.env.CHROMIUM ?? [], onPath('chromium')].flat().find(existsSync)

if (!executablePath && process.env.EARS_REQUIRE_TOOLS) throw new Error('Chromium is needed and was not found.')
if (!executablePath)
  process.stderr.write('Chromium was not found, so the tests of the exported page in a browser are skipped.\n')

export const testInBrowser = executablePath ? test : test.skip

let launching
afterAll(async () => (await launching)?.close())

/** Opens a page with no network. `faults` collects errors, refusals by the page's own policy, and further requests. */
export async function openPage(url, options = {}) {
  launching ??= import('playwright-core').then(({ chromium }) => chromium.launch({ executablePath }))
  const page = await (await launching).newPage({ offline: true, ...options })
  const faults = []
  page.on('pageerror', (error) => faults.push(error.message))
  page.on('console', (message) => faults.push(message.text()))
  page.on('request', (request) => request.url() === url || faults.push(request.url()))
  await page.goto(url)
  return { page, faults }
}
