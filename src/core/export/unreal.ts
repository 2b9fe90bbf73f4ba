// Unreal's importer makes an asset of each mesh, and takes those named UCX_<mesh>_NN as that mesh's convex collision.
import type { Collider, Preset } from '../../runtime/formats/preset.ts'
import { addMeshNode, addPrimitive, setScene } from '../gltf/meshes.ts'
import type { Model } from '../import/model.ts'
import { add, pointAt, type Vec3 } from '../math/vec3.ts'
import type { ExportedFile } from './export-preset.ts'
import { hullGeometry } from './models.ts'
import { reopen, type Shown } from './reopen.ts'
import { sourcePrimitives } from './source-primitives.ts'
import { csvOf } from './tables.ts'

/** NAME.unreal.glb, and NAME.unreal.csv with a row for each of its fragments and static parts. */
export function unrealFiles(name: string, model: Model, preset: Preset, fractured: Uint8Array): ExportedFile[] {
  const { glb, bodies } = reopen(preset, fractured)
  const { fragments, statics } = preset
  // Assets of many props share a project, and their names can't hold a dot or a space.
  const prefix = `SM_${name.replace(/[^\p{L}\p{N}]/gu, '_')}`
  const numbered = (kind: string, i: number): string => `${prefix}_${kind}_${String(i).padStart(3, '0')}`
  const names = [...fragments.map((_, i) => numbered('fragment', i)), ...statics.map((_, i) => numbered('static', i))]
  const hulls = [...fragments, ...statics].map(({ colliders }) => colliders)

  /** A mesh and its hulls have one pivot, so they stay together whether or not the importer bakes transforms. */
  function addMesh({ name, origin: translation, primitives }: Shown, colliders: Collider[]): number[] {
    const drawn = primitives.map((primitive) => addPrimitive(glb, primitive, primitive.material))
    const shapes = colliders.flatMap((collider) => hullGeometry(collider) ?? [])
    return [
      addMeshNode(glb, { name, translation }, drawn),
      ...shapes.map((shape, i) =>
        addMeshNode(glb, { name: `UCX_${name}_${String(i).padStart(2, '0')}`, translation }, [
          addPrimitive(glb, shape),
        ]),
      ),
    ]
  }
  const intact: Shown = { name: `${prefix}_intact`, origin: [0, 0, 0], primitives: sourcePrimitives(model) }
  const inPlace = hulls.flatMap((colliders, i) => colliders.map((collider) => movedBy(bodies[i].origin, collider)))
  setScene(glb, name, [
    ...addMesh(intact, inPlace),
    ...bodies.flatMap((body, i) => addMesh({ ...body, name: names[i] }, hulls[i])),
  ])

  const rows = bodies.map(({ origin }, i) => ({
    Name: names[i],
    Location: unrealVector(origin),
    Mass: fragments[i]?.mass ?? 0,
    Anchored: fragments[i]?.anchored ?? true,
  }))
  return [
    { name: `${name}.unreal.glb`, bytes: glb.finish() },
    { name: `${name}.unreal.csv`, bytes: csvOf(rows) },
  ]
}

function movedBy(offset: Vec3, { points }: Collider): Collider {
  return { points: Array.from({ length: points.length / 3 }, (_, i) => add(pointAt(points, i), offset)).flat() }
}

/** In centimetres, with Y and Z changing places, as the importer turns glTF. */
function unrealVector(point: Vec3): string {
  const [x, y, z] = point.map((metres) => Number((100 * metres).toFixed(4)))
  return `(X=${x},Y=${z},Z=${y})`
}
