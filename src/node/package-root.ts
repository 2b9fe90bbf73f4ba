import { createRequire } from 'node:module'
import { dirname, join } from '../shared/paths.ts'

// The package finds itself by name, so this holds from the sources, from any bundle and inside the desktop app.
export const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('shardwright/package.json'))

export const RENDERER_FOLDER = join(PACKAGE_ROOT, 'dist/renderer')
export const SAMPLES_FOLDER = join(PACKAGE_ROOT, 'resources/samples')
