import { defineConfig } from '@playwright/test'
import { findBrowser } from './scripts/programs.ts'

/** Long enough for a machine that is busy with much else. No test waits this long unless it fails. */
const PATIENCE = 120_000

// The tests drive the built editor, so run `npm run build` first; `npm test` does.
export default defineConfig({
  // WebGL runs in software, and one page can keep two cores busy.
  workers: 1,
  timeout: 5 * PATIENCE,
  expect: { timeout: PATIENCE },
  reporter: 'list',
  use: { actionTimeout: PATIENCE },
  projects: [
    {
      name: 'chromium',
      testDir: 'tests/browser',
      use: {
        viewport: { width: 1280, height: 720 },
        // The same layout, with a quarter of the pixels to draw.
        deviceScaleFactor: 0.5,
        screenshot: 'only-on-failure',
        launchOptions: { executablePath: findBrowser(), args: ['--enable-unsafe-swiftshader'] },
      },
    },
  ],
})
