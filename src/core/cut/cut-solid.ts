import { boundsOf, diagonalOf } from '../geometry/mesh.ts'
import { contains } from '../geometry/nearness.ts'
import { seededRandom, type Random } from '../math/random.ts'
import { add, dot, normalize, pointAt, scale, subtract, type Vec3 } from '../math/vec3.ts'
import type { Solid } from '../solid/solid.ts'
import { assemble } from './assemble.ts'
import type { Faces } from './faces.ts'
import { groupIslands, type Group } from './group-islands.ts'
import { findIslands, type Archipelago } from './islands.ts'
import { partition } from './partition.ts'
import { asPiece, Numbering, type Piece } from './piece.ts'
import type { Bumps } from './relief.ts'
import { labelsOf, type Sites } from './sites.ts'

export interface CutOptions {
  seed: number
  /** How many pieces to make. Default: one for each label. */
  count?: number
  /** How rough the walls are, from 0 (the default) to 1. */
  relief?: number
  /** A face whose bumps would be closer than this many metres stays flat. */
  finest?: number
  /** Labels whose pieces are never split. */
  wholes?: number[]
  /** Of the cuts that made this solid, if it is one piece among others. */
  numbering?: Numbering
  /** Whether to make up a count that falls short. Default true. */
  fill?: boolean
}

/** How far sites are moved off any exact tie with the mesh or each other, as a share of the solid's size. */
const NUDGE = 1e-6
const MOST_ROUNDS = 24

/**
 * Cuts a solid along the power diagram of the sites, into connected pieces. Where cells come out empty or as crumbs,
 * the largest pieces are split to make up the count. It falls short only if nothing is left that may be split.
 */
export function cutSolid(solid: Solid, sites: Sites, options: CutOptions): Piece[] {
  const parent = asPiece(solid)
  const { seed, count = new Set(labelsOf(sites)).size, relief: amount = 0, wholes = [], fill = true } = options
  const { numbering = new Numbering(parent) } = options
  const size = diagonalOf(boundsOf(solid.positions))
  const random = seededRandom(seed, 0x637574)
  const relief: Bumps | undefined = amount > 0 ? { amount, finest: options.finest ?? 0, random, solid } : undefined

  for (let round = 1; ; round++) {
    const positions = sites.positions.map((x) => x + NUDGE * size * (random() - 0.5))
    const faces = partition(solid, { ...sites, positions }, relief)
    const archipelago = findIslands(faces, sites.weights.length)
    if (!archipelago) {
      if (round >= MOST_ROUNDS) throw new Error('Only a closed solid can be cut.')
      continue
    }

    const groups = groupIslands(archipelago.islands, count, surrounding(parent, faces, archipelago))
    const toSplit = groups
      .filter(({ core }) => !wholes.includes(core.cell))
      .sort((a, b) => b.core.volume - a.core.volume)
      .slice(0, count - groups.length)
    if (!fill || toSplit.length === 0 || round >= MOST_ROUNDS) {
      const lists = groups.map(({ members }) => members)
      return assemble(parent, faces, archipelago, lists, {
        firstFlat: numbering.take(faces.flatCount),
        isOneWall: false,
      })
    }
    sites = withTwins(sites, toSplit, size, random)
  }
}

/** Tells whether one island lies around another, by whether it holds one of the other's vertices. */
export function surrounding(
  solid: Piece,
  faces: Faces,
  archipelago: Archipelago,
): (outer: number, inner: number) => boolean {
  const { islands } = archipelago
  let shells: Piece[] | undefined
  return (outer, inner) => {
    shells ??= assemble(
      solid,
      faces,
      archipelago,
      Array.from(islands.keys(), (island) => [island]),
      { firstFlat: 0, isOneWall: true },
    )
    return contains(shells[outer], pointAt(faces.points.items, islands[inner].vertex))
  }
}

/** Adds a site right beside each group's own, weighted so that the wall between the two halves its island. */
function withTwins(sites: Sites, groups: Group[], size: number, random: Random): Sites {
  const { positions, weights } = sites
  const labels = labelsOf(sites)
  const twins = groups.map(({ core }) => {
    const cell = labels.indexOf(core.cell)
    const site = pointAt(positions, cell)
    const way: Vec3 = [random() - 0.5, random() - 0.5, random() - 0.5]
    const step = scale(normalize(way), 1000 * NUDGE * size)
    const weight = weights[cell] + dot(step, step) - 2 * dot(step, subtract(core.centroid, site))
    return { position: add(site, step), weight }
  })
  return {
    positions: Float64Array.from([...positions, ...twins.flatMap(({ position }) => position)]),
    weights: Float64Array.from([...weights, ...twins.map(({ weight }) => weight)]),
    labels: Int32Array.from([...labels, ...twins.map((_, i) => labels.length + i)]),
  }
}
