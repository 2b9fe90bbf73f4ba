import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

/** Those that replace modules with `vi.mock`. */
const ISOLATED = ['tests/files/disk.test.ts']
const patience = { testTimeout: 120_000, hookTimeout: 120_000 }

export default defineConfig({
  test: {
    // One more than the cores, as many tests wait for the disk.
    maxWorkers: availableParallelism() + 1,
    projects: [
      // Sharing a process, test files share the loaded and optimised pipeline. They must leave no global changed.
      { test: { name: 'shared', include: ['tests/**/*.test.ts'], exclude: ISOLATED, isolate: false, ...patience } },
      { test: { name: 'isolated', include: ISOLATED, ...patience } },
    ],
  },
})
