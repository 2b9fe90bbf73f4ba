import { RayCaster } from '../../geometry/rays.ts'
import { scale } from '../../math/vec3.ts'
import { PATCH, type Solid } from '../solid.ts'
import type { Surface, Tolerances } from '../surface/surface.ts'
import { behind, probeAt, type Probe } from '../surface/probes.ts'

/** Where a patch has come to lie on the artist's faces and hide them, it takes their look. Works in place. */
export function restoreHiddenFaces(solid: Solid, drawn: Surface, { contact }: Tolerances): void {
  if (!solid.sources.includes(PATCH)) return
  const caster = new RayCaster(drawn)
  const sourceUnder = (probe: Probe): number => {
    let source = PATCH
    const onHit = (face: number, leaves: number): void => {
      if (leaves < 0) source = drawn.sources[face]
    }
    caster.cast(behind(probe, -contact), scale(probe.normal, -1), onHit, 2 * contact)
    return source
  }
  solid.sources.forEach((source, face) => {
    if (source === PATCH && [0, 1, 2].every((corner) => sourceUnder(probeAt(solid, face, corner, 0.7)) !== PATCH)) {
      solid.sources[face] = sourceUnder(probeAt(solid, face, 0, 0))
    }
  })
}
