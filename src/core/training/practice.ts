// The breaks that a policy practises on: a solid, a wish and a start, all drawn from a seed.
import type { Recipe } from '../formats/recipe.ts'
import type { Brush, Impact, Stroke } from '../formats/settings.ts'
import type { Mesh } from '../geometry/mesh.ts'
import { PATTERNS, type Pattern } from '../materials.ts'
import { exp } from '../math/portable.ts'
import { gaussian, seededRandom, type Random } from '../math/random.ts'
import { add, distance, normalize, pointAt, scale, type Vec3 } from '../math/vec3.ts'
import type { PlanRequest } from '../policy/plan-sites.ts'
import { clumpOf } from '../target/clump.ts'
import type { Wish } from '../target/target.ts'
import { SHAPES } from './shapes.ts'

/** A solid to train on. With a wish, every break of it has that wish; without, wishes are drawn at random. */
export interface Subject {
  name: string
  solid: Mesh
  wish?: Wish
}

/** Fewer than a real break uses: the policy only has to meet cells of the same kinds. */
export const PRACTICE_SPECKS = 24_000

export function generatedSubjects(seed: number): Subject[] {
  const random = seededRandom(seed)
  return [1, 2, 3, 4].flatMap(() => Object.entries(SHAPES).map(([name, make]) => ({ name, solid: make(random) })))
}

export const pick = <T>(items: readonly T[], random: Random): T => items[Math.floor(random() * items.length)]

export function practiceBreak({ solid, wish }: Subject, pattern: Pattern, recipe: Recipe, random: Random): PlanRequest {
  const { fragments, random_starts } = recipe.environment
  return {
    ...(wish ?? randomWish(solid, pattern, random)),
    solid,
    count: Math.round(fragments * (0.5 + random())),
    seed: Math.floor(random() * 0x100000000),
    start: random() < random_starts ? 'random' : 'shaped',
  }
}

function randomWish(solid: Mesh, pattern: Pattern, random: Random): Wish {
  const { centroid, width } = clumpOf(solid, PRACTICE_SPECKS)
  const direction = (): Vec3 => normalize([gaussian(random), gaussian(random), gaussian(random)])
  const onSurface = (): Vec3 => {
    const first = 3 * Math.floor((random() * solid.triangles.length) / 3)
    const [a, b, c] = [0, 1, 2].map((k) => pointAt(solid.positions, solid.triangles[first + k]))
    const [u, v] = [Math.sqrt(random()), random()]
    return add(scale(a, 1 - u), add(scale(b, u * v), scale(c, u * (1 - v))))
  }
  const impact = (): Impact => {
    // Few of a pane's triangles are its faces, so many impacts are drawn in towards the middle.
    const inward = random() < 0.5 ? random() : 0
    const point = add(scale(onSurface(), 1 - inward), scale(centroid, inward))
    const hasRadius = pattern !== 'uniform' && random() < 0.15
    return {
      point,
      strength: exp(0.6 * gaussian(random)),
      direction: random() < 0.5 ? direction() : undefined,
      radius: hasRadius ? (0.1 + 0.4 * random()) * (width + distance(point, centroid)) : undefined,
    }
  }
  const stroke = (): Stroke => ({
    brush: pick<Brush>([...PATTERNS, 'finer', 'coarser', 'grain', 'grain'], random),
    points: [...onSurface(), ...onSurface()],
    radius: (0.2 + 0.4 * random()) * width,
    falloff: random(),
    direction: direction(),
  })
  return {
    pattern,
    impacts: Array.from({ length: random() < 0.8 ? 1 : 2 + Math.floor(2 * random()) }, impact),
    strokes: Array.from({ length: random() < 0.75 ? 0 : 2 }, stroke),
  }
}
