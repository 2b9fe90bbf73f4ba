import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'

export default defineConfig({
  renderer: {
    plugins: [react()],
    worker: { format: 'es' },
    build: {
      outDir: 'dist/renderer',
      minify: true,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 8000,
      // The content policy allows no fonts or scripts from data: addresses.
      assetsInlineLimit: 0,
    },
  },
})
