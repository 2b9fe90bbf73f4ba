import startManifold from 'manifold-3d'
import { sectionOfPolygons } from '../../src/core/import/polygons.ts'
import { add, cross, distance, dot, pointAt, scale, subtract, type Vec3 } from '../../src/core/math/vec3.ts'
import { addFinish } from '../textures/finish.ts'
import { clamp, mix } from '../textures/noise.ts'
import { marble } from './pillar.ts'
import type { Sample } from './sample.ts'

const PLINTH = 0.4

/** A run of balls, each its centre above the plinth and its radius, and how softly it melts into the rest. */
type Limb = [softness: number, ...balls: [x: number, y: number, z: number, radius: number][]]

/** An athlete who holds up a ball, with his weight on one leg. */
// prettier-ignore
const LIMBS: Limb[] = [
  [0.05, [0.02, 0.95, 0, 0.112], [0.012, 1.1, 0.008, 0.098], [0, 1.3, 0.012, 0.118]],
  [0.05, [0.07, 0.94, -0.018, 0.092]], [0.05, [-0.035, 0.92, -0.018, 0.09]],
  [0.04, [0.05, 1.16, 0.005, 0.06], [0.075, 1.34, 0.022, 0.088]],
  [0.04, [-0.03, 1.16, 0.005, 0.06], [-0.075, 1.355, 0.022, 0.088]],
  [0.04, [0.17, 1.4, 0, 0.058], [0, 1.43, -0.018, 0.055], [-0.17, 1.44, 0, 0.058]],
  [0.025, [0, 1.44, -0.008, 0.05], [-0.004, 1.58, 0.004, 0.042]],
  [0.015, [-0.008, 1.675, 0, 0.086], [-0.018, 1.6, 0.042, 0.052]],
  [0.01, [-0.028, 1.675, 0.078, 0.008], [-0.033, 1.642, 0.097, 0.012]],
  [0.02, [0.185, 1.39, 0, 0.054], [0.235, 1.26, -0.02, 0.047], [0.262, 1.14, -0.025, 0.036], [0.275, 1.07, 0, 0.039], [0.285, 0.92, 0.06, 0.022]],
  [0.012, [0.287, 0.89, 0.072, 0.032], [0.28, 0.82, 0.095, 0.026]],
  [0.02, [-0.185, 1.45, 0, 0.054], [-0.3, 1.51, 0.02, 0.047], [-0.4, 1.57, 0.04, 0.036], [-0.41, 1.64, 0.055, 0.039], [-0.39, 1.8, 0.09, 0.022]],
  [0.012, [-0.39, 1.83, 0.095, 0.032], [-0.4, 1.865, 0.14, 0.026]],
  [0.008, [-0.375, 1.93, 0.105, 0.08]],
  [0.025, [0.085, 0.88, 0, 0.084], [0.08, 0.7, 0.012, 0.073], [0.072, 0.5, 0.01, 0.049], [0.07, 0.36, -0.014, 0.057], [0.062, 0.09, -0.01, 0.031]],
  [0.02, [0.062, 0.03, -0.025, 0.038], [0.085, 0.012, 0.13, 0.03]],
  [0.025, [-0.055, 0.86, 0.005, 0.084], [-0.09, 0.69, 0.05, 0.072], [-0.12, 0.5, 0.085, 0.049], [-0.135, 0.36, 0.035, 0.056], [-0.15, 0.1, -0.02, 0.031]],
  [0.02, [-0.15, 0.04, -0.035, 0.038], [-0.195, 0.012, 0.11, 0.03]],
]

/** How far inside the figure a point is. */
function depthAt([x, y, z]: Vec3): number {
  const point: Vec3 = [x, y - PLINTH, z]
  return LIMBS.reduce((depth, [softness, ...balls]) => {
    const depths = balls.map((ball, i) => {
      const next = balls[i + 1] ?? ball
      const [from, way] = [pointAt(ball, 0), subtract(pointAt(next, 0), pointAt(ball, 0))]
      const share = clamp(dot(subtract(point, from), way) / (dot(way, way) || 1))
      return mix(ball[3], next[3], share) - distance(point, add(from, scale(way, share)))
    })
    const own = Math.max(...depths)
    return Math.max(depth, own) + (softness * clamp(1 - Math.abs(depth - own) / softness) ** 2) / 4
  }, -1)
}

export const statue: Sample = {
  name: 'statue',
  partNames: ['statue'],
  isSmooth: true,
  async build(palette) {
    const material = await addFinish(palette, marble)
    const library = await startManifold()
    library.setup()
    const { Manifold } = library
    const figure = Manifold.levelSet(
      depthAt,
      { min: [-0.55, PLINTH - 0.05, -0.2], max: [0.4, PLINTH + 2.1, 0.25] },
      0.016,
    )
    const course = (width: number, from: number, to: number): typeof figure =>
      Manifold.cube([width, to - from, width], true).translate([-0.04, (from + to) / 2, 0.03])
    const plinth = [course(0.66, 0, 0.08), course(0.54, 0.07, PLINTH - 0.04), course(0.6, PLINTH - 0.05, PLINTH)]
    const { vertProperties, triVerts } = Manifold.union([figure.simplify(0.0008), ...plinth]).getMesh()

    // Each face is mapped along the axis that it faces most.
    const uvs = Array.from(triVerts, (vertex, corner) => {
      const [a, b, c] = [0, 1, 2].map((k) => pointAt(vertProperties, triVerts[corner - (corner % 3) + k]))
      const facing = cross(subtract(b, a), subtract(c, a)).map(Math.abs)
      const [x, y, z] = scale(pointAt(vertProperties, vertex), 1 / marble.span)
      return [
        [z, y],
        [x, z],
        [x, y],
      ][facing.indexOf(Math.max(...facing))]
    })
    const rows = new Map(uvs.map((uv, row) => [uv.join(), row]))
    return [
      sectionOfPolygons('statue', {
        sizes: new Int32Array(triVerts.length / 3).fill(3),
        positions: { values: Float64Array.from(vertProperties), rows: Int32Array.from(triVerts) },
        uvs: [{ values: uvs.flat(), rows: Int32Array.from(uvs, (uv) => rows.get(uv.join())!) }],
        materialOf: () => material,
        partOf: () => 0,
      }),
    ]
  },
  settings: {
    material: 'stone',
    pattern: 'normal',
    fragments: 24,
    anchor: 'base',
    impacts: [{ point: [0, PLINTH + 1.3, 0.13], direction: [0, 0, -1] }],
    inner: { color: '#ddd6c8' },
  },
}
