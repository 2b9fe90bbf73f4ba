import { boundsOf } from '../../core/geometry/mesh.ts'
import { splitGlb } from '../../core/gltf/glb.ts'
import type { ImportOptions } from '../../core/import/import-model.ts'
import { subtract } from '../../core/math/vec3.ts'
import { prepareProp } from '../../core/pipeline/prepare-prop.ts'
import { readModel } from '../../node/read-files.ts'
import type { Summary } from './summary.ts'

export interface MeshOptions extends ImportOptions {
  thickness?: number
}

/** The import report: what the file holds, and what it takes to make it solid. */
export async function inspectMesh(path: string, options: MeshOptions): Promise<Summary> {
  const { model } = await readModel(path, options)
  const { bodies, repairs } = await prepareProp(model, { parts: [], thickness: options.thickness })
  const { low, high } = boundsOf(model.positions)
  return {
    facts: {
      kind: 'mesh',
      triangles: model.triangles.length / 3,
      size: subtract(high, low),
      center: bodies[0].centroid,
      volume: bodies[0].volume,
      parts: model.partNames,
      materials: model.materialNames,
      textures: splitGlb(model.palette).json.images?.map(({ name }) => name) ?? [],
      repairs,
    },
    warnings: model.warnings,
  }
}
