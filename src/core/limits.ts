export const MAX_FILE_BYTES = 512 * 1024 * 1024
export const MAX_TRIANGLES = 2_000_000
export const MAX_FRAGMENTS = 5000
export const MAX_CHIPS = 2000
export const MAX_LEVELS = 4
/** A hull with more vertices can exceed the 255 triangles of Unity's convex MeshCollider. */
export const MAX_HULL_VERTICES = 129
/** In one push scenario. */
export const MAX_BODIES = 100_000
/** At the start of a push scenario. Their number grows with the square of the bodies on one spot. */
export const MAX_OVERLAPS = 2_000_000
/** Of a policy's network. */
export const MAX_LAYER_WIDTH = 512
export const MAX_HIDDEN_LAYERS = 4
/** Of a baked animation. */
export const MAX_BAKE_SECONDS = 600
export const MAX_BAKE_FPS = 240
/** Variants of one prop, for each impact. */
export const MAX_SEEDS = 100
