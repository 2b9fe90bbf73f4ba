import type { Mesh, VertexAttributes } from '../geometry/mesh.ts'

/** A source file as the artist made it: one triangle list in scene space, metres, +Y up. Plain data. */
export interface Model extends Mesh, VertexAttributes {
  /** The file's name, without folders. */
  name: string
  /** For each triangle, its index in `materialNames` and in the palette. */
  triangleMaterials: Uint32Array
  materialNames: string[]
  /** A GLB that holds the materials and their textures, and no geometry. */
  palette: Uint8Array
  /** For each triangle, its index in `partNames`. */
  triangleParts: Uint32Array
  /** The source's objects, each with a unique name. */
  partNames: string[]
  /** What was missing or left out, such as a texture. */
  warnings: string[]
  /** What release 1 read wrongly from the file. */
  corrections: string[]
}
