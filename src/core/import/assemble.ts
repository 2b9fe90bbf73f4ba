import { InputError } from '../errors.ts'
import { stemOf } from './links.ts'
import type { Model } from './model.ts'
import { completeNormals } from './normals.ts'
import { checkTriangleCount, type Source, type Section } from './source.ts'
import { completeTangents, needsTangents } from './tangents.ts'
import { UniqueNames } from './unique-names.ts'

/** Exports hold float32, whose squares overflow a little beyond this. */
const MAX_COORDINATE = 1e15

/** Joins what a reader found into one model, in which every attribute is complete and valid glTF. */
export function assemble(
  source: Pick<Source, 'name' | 'palette' | 'partNames'>,
  sections: Section[],
  creaseCosine: number,
): Model {
  const { name, palette } = source
  const triangleCount = sections.reduce((sum, { triangles }) => sum + triangles.length / 3, 0)
  if (triangleCount === 0) {
    throw new InputError(`${name} has no faces. Export a mesh with faces: points and lines can't be broken.`)
  }
  checkTriangleCount(name, triangleCount)

  let vertexCount = 0
  const starts = sections.map(({ positions }) => (vertexCount += positions.length / 3) - positions.length / 3)
  const attribute = (
    width: number,
    fill: number,
    pick: (section: Section) => Float32Array | undefined,
  ): Float32Array => {
    const all = new Float32Array(width * vertexCount).fill(fill)
    sections.forEach((section, i) =>
      all.set(pick(section)?.map((value) => (Number.isFinite(value) ? value : fill)) ?? [], width * starts[i]),
    )
    return all
  }
  const positions = new Float64Array(3 * vertexCount)
  const triangles = new Uint32Array(3 * triangleCount)
  const triangleMaterials = new Uint32Array(triangleCount)
  const triangleParts = new Uint32Array(triangleCount)
  let next = 0
  for (const [i, section] of sections.entries()) {
    positions.set(section.positions, 3 * starts[i])
    triangleMaterials.set(section.triangleMaterials, next / 3)
    triangleParts.set(section.triangleParts, next / 3)
    triangles.set(starts[i] === 0 ? section.triangles : section.triangles.map((vertex) => starts[i] + vertex), next)
    next += section.triangles.length
  }
  checkPositions(name, positions)

  const uvSets = sections.reduce((most, { uvs = [] }) => Math.max(most, uvs.length), palette.uvSets)
  const hasTangents = sections.some(({ tangents }) => tangents) || palette.materials.some(needsTangents)
  const model = completeNormals(
    {
      name,
      positions,
      triangles,
      normals: attribute(3, 0, ({ normals }) => normals),
      uvs: Array.from({ length: uvSets }, (_, set) => attribute(2, 0, ({ uvs }) => uvs?.[set])),
      colors: sections.some(({ colors }) => colors)
        ? attribute(4, 1, ({ colors }) => colors).map((channel) => Math.min(1, Math.max(0, channel)))
        : undefined,
      tangents: hasTangents ? attribute(4, 0, ({ tangents }) => tangents) : undefined,
      triangleMaterials,
      materialNames: palette.materials.map((material) => material.name!),
      palette: palette.glb.finish(),
      triangleParts,
      partNames: namePartsInUse(source, triangleParts),
      warnings: [],
      corrections: [],
    },
    creaseCosine,
  )
  if (model.tangents) completeTangents(model, model.tangents)
  return model
}

function checkPositions(name: string, positions: Float64Array): void {
  for (let i = 0; i < positions.length; i++) {
    if (!(Math.abs(positions[i]) < MAX_COORDINATE)) {
      throw new InputError(
        `${name} has a vertex with the coordinate ${positions[i]}. Mend or delete it in your modelling tool, and export again.`,
      )
    }
    // Minus zero would not match zero when points are compared by their bits.
    positions[i] += 0
  }
}

/** Renumbers `triangleParts` so that no part is empty. */
function namePartsInUse({ name, partNames }: Pick<Source, 'name' | 'partNames'>, triangleParts: Uint32Array): string[] {
  const unique = new UniqueNames(stemOf(name))
  const names: string[] = []
  const numbers: number[] = []
  for (let triangle = 0; triangle < triangleParts.length; triangle++) {
    const part = triangleParts[triangle]
    triangleParts[triangle] = numbers[part] ??= names.push(unique.claim(partNames[part])) - 1
  }
  return names
}
