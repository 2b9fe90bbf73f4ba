import type { Sites } from '../cut/sites.ts'
import type { Recipe } from '../formats/recipe.ts'
import type { Moments, Symmetric3 } from '../geometry/moments.ts'
import { principalAxes } from '../geometry/principal-axes.ts'
import { add, dot, scale, subtract, type Vec3 } from '../math/vec3.ts'
import { mean } from '../target/figures.ts'
import { SUMS, type Scene } from '../target/scene.ts'
import { Cells } from './cells.ts'
import { CENTROID, costOf, COVARIANCE, EMPTY, formOf, PIECES, VOLUME, type Goal } from './cost.ts'
import { Straightness } from './straightness.ts'

/** One break in the making: sites in a scene, the cells they make, and what each cell should be. */
export class Environment {
  readonly cells: Cells
  /** Each cell's measures, as cost.ts lays them out. */
  readonly forms: Float64Array[]
  readonly goals: Goal[] = []
  straightness!: Straightness

  /** `sites` holds x, y, z and weight of each, relative to the scene's origin. */
  constructor(
    readonly scene: Scene,
    readonly sites: Float64Array,
    private readonly reward: Recipe['reward'],
  ) {
    this.cells = new Cells(scene, sites)
    this.forms = Array.from({ length: scene.count }, () => new Float64Array(SUMS))
    this.measure()
    this.reseed()
  }

  /** Adds to each site's x, y, z and weight. */
  move(moves: Float64Array): void {
    for (let i = 0; i < moves.length; i++) this.sites[i] += moves[i]
    this.measure()
  }

  place(sites: Float64Array): void {
    this.sites.set(sites)
    this.measure()
  }

  /** The site of an empty cell starts again by halving an oversized one, since the cutter has no use for it either. */
  reseed(): void {
    const { forms, sites } = this
    if (forms.every((form) => form[PIECES] > EMPTY)) return
    const bySize = forms.map((_, cell) => cell).sort((a, b) => forms[a][PIECES] - forms[b][PIECES])
    for (let rank = 0; forms[bySize[rank]][PIECES] <= EMPTY; rank++) {
      const donor = bySize[bySize.length - 1 - rank]
      if (forms[donor][PIECES] <= EMPTY) break
      const { centroid, covariance } = this.momentsOf(donor)
      // A wedge or a splinter is split along its length.
      const { direction, variance } = principalAxes(covariance)[this.goals[donor].wanted.stretch > 1.5 ? 1 : 0]
      const old: Vec3 = [sites[4 * donor], sites[4 * donor + 1], sites[4 * donor + 2]]
      const site = add(old, scale(direction, 1.5 * Math.sqrt(variance)))
      const [toOld, toNew] = [subtract(old, centroid), subtract(site, centroid)]
      sites.set([...site, sites[4 * donor + 3] + dot(toNew, toNew) - dot(toOld, toOld)], 4 * bySize[rank])
    }
    this.measure()
  }

  /** The mean over the cells. */
  cost(): number {
    const { forms, goals, straightness } = this
    // Each face is met from both sides.
    return mean(forms.map((form, cell) => costOf(form, goals[cell]) + straightness.costAt(cell) / 2))
  }

  /** Relative to the scene's origin. */
  momentsOf(cell: number): Moments {
    const form = this.forms[cell]
    return {
      volume: form[VOLUME],
      centroid: [form[CENTROID], form[CENTROID + 1], form[CENTROID + 2]],
      covariance: [...form.subarray(COVARIANCE, COVARIANCE + 6)] as Symmetric3,
    }
  }

  /** In the solid's own coordinates. */
  result(): Sites {
    const { sites, scene } = this
    return {
      positions: Float64Array.from(
        { length: 3 * scene.count },
        (_, i) => sites[i + Math.floor(i / 3)] + scene.origin[i % 3],
      ),
      weights: Float64Array.from({ length: scene.count }, (_, i) => sites[4 * i + 3]),
    }
  }

  private measure(): void {
    const { cells, forms, sites } = this
    cells.measure()
    for (let cell = 0; cell < forms.length; cell++) {
      const form = formOf(cells.sums, SUMS * cell, forms[cell])
      if (!(form[VOLUME] > 0)) form.fill(0).set(sites.subarray(4 * cell, 4 * cell + 3), CENTROID)
      this.goals[cell] = goalAt(this.scene, [form[CENTROID], form[CENTROID + 1], form[CENTROID + 2]], this.reward)
    }
    this.straightness = new Straightness(cells, sites, this.goals)
  }
}

/** `point` is relative to the scene's origin. */
function goalAt({ target, origin }: Scene, point: Vec3, reward: Recipe['reward']): Goal {
  const wanted = target.shapeAt(add(point, origin))
  return { wanted, reward, impact: subtract(wanted.impact.point, origin), size: target.size }
}
