import { defineConfig } from 'vite'
import { licenses } from './scripts/licenses-plugin.ts'

// Everything is bundled, so that the installed command needs no other package.
export default defineConfig({
  plugins: [licenses()],
  ssr: { noExternal: true },
  // The Draco decoder is CommonJS.
  define: { __dirname: 'import.meta.dirname' },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    // Less text to parse at each start.
    minify: true,
    rolldownOptions: {
      input: {
        shardwright: 'src/cli/main.ts',
        'fracture-worker': 'src/cli/fracture/worker.ts',
        'train-worker': 'src/cli/train-worker.ts',
      },
    },
  },
})
