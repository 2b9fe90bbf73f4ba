import { defineConfig } from 'vite'
import { licenses } from './scripts/licenses-plugin.ts'

// Everything is bundled, so that the installed command needs no other package.
export default defineConfig({
  plugins: [licenses()],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: { input: { shardwright: 'src/cli/main.ts' } },
  },
})
