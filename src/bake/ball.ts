import type { Geometry } from '../core/gltf/meshes.ts'
import { cbrt, cos, sin } from '../core/math/portable.ts'

/** A ball is of stone, in kg/m³. */
const DENSITY = 2700
const [RINGS, SECTORS] = [12, 24]

export const BALL_MATERIAL = {
  name: 'ball',
  pbrMetallicRoughness: { baseColorFactor: [0.07, 0.08, 0.1, 1], metallicFactor: 0, roughnessFactor: 0.35 },
}

export const ballRadius = (mass: number): number => cbrt((3 * mass) / (4 * Math.PI * DENSITY))

export function ballGeometry(mass: number): Geometry {
  const [normals, triangles]: number[][] = [[], []]
  for (let ring = 0; ring <= RINGS; ring++) {
    for (let sector = 0; sector < SECTORS; sector++) {
      const [down, round] = [(Math.PI * ring) / RINGS, (2 * Math.PI * sector) / SECTORS]
      normals.push(sin(down) * cos(round), cos(down), sin(down) * sin(round))
      const [here, next] = [sector, (sector + 1) % SECTORS].map((each) => ring * SECTORS + each)
      if (ring > 0 && ring < RINGS) triangles.push(here, next, here + SECTORS, here, next - SECTORS, next)
    }
  }
  const radius = ballRadius(mass)
  return {
    positions: Float32Array.from(normals, (value) => radius * value),
    normals: new Float32Array(normals),
    triangles: new Uint32Array(triangles),
  }
}
