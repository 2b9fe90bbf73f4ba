import type { ManifoldToplevel } from 'manifold-3d'

let loading: Promise<ManifoldToplevel> | undefined

/** Loads Manifold's WASM on first use. Its objects live outside the JavaScript heap: `delete()` each one. */
export function loadManifold(): Promise<ManifoldToplevel> {
  return (loading ??= import('manifold-3d').then(async ({ default: start }) => {
    const manifold = await start()
    manifold.setup()
    return manifold
  }))
}
