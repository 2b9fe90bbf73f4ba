import { basename, dirname } from 'node:path'
import { cutSolid } from '../../src/core/cut/cut-solid.ts'
import type { Mesh } from '../../src/core/geometry/mesh.ts'
import { momentsOf, type Moments } from '../../src/core/geometry/moments.ts'
import { prepareProp } from '../../src/core/pipeline/prepare-prop.ts'
import { planSites, type PlanRequest } from '../../src/core/policy/plan-sites.ts'
import type { Policy } from '../../src/core/policy/policy.ts'
import { PATCH, type Solid } from '../../src/core/solid/solid.ts'
import { patternFigures, type PatternFigures } from '../../src/core/target/figures.ts'
import { box } from '../../src/core/training/shapes.ts'
import { readModel } from '../../src/node/read-files.ts'

export type Request = PlanRequest & { solid: Solid }

export const solidOf = (mesh: Mesh): Solid => ({
  ...mesh,
  sources: new Int32Array(mesh.triangles.length / 3).fill(PATCH),
})
export const CUBE = solidOf(box(1, 1, 1))
export const PANE = solidOf(box(1, 1, 0.01))

/** With no paths, the samples, which no policy is trained on. */
export async function readSolids(paths: string[]): Promise<{ name: string; solid: Solid }[]> {
  const samples = ['brick-wall', 'glass-pane', 'pillar', 'vase'].map((name) => `resources/samples/${name}.glb`)
  const solids = []
  for (const path of paths.length > 0 ? paths : samples) {
    const { bodies } = await prepareProp((await readModel(path)).model, { parts: [] })
    solids.push({
      name: basename(/^(model|scene)\./.test(basename(path)) ? dirname(path) : path),
      solid: bodies[0].solid,
    })
  }
  return solids
}

export function requestOf(solid: Solid, rest: Partial<PlanRequest> = {}): Request {
  const impacts = rest.impacts ?? [{ point: momentsOf(solid).centroid, strength: 1 }]
  return { pattern: 'uniform', count: 50, seed: 1, start: 'shaped', strokes: [], ...rest, impacts, solid }
}

export function piecesOf(request: Request, policy: Pick<Policy, 'network' | 'recipe'>): Solid[] {
  return cutSolid(request.solid, planSites(request, policy), { seed: request.seed })
}

export function measured(pieces: Solid[], { impacts }: Request): PatternFigures & { fragments: Moments[] } {
  const fragments = pieces.map(momentsOf)
  return { ...patternFigures(fragments, impacts), fragments }
}

export const seedsUpTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i + 1)
