import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'

// Everything is bundled, so the app needs no node_modules. scripts/licenses.ts gathers what `license` lists.
const shared = { minify: true, reportCompressedSize: false, license: { fileName: 'licenses.json' } }

export default defineConfig({
  main: { build: { ...shared, outDir: 'dist/main', externalizeDeps: false } },
  // A sandboxed preload script can't be an ES module.
  preload: {
    build: {
      ...shared,
      outDir: 'dist/preload',
      externalizeDeps: false,
      rolldownOptions: { output: { format: 'cjs' } },
    },
  },
  renderer: {
    plugins: [react()],
    worker: { format: 'es' },
    build: {
      ...shared,
      outDir: 'dist/renderer',
      chunkSizeWarningLimit: 8000,
      // The content policy allows no fonts or scripts from data: addresses.
      assetsInlineLimit: 0,
    },
  },
})
