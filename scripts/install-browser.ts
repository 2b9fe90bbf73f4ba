// Sees that the browser tests have a browser, or fails and says what to install.
import { spawnSync } from 'node:child_process'
import which from 'which'
import { findBrowser, IS_ROOT } from './programs.ts'

const APT = 'apt-get update -qq && apt-get install -y -qq chromium'
const PLAYWRIGHT = 'playwright install --no-shell chromium'

// The system's package comes first where it can, because it brings the libraries that the browser needs.
for (const command of IS_ROOT && which.sync('apt-get', { nothrow: true }) ? [APT, PLAYWRIGHT] : [PLAYWRIGHT]) {
  if (findBrowser()) break
  console.error(`The browser tests need Chrome or Chromium. Trying: ${command}`)
  spawnSync(command, { shell: true, stdio: 'inherit' })
}

if (!findBrowser()) {
  console.error(
    'No browser could be installed. Install Chrome or Chromium, and put it on PATH or name it in CHROME_PATH.',
  )
  process.exitCode = 1
}
