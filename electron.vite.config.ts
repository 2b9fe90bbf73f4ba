import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import { licenses } from './scripts/licenses-plugin.ts'
import { quietDependencies } from './scripts/quiet-plugin.ts'

// Everything is bundled, so the app needs no node_modules.
const shared = { minify: true, reportCompressedSize: false }
const rendererLicenses = licenses()

export default defineConfig({
  main: { plugins: [licenses()], build: { ...shared, outDir: 'dist/main', externalizeDeps: false } },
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
    plugins: [react(), rendererLicenses, quietDependencies],
    worker: { format: 'es', plugins: () => [rendererLicenses.forWorkers, quietDependencies] },
    build: {
      ...shared,
      outDir: 'dist/renderer',
      chunkSizeWarningLimit: 8000,
      // The content policy allows no fonts or scripts from data: addresses.
      assetsInlineLimit: 0,
    },
  },
})
