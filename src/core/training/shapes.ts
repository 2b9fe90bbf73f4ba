// The solids that a policy trains on when it is given none. Real models are kept for testing it.
import earcut from 'earcut'
import type { Mesh } from '../geometry/mesh.ts'
import { momentsOf } from '../geometry/moments.ts'
import { cos, exp, sin } from '../math/portable.ts'
import { gaussian, type Random } from '../math/random.ts'
import { dot, pointAt, type Vec3 } from '../math/vec3.ts'

type Outline = [x: number, y: number][]

const between = (random: Random, low: number, high: number): number => low + (high - low) * random()
const times = <T>(count: number, make: (share: number, i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i / count, i))
const polar = (turns: number, radius: number): Outline[0] => [
  radius * cos(2 * Math.PI * turns),
  radius * sin(2 * Math.PI * turns),
]

export const SHAPES = {
  block: (random) => box(1, between(random, 0.5, 1), between(random, 0.5, 1)),
  pane: (random) => box(1, between(random, 0.5, 1), between(random, 0.004, 0.03)),
  wall: (random) => box(1, between(random, 0.5, 1), between(random, 0.08, 0.25)),
  beam: (random) => box(between(random, 0.08, 0.3), 1, between(random, 0.08, 0.3)),
  rock: (random) => lumpy(random, 0.12),
  boulder: (random) => lumpy(random, 0.3),
  vase(random) {
    const [wall, waves, phase] = [between(random, 0.01, 0.06), between(random, 3, 7), between(random, 0, 6)]
    const outside: Outline = times(12, (t) => [0.28 + 0.11 * sin(waves * t + phase), t])
    const inside: Outline = outside.map(([radius, y], i) => [radius - wall, i === 0 ? wall : y])
    return revolve([[0, 0], ...outside, ...inside.reverse(), [0, wall]])
  },
  ring(random) {
    const [width, height] = [between(random, 0.04, 0.15), between(random, 0.5, 2)]
    return revolve(times(10, (t) => polar(t, width)).map(([x, y]) => [0.4 + x, height * y]))
  },
  star(random) {
    const [arms, hub] = [3 + Math.floor(5 * random()), between(random, 0.1, 0.25)]
    const outline = times(3 * arms, (t, i) => polar(t, i % 3 === 0 ? hub : between(random, 0.35, 0.55)))
    return extrude(outline, between(random, 0.04, 0.3))
  },
  arch(random) {
    const [inner, sweep] = [between(random, 0.25, 0.42), between(random, 0.5, 0.95)]
    const arc = (radius: number): Outline => times(14, (t) => polar(sweep * t, radius))
    return extrude([...arc(0.5), ...arc(inner).reverse()], between(random, 0.1, 0.5))
  },
} satisfies Record<string, (random: Random) => Mesh>

/** Centred on the origin. */
export function box(width: number, height: number, depth: number): Mesh {
  const corners: Outline = times(4, (_, i) => [(i % 3 ? width : -width) / 2, (i < 2 ? -height : height) / 2])
  return extrude(corners, depth)
}

function extrude(outline: Outline, depth: number): Mesh {
  const count = outline.length
  const positions = [depth / 2, -depth / 2].flatMap((z) => outline.flatMap(([x, y]) => [x, y, z]))
  const front = earcut(outline.flat())
  const back = front.map((vertex) => vertex + count).reverse()
  const sides = outline.flatMap((_, i) => quad(i, i + count, ((i + 1) % count) + count, (i + 1) % count))
  return outward(positions, [...front, ...back, ...sides])
}

/** About the y axis. The outline is closed, or starts and ends on the axis. */
function revolve(outline: Outline): Mesh {
  const STEPS = 20
  const positions: number[] = []
  const rings = outline.map(([radius, y]) => {
    const first = positions.length / 3
    for (const [x, z] of times(radius > 0 ? STEPS : 1, (t) => polar(t, radius))) positions.push(x, y, z)
    return times(STEPS + 1, (_, step) => first + (radius > 0 ? step % STEPS : 0))
  })
  const triangles = rings.flatMap((ring, i) => {
    const next = rings[(i + 1) % rings.length]
    return times(STEPS, (_, step) => quad(ring[step], next[step], next[step + 1], ring[step + 1])).flat()
  })
  return outward(positions, triangles)
}

function lumpy(random: Random, roughness: number): Mesh {
  const meridian: Outline = times(11, (_, i) => [sin(((i + 1) * Math.PI) / 12), -cos(((i + 1) * Math.PI) / 12)])
  const ball = revolve([[0, -1], ...meridian, [0, 1]])
  const waves = times(5, () => ({ along: times(3, () => 2.2 * gaussian(random)) as Vec3, phase: 6 * random() }))
  const size = times(3, () => between(random, 0.25, 0.5))
  const positions = ball.positions.map((value, i) => {
    const point = pointAt(ball.positions, Math.floor(i / 3))
    const bump = waves.reduce((sum, { along, phase }) => sum + sin(dot(along, point) + phase), 0)
    return value * size[i % 3] * exp(roughness * bump)
  })
  return { ...ball, positions }
}

/** Leaves out a triangle that has collapsed at a pole. */
function quad(a: number, b: number, c: number, d: number): number[] {
  return [...(b === c ? [] : [a, b, c]), ...(a === d ? [] : [a, c, d])]
}

function outward(positions: number[], triangles: number[]): Mesh {
  const mesh = { positions: new Float64Array(positions), triangles: new Uint32Array(triangles) }
  if (momentsOf(mesh).volume < 0) mesh.triangles.reverse()
  return mesh
}
