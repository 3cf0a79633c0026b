import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { openPage, testInBrowser } from '../support/browser.js'
import { example, workspace } from '../support/cli.js'
import { MARKUP_SPEC } from '../support/markup-spec.js'
import { CLASHING } from '../support/shop.js'

async function pageFor(text, options) {
  const { run, folder } = workspace({ 'a.ears.md': text })
  expect(run(['export', 'a.ears.md', '--format', 'html', '--out', 'a.html']).status).toBe(0)
  const { page, faults } = await openPage(pathToFileURL(join(folder, 'a.html')).href, options)
  return { page, faults, answer: () => page.locator('.answer').innerText() }
}

testInBrowser('changing a driver by keyboard makes the clash appear and go', async () => {
  const { page, faults, answer } = await pageFor(CLASHING)
  expect(await answer()).toMatch(/Every requirement can be kept[^]*The order is not shipped[^]*R1/)
  await page.getByRole('checkbox', { name: 'An order is submitted' }).focus()
  for (const key of ['Space', 'Tab', '4', '9', '9']) await page.keyboard.press(key)
  expect(await answer()).toMatch(/Every requirement can be kept[^]*The order is shipped[^]*R2/)
  await page.keyboard.press('ArrowUp')
  expect(await page.getByRole('status').innerText()).toBe('A clash: R2 and R7 cannot both hold here.')
  await page.keyboard.press('0')
  expect(await answer()).not.toContain('clash')
  await page.keyboard.press('0')
  expect((await answer()).trim()).toBe('The total must be a whole number from 0 to 5000.')
  expect(faults).toEqual([])
})

testInBrowser('a conflict’s button loads its example', async () => {
  const { page, answer } = await pageFor(CLASHING)
  await page.getByRole('button', { name: 'Try it: R2 and R7' }).press('Enter')
  expect(await page.getByRole('spinbutton').inputValue()).toBe('500')
  expect(await answer()).toContain('R2 and R7 cannot both hold here')
})

testInBrowser('the panel follows chains, and knows the assumptions', async () => {
  const { page, answer } = await pageFor(example('shop.ears.md'))
  await page.getByRole('checkbox', { name: 'Payment is declined' }).check()
  expect(await answer()).toContain('taken to be impossible, by A1')
  await page.getByRole('checkbox', { name: 'Payment is declined' }).uncheck()
  await page.getByRole('checkbox', { name: 'An order is submitted' }).check()
  await page.getByRole('spinbutton').fill('100')
  expect(await answer()).toMatch(/The lane is express[^]*R1[^]*R4/)
})

testInBrowser('the spec’s words stay text, in the page and in the panel', async () => {
  const { page, faults, answer } = await pageFor(MARKUP_SPEC)
  await page.getByRole('checkbox').check()
  expect(await answer()).toContain('R1 and R2 cannot both hold')
  expect(await page.locator('h1').innerText()).toContain('</script><b id=bold>x</b> | & $& <!--')
  expect([await page.locator('#bold').count(), await page.locator('script').count(), faults]).toEqual([0, 2, []])
})

testInBrowser('it has a dark look, fits a phone, and reads without scripts', async () => {
  const backgroundOf = ({ page }) =>
    page.locator('body').evaluate((body) => globalThis.getComputedStyle(body).backgroundColor)
  const light = await pageFor(CLASHING, { viewport: { width: 320, height: 600 } })
  expect(await backgroundOf(await pageFor(CLASHING, { colorScheme: 'dark' }))).not.toBe(await backgroundOf(light))
  expect(await light.page.locator('html').evaluate((root) => root.scrollWidth)).toBe(320)

  const { page } = await pageFor(CLASHING, { javaScriptEnabled: false })
  expect(await page.getByRole('heading', { name: 'R2 and R7 cannot both hold' }).isVisible()).toBe(true)
  expect(await page.getByRole('button').count()).toBe(0)
})
