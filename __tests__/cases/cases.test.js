import { readdirSync } from 'node:fs'
import { testCases } from '../support/cases.js'

for (const name of readdirSync(new URL('.', import.meta.url)).filter((file) => file.endsWith('.txt')))
  describe(name, () => testCases(new URL(name, import.meta.url)))
