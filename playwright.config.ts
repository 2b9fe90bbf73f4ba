import { defineConfig } from '@playwright/test'
import { findBrowser, findElectron, HAS_DISPLAY } from './scripts/programs.ts'

// The tests drive the built editor, so run `npm run build` first; `npm test` does.
export default defineConfig({
  testDir: 'tests/browser',
  // WebGL runs in software, and one page can keep two cores busy.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser(), args: ['--enable-unsafe-swiftshader'] },
  },
  projects: [
    { name: 'chromium' },
    ...(findElectron() && HAS_DISPLAY ? [{ name: 'electron', grepInvert: /@browser/ }] : []),
  ],
})
