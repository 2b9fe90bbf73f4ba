import type { Mesh } from '../geometry/mesh.ts'

/** What a vertex carries besides its position. An attribute that no part of the source has is absent. */
export interface VertexAttributes {
  /** Unit length, three a vertex. */
  normals: Float32Array
  /** One array per UV set, two numbers a vertex, with glTF's origin at the top left. */
  uvs: Float32Array[]
  /** Linear RGBA. */
  colors?: Float32Array
  /** x, y, z and handedness. */
  tangents?: Float32Array
}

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
}
