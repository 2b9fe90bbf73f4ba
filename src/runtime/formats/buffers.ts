import type { Preset } from './preset.ts'

/** The triangles of one material on a fragment, about its centre of mass. */
export interface FragmentMesh {
  /** The name that the material has in a fractured GLB of the same mesh. */
  material: string
  positions: Float32Array
  normals: Float32Array
  /** One array for each UV set. */
  uvs: Float32Array[]
  /** Linear RGBA. */
  colors?: Float32Array
  tangents?: Float32Array
  triangles: Uint32Array
  /** On broken faces: runs of triangles, each as its length and then the fragments that lie against it. */
  against?: number[][]
}

/** A fracture as plain buffers, which a worker can post, and which `presetOfBuffers` of shardwright/three takes. */
export interface FragmentBuffers {
  preset: Preset
  /** For each fragment. */
  meshes: FragmentMesh[][]
  /** For each fragment, what `buffers` needs to fracture it again. Pass it on as it is. */
  solids: object[]
  warnings: string[]
}
