// Real browsers for the exported page: `$CHROMIUM` and `$FIREFOX`, or those on the PATH.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

export const PHONE = { width: 390, height: 700 }
export const LAPTOP = { width: 1366, height: 700 }

const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))
const find = (variable, ...names) => [process.env[variable] ?? [], ...names.map(onPath)].flat().find(existsSync)

const BROWSERS = {
  // Chromium's sandbox does not start for root, or in most containers.
  Chromium: { browser: 'chrome', executablePath: find('CHROMIUM', 'chromium'), args: ['--no-sandbox'] },
  // Firefox reports no load for a page that comes from its back-forward cache, so waiting for one would hang.
  Firefox: {
    browser: 'firefox',
    executablePath: find('FIREFOX', 'firefox-esr', 'firefox'),
    extraPrefsFirefox: { 'browser.sessionhistory.max_total_viewers': 0 },
  },
}

/** Runs `tests` for each browser. It is given the browser's name, and a function that opens a file in a new tab. */
export function describeInBrowsers(tests) {
  for (const [name, options] of Object.entries(BROWSERS)) {
    if (!options.executablePath && process.env.EARS_REQUIRE_TOOLS)
      throw new Error(`${name} is needed and was not found.`)
    if (!options.executablePath)
      process.stderr.write(`${name} was not found, so the exported page is not tested in it.\n`)
    const describeIfFound = options.executablePath ? describe : describe.skip
    describeIfFound(`in ${name}`, () => {
      let browser
      const pages = []
      const faults = []
      beforeAll(async () => (browser = await (await import('puppeteer-core')).launch(options)))
      afterAll(() => browser?.close())
      afterEach(async () => {
        for (const page of pages.splice(0)) await page.close()
        // Errors, refusals by the page's own policy, and requests that leave the machine.
        expect(faults.splice(0)).toEqual([])
      })
      tests(name, async (url, { viewport = PHONE, prepare } = {}) => {
        const page = await browser.newPage()
        pages.push(page)
        page.on('pageerror', (error) => faults.push(error.message))
        page.on('console', (message) => faults.push(message.text()))
        page.on('request', (request) => /^(?:file|data):/.test(request.url()) || faults.push(request.url()))
        await page.setViewport(viewport)
        await prepare?.(page)
        await page.goto(url)
        return page
      })
    })
  }
}
