import { defineConfig } from '@playwright/test'

// `npm run test:desktop`. It needs a build, a display and an Electron: see docs/installation.md.
export default defineConfig({
  outputDir: '../../../test-results/desktop',
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 45_000 },
  reporter: 'list',
})
