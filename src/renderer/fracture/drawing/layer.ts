import { BufferAttribute, BufferGeometry, Group, LineSegments, Mesh, Sphere, type Material } from 'three'
import type { Fragment } from '../../../core/pipeline/types.ts'
import { ClosedCracks } from '../../../three/closed-cracks.ts'
import type { Batch } from '../../work/batch.ts'

/** Batches on the GPU, one draw call each. */
export class Layer extends Group {
  private batches: Batch[] = []
  private cracks?: ClosedCracks
  declare children: (Mesh | LineSegments)[]

  /** With `shadowMaterial`, its opaque surfaces cast shadows. */
  constructor(private readonly shadowMaterial?: Material) {
    super()
  }

  /** Hides the layer if there are no `batches`, and frees the earlier ones if there are others. */
  show(batches: Batch[] | false | undefined, materialOf: (batch: Batch) => Material): void {
    this.visible = Boolean(batches)
    if (!batches) return
    if (batches !== this.batches) {
      this.dispose()
      this.batches = batches
      for (const batch of batches) this.add(objectOf(batch))
    }
    this.children.forEach((child, i) => {
      child.material = materialOf(batches[i])
      child.customDepthMaterial = this.shadowMaterial
      child.castShadow = Boolean(this.shadowMaterial) && child instanceof Mesh && !child.material.transparent
    })
  }

  closeCracks(fragments: Fragment[], matrices: Float32Array | undefined): void {
    if (matrices && this.visible && !this.cracks) {
      this.cracks = new ClosedCracks(fragments.map(({ centroid }) => centroid))
      for (const [i, { brokenFaces = [] }] of this.batches.entries()) {
        const index = this.children[i].geometry.index!
        for (const { piece, against, start } of brokenFaces) this.cracks.add(piece - 1, against, index, start)
      }
    }
    this.cracks?.update(matrices)
  }

  override dispose(): void {
    // The batches may be shown again.
    this.cracks?.update()
    this.cracks = undefined
    for (const { geometry } of this.children) geometry.dispose()
    this.clear()
    this.batches = []
  }
}

function objectOf({ shading, attributes, indices }: Batch): Mesh | LineSegments {
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1))
  for (const [name, values] of Object.entries(attributes)) {
    geometry.setAttribute(name, new BufferAttribute(values, values.length / attributes.piece.length))
  }
  // The shader moves the pieces, so their bounds mean nothing, and three need not work them out.
  geometry.boundingSphere = new Sphere()
  const object = shading === 'line' ? new LineSegments(geometry) : new Mesh(geometry)
  object.frustumCulled = false
  object.receiveShadow = true
  return object
}
