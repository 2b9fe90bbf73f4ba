// Convex outlines: what the policy sees of a piece, and all that a piece is in practice.
import type { Spread } from '../likeness/measures.ts'

export interface Corner {
  x: number
  y: number
  /** The number of the crack on which the edge from here to the next corner lies, or RIM. */
  crack: number
}

/** Anticlockwise. x runs in the example's direction. */
export type Outline = Corner[]

export const RIM = -1

/** The points where nx × x + ny × y is the level. The normal has length 1, and points to the front. */
export interface Line {
  nx: number
  ny: number
  level: number
}

/** Where a line comes out of an outline. */
export interface End extends Corner {
  /** Of the angle at which it meets the edge. */
  cosine: number
}

export interface Halves {
  behind: Outline
  front: Outline
  ends: End[]
}

export interface Extent extends Spread {
  area: number
  x: number
  y: number
}

export function extentOf(outline: Outline): Extent {
  const { x: ox, y: oy } = outline[0]
  let twice = 0
  let x = 0
  let y = 0
  let xx = 0
  let yy = 0
  let xy = 0
  for (let i = 2; i < outline.length; i++) {
    const ax = outline[i - 1].x - ox
    const ay = outline[i - 1].y - oy
    const bx = outline[i].x - ox
    const by = outline[i].y - oy
    const own = ax * by - ay * bx
    twice += own
    x += own * (ax + bx)
    y += own * (ay + by)
    xx += own * (ax * ax + ax * bx + bx * bx)
    yy += own * (ay * ay + ay * by + by * by)
    xy += own * (ax * ay + bx * by + (ax * by + bx * ay) / 2)
  }
  x /= 3 * twice
  y /= 3 * twice
  const k = 1 / (6 * twice)
  return { area: twice / 2, x: ox + x, y: oy + y, xx: k * xx - x * x, yy: k * yy - y * y, xy: k * xy - x * y }
}

/** The line with this normal that has `area` of an outline behind it, by Newton's method within a bracket. */
export function lineWith(outline: Outline, nx: number, ny: number, area: number, whole: number): Line {
  let low = Infinity
  let high = -Infinity
  for (const { x, y } of outline) {
    low = Math.min(low, nx * x + ny * y)
    high = Math.max(high, nx * x + ny * y)
  }
  let level = low + ((high - low) * (area / whole + 0.15)) / 1.3
  for (let step = 0; step < 8; step++) {
    let behind = 0
    let width = 0
    for (let i = 0, from = outline[outline.length - 1]; i < outline.length; from = outline[i++]) {
      const to = outline[i]
      const a = nx * from.x + ny * from.y - level
      const b = nx * to.x + ny * to.y - level
      if (a >= 0 && b >= 0) continue
      const s = ny * from.x - nx * from.y
      const t = ny * to.x - nx * to.y
      if (a < 0 && b < 0) {
        behind += ((s + t) * (b - a)) / 2
        continue
      }
      const crossing = s + ((t - s) * a) / (a - b)
      behind += a < 0 ? (-(s + crossing) * a) / 2 : ((t + crossing) * b) / 2
      width += a < 0 ? crossing : -crossing
    }
    if (Math.abs(behind - area) < 0.004 * Math.min(area, whole - area)) break
    if (behind < area) low = level
    else high = level
    level += (area - behind) / width
    if (!(level > low && level < high)) level = (low + high) / 2
  }
  return { nx, ny, level }
}

export function halvesOf(outline: Outline, { nx, ny, level }: Line, crack: number): Halves {
  const halves: Halves = { behind: [], front: [], ends: [] }
  for (let i = 0, from = outline[outline.length - 1]; i < outline.length; from = outline[i++]) {
    const to = outline[i]
    const a = nx * from.x + ny * from.y - level
    const b = nx * to.x + ny * to.y - level
    const own = a < 0 ? halves.behind : halves.front
    own.push(from)
    if (a < 0 === b < 0) continue
    const dx = to.x - from.x
    const dy = to.y - from.y
    const x = from.x + (dx * a) / (a - b)
    const y = from.y + (dy * a) / (a - b)
    own.push({ x, y, crack })
    ;(a < 0 ? halves.front : halves.behind).push({ x, y, crack: from.crack })
    halves.ends.push({ x, y, crack: from.crack, cosine: Math.abs(dx * ny - dy * nx) / Math.sqrt(dx * dx + dy * dy) })
  }
  return halves
}

/** A corner that adds less than this share to the area is only a bend in a crack. */
const BEND = 0.025

/** Round a flat x, y list, by Andrew's chain, and with only its real corners. */
export function outlineRound(places: number[]): Outline {
  const sorted = Array.from({ length: places.length / 2 }, (_, i) => ({
    x: places[2 * i],
    y: places[2 * i + 1],
    crack: 0,
  })).sort((a, b) => a.x - b.x || a.y - b.y)
  const turn = (a: Corner, b: Corner, c: Corner): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
  const outline = [sorted, sorted.toReversed()].flatMap((corners) => {
    const chain: Corner[] = []
    for (const corner of corners) {
      while (chain.length > 1 && turn(chain.at(-2)!, chain.at(-1)!, corner) <= 0) chain.pop()
      chain.push(corner)
    }
    return chain.slice(0, -1)
  })
  const least = outline.length > 3 ? 2 * BEND * extentOf(outline).area : 0
  while (outline.length > 3) {
    const gains = outline.map((corner, i) => turn(outline.at(i - 1)!, corner, outline[(i + 1) % outline.length]))
    const slightest = gains.reduce((best, gain, i) => (gain < gains[best] ? i : best), 0)
    if (gains[slightest] > least) break
    outline.splice(slightest, 1)
  }
  return outline
}
