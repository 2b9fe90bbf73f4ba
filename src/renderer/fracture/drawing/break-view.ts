import { Group, Matrix4, Ray, Vector3, type Material } from 'three'
import type { Fracture } from '../../../core/pipeline/types.ts'
import type { Solid } from '../../../core/solid/solid.ts'
import { NEUTRAL } from '../../project/colors.ts'
import { batchesOf, STILL, type Batch } from '../../work/batch.ts'
import { cracksOf } from '../../work/outlines.ts'
import { Layer } from './layer.ts'
import type { Materials } from './materials.ts'
import type { PaintUniforms } from './piece-shader.ts'
import { Poses } from './poses.ts'
import type { Sight, ViewMode } from './view-modes.ts'
import { Wardrobe } from './wardrobe.ts'

export interface Showing {
  mode: ViewMode
  materials: Materials
  /** Shows the prop unbroken, as it is too while there is no break. */
  isWhole: boolean
  showsCracks: boolean
  selected?: number
}

/** One break in any view mode. However many fragments it has, it takes a draw call for each material. */
export class BreakView extends Group {
  private readonly pieces = new Poses()
  private readonly wardrobe: Wardrobe
  private readonly parts: Record<'whole' | 'statics' | 'surfaces' | 'cracks' | 'helpers' | 'selected', Layer>
  private fracture?: Fracture
  private poses: Matrix4[] = []

  constructor(paint: PaintUniforms) {
    super()
    this.wardrobe = new Wardrobe(this.pieces, paint)
    const layer = (): Layer => new Layer(this.wardrobe.helper('shadow'))
    this.parts = {
      whole: layer(),
      statics: layer(),
      surfaces: layer(),
      cracks: layer(),
      helpers: layer(),
      selected: layer(),
    }
    this.parts.selected.renderOrder = 1
    this.add(...Object.values(this.parts))
  }

  /** Follow it with `pose`. */
  show(sight: Sight, { mode, materials, isWhole, showsCracks, selected }: Showing): void {
    const { prop, broken } = sight
    const { parts, wardrobe, pieces } = this
    const fracture = (this.fracture = broken?.fracture)
    pieces.reserve(1 + (fracture?.fragments.length ?? 0))
    pieces.setMatrix(STILL, new Matrix4())
    pieces.setColor(STILL, NEUTRAL)
    if (broken && mode.colorOf) {
      const seen = { ...sight, broken }
      broken.fracture.fragments.forEach((fragment, i) => pieces.setColor(i + 1, mode.colorOf!(fragment, i, seen)))
    }

    const dress = (batch: Batch): Material => {
      if (!mode.colorOf) return wardrobe.textured(materials, batch)
      return wardrobe.helper(mode.seeThrough ? 'ghost' : typeof batch.shading === 'number' ? 'outside' : 'inside')
    }
    const helpers = mode.helpers?.of(sight)
    const showsSurface = mode.seeThrough || !helpers
    const picture = showsSurface && !isWhole && broken?.picture
    const fragment = selected !== undefined && !mode.isWhole && fracture?.fragments[selected]

    parts.whole.show(showsSurface && !picture && prop.whole, dress)
    parts.statics.show(picture && prop.statics, dress)
    parts.surfaces.show(picture && picture.surfaces, dress)
    parts.cracks.show(showsCracks && picture && picture.cracks, () =>
      wardrobe.helper(mode.seeThrough ? 'faint' : 'crack'),
    )
    parts.helpers.show(helpers, (batch) => wardrobe.helper(mode.helpers!.material(batch)))
    parts.selected.show(fragment && highlightOf(fragment.solid, selected + 1), ({ shading }) =>
      wardrobe.helper(shading === 'line' ? 'outline' : 'selected'),
    )
  }

  /** Moves each fragment from where it lies in the unbroken prop. */
  pose(poseOf: (centroid: Vector3, fragment: number) => Matrix4): void {
    this.poses = this.fracture?.fragments.map(({ centroid }, i) => poseOf(new Vector3(...centroid), i)) ?? []
    this.poses.forEach((pose, i) => this.pieces.setMatrix(i + 1, pose))
  }

  /** Takes the player's matrices, and hides the broken faces that they leave closed. With none, all are drawn. */
  closeCracks(matrices: Float32Array | undefined): void {
    if (this.fracture) this.parts.surfaces.closeCracks(this.fracture.fragments, matrices)
  }

  /** The first fragment that a ray meets, as posed, and where. */
  pick(ray: Ray): { fragment: number; point: Vector3 } | undefined {
    const [a, b, c, point, local] = [new Vector3(), new Vector3(), new Vector3(), new Vector3(), new Ray()]
    let [nearest, least]: [ReturnType<BreakView['pick']>, number] = [undefined, Infinity]
    this.fracture?.fragments.forEach(({ solid: { positions, triangles } }, fragment) => {
      const pose = this.poses[fragment]
      if (pose.determinant() === 0) return
      local.copy(ray).applyMatrix4(pose.clone().invert())
      for (let corner = 0; corner < triangles.length; corner += 3) {
        a.fromArray(positions, 3 * triangles[corner])
        b.fromArray(positions, 3 * triangles[corner + 1])
        c.fromArray(positions, 3 * triangles[corner + 2])
        const distance = local.intersectTriangle(a, b, c, true, point)?.applyMatrix4(pose).distanceTo(ray.origin)
        if (distance !== undefined && distance < least)
          [nearest, least] = [{ fragment, point: point.clone() }, distance]
      }
    })
    return nearest
  }

  override dispose(): void {
    this.removeFromParent()
    for (const part of [...Object.values(this.parts), this.wardrobe, this.pieces]) part.dispose()
  }
}

function highlightOf(solid: Solid, piece: number): Batch[] {
  return batchesOf([
    { shading: 'plain', piece, positions: solid.positions, indices: solid.triangles },
    { shading: 'line', piece, ...cracksOf(solid) },
  ])
}
