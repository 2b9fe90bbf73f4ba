import { defineConfig } from 'vite'
import { licenses } from './scripts/licenses-plugin.ts'
import { quietDependencies } from './scripts/quiet-plugin.ts'

// The package's imports. Everything is bundled but three, which is the game's own.
export default defineConfig({
  plugins: [licenses(), quietDependencies],
  // Under Node the Draco decoder reads this, though it is handed its WebAssembly and never looks for a file.
  define: { __dirname: '"."' },
  build: {
    target: 'es2022',
    outDir: 'dist/lib',
    reportCompressedSize: false,
    lib: {
      formats: ['es'],
      entry: { index: 'src/index.ts', runtime: 'src/runtime/index.ts', three: 'src/three/index.ts' },
    },
    // Vite keeps a library's white space, but a page with no bundler loads these files as they are.
    rolldownOptions: { external: /^three($|\/)/, output: { minify: true, comments: { annotation: true } } },
  },
})
