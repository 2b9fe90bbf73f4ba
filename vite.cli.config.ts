import { defineConfig } from 'vite'

// Everything is bundled, so that the installed command needs no other package.
export default defineConfig({
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: { input: { shardwright: 'src/cli/main.ts' } },
  },
})
