import {
  DoubleSide,
  LineBasicMaterial,
  MeshBasicMaterial,
  MeshDepthMaterial,
  MeshStandardMaterial,
  type Material,
  type MeshStandardMaterialParameters,
} from 'three'
import type { Batch } from '../../work/batch.ts'
import type { Materials } from './materials.ts'
import { shadePieces, type PaintUniforms } from './piece-shader.ts'
import type { Poses } from './poses.ts'

const ACCENT = '#f0a44b'
/** Lets lines that lie on a surface win over it. */
const BEHIND_LINES = { polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 1 }

const flat = (parameters: MeshStandardMaterialParameters): Material =>
  new MeshStandardMaterial({ roughness: 0.85, ...BEHIND_LINES, ...parameters })

const HELPERS = {
  outside: () => flat({}),
  inside: () => flat({ color: '#c4c4c4' }),
  faceted: () => flat({ flatShading: true }),
  ghost: () => flat({ flatShading: true, transparent: true, opacity: 0.2, depthWrite: false }),
  patch: () => flat({ color: ACCENT, emissive: '#7a3c00', flatShading: true, side: DoubleSide }),
  crack: () => new LineBasicMaterial({ color: '#0c0d0f', transparent: true, opacity: 0.6 }),
  faint: () => new LineBasicMaterial({ color: '#dfe2e7', transparent: true, opacity: 0.16 }),
  bond: () => new LineBasicMaterial({ vertexColors: true, transparent: true, depthTest: false, toneMapped: false }),
  selected: () => new MeshBasicMaterial({ color: ACCENT, transparent: true, opacity: 0.6, depthTest: false }),
  outline: () => new LineBasicMaterial({ color: '#ffffff', transparent: true, depthTest: false, toneMapped: false }),
  shadow: () => new MeshDepthMaterial(),
}
export type Helper = keyof typeof HELPERS
const TINTED: Helper[] = ['outside', 'inside', 'faceted', 'ghost']

/** The materials for one set of pieces. They outlive each break, because compiling shaders is slow. */
export class Wardrobe {
  private readonly helpers = new Map<Helper, Material>()
  private readonly copies = new Map<Material, Material>()

  constructor(
    private readonly pieces: Poses,
    private readonly paint: PaintUniforms,
  ) {}

  helper(name: Helper): Material {
    if (!this.helpers.has(name)) {
      const tinted = TINTED.includes(name)
      const paint = tinted ? this.paint : undefined
      this.helpers.set(name, shadePieces(HELPERS[name](), { pieces: this.pieces, tinted, paint }))
    }
    return this.helpers.get(name)!
  }

  /** As the game will show it. */
  textured(materials: Materials, { shading, attributes }: Batch): Material {
    const original = materials.materialOf(shading)
    if (!this.copies.has(original)) {
      const copy = Object.assign(original.clone(), BEHIND_LINES, { vertexColors: 'color' in attributes })
      // Without tangents, three derives them for UVs that run the other way from glTF's.
      if (copy instanceof MeshStandardMaterial && !attributes.tangent) copy.normalScale.y *= -1
      this.copies.set(original, shadePieces(copy, { pieces: this.pieces, paint: this.paint }))
      original.addEventListener('dispose', () => {
        this.copies.delete(original)
        // By then its successor has been drawn, and has taken over the compiled shader.
        setTimeout(() => copy.dispose(), 1000)
      })
    }
    return this.copies.get(original)!
  }

  dispose(): void {
    for (const material of [...this.helpers.values(), ...this.copies.values()]) material.dispose()
  }
}
