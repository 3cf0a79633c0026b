// Loaded into the measured process. It reports the peak resident size, in MB, on standard error.
import { writeSync } from 'node:fs'

process.on('exit', () => writeSync(2, String(Math.round(process.resourceUsage().maxRSS / 1024))))
