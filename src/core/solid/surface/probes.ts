import { triangleArea } from '../../geometry/mesh.ts'
import { add, normalize, scale, type Vec3 } from '../../math/vec3.ts'
import { PATCH } from '../solid.ts'
import { areaNormal, cornersOf, type Surface } from './surface.ts'

/** A place on a face, from which to look at what lies behind it or before it. */
export interface Probe {
  point: Vec3
  normal: Vec3
}

/** Towards one corner of the face by `pull`, from 0 at its centre to 1, and slightly off every line of symmetry. */
export function probeAt(surface: Surface, face: number, corner: number, pull: number): Probe {
  const corners = cornersOf(surface, face)
  const middle = corners.map((point, k) => scale(point, [0.3137, 0.3571, 0.3292][k])).reduce(add)
  return {
    point: add(scale(middle, 1 - pull), scale(corners[corner], pull)),
    normal: normalize(areaNormal(...corners)),
  }
}

/** Spread by area over the model's own faces. */
export function spreadProbes(surface: Surface, area: number, count = 32): Probe[] {
  const probes: Probe[] = []
  let passed = 0
  surface.sources.forEach((source, face) => {
    if (source !== PATCH) passed += triangleArea(surface, face)
    while (probes.length + 0.5 < (count * passed) / area) {
      probes.push(probeAt(surface, face, probes.length % 3, (0.618 * (probes.length + 1)) % 0.95))
    }
  })
  return probes
}

export function behind({ point, normal }: Probe, depth: number): Vec3 {
  return add(point, scale(normal, -depth))
}
