import { BatchedMesh, Group, Matrix4, Mesh, Texture, type BufferGeometry, type Material, type Object3D } from 'three'
import { ClosedCracks } from './closed-cracks.ts'
import type { LoadedPreset } from './load.ts'

const scratch = new Matrix4()

/** Draws a broken prop: all of its fragments in one call for each material, and its static parts. */
export class FragmentView extends Group {
  readonly #batches: { mesh: BatchedMesh; fragments: number[] }[]
  readonly #cracks: ClosedCracks

  constructor({ preset, fractured }: LoadedPreset) {
    super()
    const nodes = new Map<unknown, Object3D>()
    // GLTFLoader changes names that animations could not use, and keeps the file's own here.
    fractured.updateMatrixWorld()
    fractured.traverse((node) => nodes.has(node.userData.name) || nodes.set(node.userData.name, node))
    const nodeOf = (name: string): Object3D => {
      const node = nodes.get(name)
      if (!node) throw new Error(`${preset.model} has no node "${name}". Export it again together with its preset.`)
      return node
    }

    const groups = new Map<string, { material: Material; geometries: BufferGeometry[]; fragments: number[] }>()
    preset.fragments.forEach(({ node }, index) =>
      nodeOf(node).traverse((mesh) => {
        if (!(mesh instanceof Mesh)) return
        const key = `${mesh.material.uuid} ${Object.keys(mesh.geometry.attributes).sort()}`
        if (!groups.has(key)) groups.set(key, { material: mesh.material, geometries: [], fragments: [] })
        groups.get(key)!.geometries.push(mesh.geometry)
        groups.get(key)!.fragments.push(index)
      }),
    )
    this.#cracks = new ClosedCracks(preset.fragments.map(({ centerOfMass }) => centerOfMass))
    this.#batches = [...groups.values()].map(({ material, geometries, fragments }) => {
      const mesh = batchOf(geometries, material)
      geometries.forEach(({ userData: { against } }, i) => {
        if (against)
          this.#cracks.add(fragments[i], against, mesh.geometry.index!, mesh.getGeometryRangeAt(i)!.indexStart)
      })
      return { mesh, fragments }
    })
    for (const { mesh } of this.#batches) this.add(mesh)
    for (const { node } of preset.statics) this.add(nodeOf(node).clone())
  }

  /** Takes `PropSimulation.matrices`, which are in world space. */
  show(matrices: Float32Array, mirrored: boolean): void {
    this.#cracks.update(matrices)
    for (const { mesh, fragments } of this.#batches) {
      // three turns a mirrored object's faces round, but not a mirrored instance's: so the batch does the mirroring.
      mesh.matrixWorld.makeScale(mirrored ? -1 : 1, 1, 1)
      fragments.forEach((fragment, instance) => {
        scratch.fromArray(matrices, 16 * fragment).premultiply(mesh.matrixWorld)
        mesh.setMatrixAt(instance, scratch).setVisibleAt(instance, scratch.determinant() > 0)
      })
      mesh.boundingSphere = mesh.boundingBox = null
    }
  }

  /** Frees the GPU memory that is this view's alone. */
  freeBatches(): void {
    for (const { mesh } of this.#batches) mesh.dispose()
  }

  /** Frees what it shares with its preset too. three uploads that again if it is ever drawn. */
  freeAll(): void {
    this.freeBatches()
    this.traverse((mesh) => {
      if (!(mesh instanceof Mesh)) return
      for (const value of Object.values(mesh.material)) if (value instanceof Texture) value.dispose()
      mesh.material.dispose()
      mesh.geometry.dispose()
    })
  }
}

function batchOf(geometries: BufferGeometry[], material: Material): BatchedMesh {
  const vertices = geometries.reduce((sum, { attributes }) => sum + attributes.position.count, 0)
  const indices = geometries.reduce((sum, { index }) => sum + (index?.count ?? 0), 0)
  const batch = new BatchedMesh(geometries.length, vertices, indices, material)
  for (const geometry of geometries) batch.addInstance(batch.addGeometry(geometry))
  batch.matrixWorldAutoUpdate = false
  // Each fragment is culled on its own.
  batch.frustumCulled = false
  return batch
}
