import { defineConfig } from 'vitest/config'

// These need Mono, so `npm run test:unity` runs them, and `npm test` does not.
export default defineConfig({
  test: { include: ['tests/unity/*.mono.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
})
