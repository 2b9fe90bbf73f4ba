// How a taught look takes part in cutting a body.
import type { Cracker } from '../cracking/crack-up.ts'
import type { Portion } from '../cracking/portion.ts'
import { cutSolid } from '../cut/cut-solid.ts'
import type { Piece } from '../cut/piece.ts'
import type { Sites } from '../cut/sites.ts'
import type { Settings, Stroke } from '../formats/settings.ts'
import type { Taught } from '../formats/taught.ts'
import { momentsOf } from '../geometry/moments.ts'
import { contains } from '../geometry/nearness.ts'
import { beddingOf } from '../likeness/bedding.ts'
import { FIGURE_NAMES, type FigureName } from '../likeness/figures.ts'
import type { Cell, Cracks } from '../looks/look.ts'
import { apportion } from '../math/apportion.ts'
import { seededRandom } from '../math/random.ts'
import { add, dot, normalize, pointAt, scale, subtract } from '../math/vec3.ts'
import type { Policy } from '../policy/policy.ts'
import type { Solid } from '../solid/solid.ts'
import type { Target } from '../target/target.ts'
import { taughtCracks, type Occasion } from '../taught/cracks.ts'
import { crackInDrafts, draftsFor } from '../taught/drafts.ts'
import { cellsIn, shiftOf, weightOf } from '../taught/net.ts'
import { stretchOf } from '../taught/proposals.ts'
import { withGuards } from './painted.ts'

export interface TaughtBody {
  cracks: Cracks<Record<string, number>>
  /** What the sites are planned with: one for each cell of the net, if the look has one. */
  settings: Settings
  policy: Policy
  /** The net's cells, or else the whole. */
  portionsOf(whole: Portion, sites: Sites, target: Target, cracker: Cracker): Portion[]
  crack(portions: Portion[], cracker: Cracker): Piece[]
}

export interface TaughtOptions {
  /** Picks a taught look's cracks in place of its network. */
  chooser?: Occasion['chooser']
  /** How many times a taught look's last cracks are cut. Default: by the count of fragments. */
  drafts?: number
}

const SHAPING = new Set<Stroke['brush']>(['finer', 'coarser', 'radial', 'normal', 'uniform'])

/** Drafts must not undo what the designer asked for with a pattern, a brush or a slider. */
function heededIn({ pattern, strokes, looks }: Settings, isShaped: boolean): FigureName[] {
  const has = (name: Stroke['brush']): boolean => pattern === name || strokes.some(({ brush }) => brush === name)
  const isMoved = (control: string): boolean => (looks?.taught?.[control] ?? 0.5) !== 0.5
  const isSized = isShaped || has('uniform') || isMoved('variety')
  const isTurned = has('radial') || has('grain')
  const isBent = isMoved('curve') || isMoved('crags')
  const overruled: Partial<Record<FigureName, boolean>> = {
    size: isSized,
    neighbours: isSized,
    slenderness: isTurned,
    direction: isTurned,
    heading: isTurned,
    curve: isBent,
    roughness: isBent,
  }
  return FIGURE_NAMES.filter((name) => !overruled[name])
}

export function taughtBody(
  solid: Solid,
  settings: Settings,
  policy: Policy,
  { chooser, drafts = draftsFor(settings.fragments) }: TaughtOptions,
): TaughtBody {
  const taught = policy.taught!
  const { example, fitted } = taught
  const { impacts, pattern, strokes, fragments, seed } = settings
  const { centroid, covariance } = momentsOf(solid)
  const bedding = beddingOf(example.direction, covariance)
  const isShaped = impacts.length > 0 || pattern === 'radial' || strokes.some(({ brush }) => SHAPING.has(brush))
  const cracks = taughtCracks(taught, { bedding, isShaped, chooser })
  const aim = { wanted: example.figures, heeded: heededIn(settings, isShaped), bedding }
  const crack: TaughtBody['crack'] = (portions, cracker) => crackInDrafts(portions, cracker, drafts, aim)
  const count = cellsIn(fragments, fitted)
  if (count < 2) return { cracks, crack, settings, policy, portionsOf: (whole) => [whole] }

  // Cells are stretched by a grain all through the solid, which makes them flat across the layers.
  const isLayered = stretchOf(fitted) > 1.2 && pattern !== 'radial' && !strokes.some(({ brush }) => brush === 'grain')
  const layers: Stroke = { brush: 'grain', points: centroid, radius: 1e6, falloff: 0, direction: bedding }
  const shape = { ...policy.recipe.shape, grain_elongation: 1 / stretchOf(fitted) }
  return {
    cracks,
    crack,
    settings: { ...settings, fragments: count, strokes: isLayered ? [...strokes, layers] : strokes },
    policy: isLayered ? { ...policy, recipe: { ...policy.recipe, shape } } : policy,
    portionsOf(whole, sites, target, { numbering, finest }) {
      const cells = new Set(whole.beads.map(({ cell }) => cell))
      const scatter =
        pattern === 'uniform' ? 0 : Math.min(1, fitted.scatter * 2 * (settings.looks?.taught?.variety ?? 0.5))
      const guarded = withGuards(scattered(sites, [...cells], { ...fitted, scatter }, seed), whole.wholes)
      const relief = Math.max(settings.inner.relief, fitted.roughness)
      const least = Math.min(whole.count, whole.wholes.length + 1)
      const pieces = cutSolid(solid, guarded.sites, {
        seed,
        count: Math.max(count, least),
        relief,
        finest,
        wholes: guarded.wholes,
        numbering,
      })
      const needs = pieces.map((piece) => {
        const { volume, centroid: middle } = momentsOf(piece)
        return whole.wholes.some(([{ center }]) => contains(piece, center)) ? 0 : volume * target.density(middle)
      })
      const total = needs.reduce((a, b) => a + b) || 1
      const shares = needs.map((need) => (need * whole.count) / total)
      return apportion(Math.max(whole.count, pieces.length), shares, Array<number>(pieces.length).fill(1)).map(
        (own, i) => ({ piece: pieces[i], count: own, beads: [], wholes: [], necks: [], generation: 1 }),
      )
    },
  }
}

/** In a sheet, sites move only along it, so that walls stay square to its faces. */
function scattered(sites: Sites, cells: Cell[], fitted: Taught['fitted'], seed: number): Sites {
  const random = seededRandom(seed, 0x6e6574)
  const [positions, weights] = [sites.positions.slice(), sites.weights.slice()]
  const cellAt = new Map(cells.map((cell) => [cell.site.join(), cell]))
  weights.forEach((_, i) => {
    const cell = cellAt.get(pointAt(positions, i).join())
    if (!cell) return
    const { site, size, facing } = cell
    const shift = site.map(() => shiftOf(fitted, size, random)) as Cell['site']
    const across = dot(facing, facing) > 0.25 ? normalize(facing) : facing
    positions.set(add(site, subtract(shift, scale(across, dot(across, shift)))), 3 * i)
    weights[i] += weightOf(fitted, size, random)
  })
  return { ...sites, positions, weights }
}
