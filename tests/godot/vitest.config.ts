import { defineConfig } from 'vitest/config'

// These need Godot, so `npm run test:godot` runs them, and `npm test` does not.
export default defineConfig({
  test: { include: ['tests/godot/*.godot.ts'], fileParallelism: false, testTimeout: 300_000, hookTimeout: 300_000 },
})
