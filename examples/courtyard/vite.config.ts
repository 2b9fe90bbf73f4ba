import { defineConfig } from 'vite'

export default defineConfig({ cacheDir: '../../out/example-cache', worker: { format: 'es' } })
