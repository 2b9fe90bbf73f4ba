import { BufferAttribute, BufferGeometry, Group, Mesh, type Material } from 'three'
import type { FragmentMesh, FragmentBuffers } from '../runtime/formats/buffers.ts'
import type { LoadedPreset } from './load.ts'

/** The presets whose materials belong to another. */
export const borrowers = new WeakSet<LoadedPreset>()

/**
 * Makes a fracture that `buffers` gave ready to draw, at once. It borrows its materials and static parts from `like`:
 * any preset of the same mesh and materials, such as a baked one.
 */
export function presetOfBuffers(
  { preset, meshes }: Pick<FragmentBuffers, 'preset' | 'meshes'>,
  like: LoadedPreset,
): LoadedPreset {
  const materials = new Map<string, Material>()
  const fractured = new Group()
  like.fractured.traverse((node) => {
    if (node instanceof Mesh) materials.set(node.material.name, node.material)
    if (preset.statics.some((part) => part.node === node.userData.name)) fractured.add(node.clone())
  })
  preset.fragments.forEach(({ node: name, centerOfMass }, index) => {
    const node = new Group()
    node.userData.name = name
    node.position.fromArray(centerOfMass)
    for (const mesh of meshes[index]) {
      const material = materials.get(mesh.material)
      if (!material) {
        throw new Error(
          `${like.preset.model} has no material "${mesh.material}". Use a preset of the same mesh and materials.`,
        )
      }
      node.add(new Mesh(geometryOf(mesh), material))
    }
    fractured.add(node)
  })
  // The pieces side by side are the only picture of a fragment that has been fractured again.
  const loaded = { preset, fractured, intact: fractured }
  borrowers.add(loaded)
  return loaded
}

function geometryOf({ positions, normals, uvs, colors, tangents, triangles, against }: FragmentMesh): BufferGeometry {
  const geometry = new BufferGeometry()
    .setIndex(new BufferAttribute(triangles, 1))
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3))
  uvs.forEach((set, i) => geometry.setAttribute(`uv${i || ''}`, new BufferAttribute(set, 2)))
  if (colors) geometry.setAttribute('color', new BufferAttribute(colors, 4))
  if (tangents) geometry.setAttribute('tangent', new BufferAttribute(tangents, 4))
  geometry.userData.against = against
  return geometry
}
