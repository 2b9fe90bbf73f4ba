import { encode } from 'fast-png'
import { settingsSchema } from '../../src/core/formats/settings.ts'
import { boundsOf } from '../../src/core/geometry/mesh.ts'
import { importModel } from '../../src/core/import/import-model.ts'
import { breakProp } from '../../src/core/pipeline/break-prop.ts'
import { prepareProp } from '../../src/core/pipeline/prepare-prop.ts'
import { box } from '../pipeline/props.ts'

export const sum = (items, valueOf) => items.reduce((total, item) => total + valueOf(item), 0)

/** For each course, 0.1 high, where its joints stand. Each brick is its low and high corner, `joint` short. */
export function bricksOf(courses, joint = 0) {
  return courses.flatMap((xs, row) =>
    xs.slice(1).map((x, i) => [
      [xs[i] + joint / 2, 0.1 * row + joint / 2, 0],
      [x - joint / 2, 0.1 * (row + 1) - joint / 2, 0.1],
    ]),
  )
}

export const RUNNING = [0, 1, 2, 3].map((row) => (row % 2 ? [0, 0.1, 0.3, 0.5, 0.6] : [0, 0.2, 0.4, 0.6]))
export const objOf = (bricks) => bricks.map(([low, high], i) => box(`brick_${i}`, low, high)).join('')

/** Turns an OBJ about the y axis, and scales it. `back` undoes that for a point. */
export function turned(obj, angle, size = 1) {
  const turn = ([x, y, z], by, factor) =>
    [x * Math.cos(by) + z * Math.sin(by), y, z * Math.cos(by) - x * Math.sin(by)].map((k) => k * factor)
  return {
    obj: obj.replace(/^v (.*)$/gm, (_, point) => `v ${turn(point.split(' ').map(Number), angle, size).join(' ')}`),
    back: (point) => turn(point, -angle, 1 / size),
  }
}

export function boxOf({ solid: { positions } }, back = (point) => point) {
  return boundsOf(
    Array.from({ length: positions.length / 3 }, (_, i) => back([...positions.subarray(3 * i, 3 * i + 3)])).flat(),
  )
}

/** Whether a fragment lies within one of the boxes, give or take `slack`. */
export function isWithinOne(fragment, boxes, slack, back) {
  const { low, high } = boxOf(fragment, back)
  return boxes.some(([from, to]) => low.every((x, k) => x > from[k] - slack && high[k] < to[k] + slack))
}

export function islandsOf({ fragments, bonds }) {
  const roots = fragments.map((_, i) => i)
  const rootOf = (i) => (roots[i] === i ? i : rootOf(roots[i]))
  for (const { a, b } of bonds) roots[rootOf(a)] = rootOf(b)
  return new Set(roots.map(rootOf)).size
}

/** A grey PNG. `lightAt` takes a place from the bottom left, from 0 to 1, and gives 0 to 1. */
export function pngOf(width, height, lightAt) {
  const data = Uint8ClampedArray.from(
    { length: width * height },
    (_, i) => 255 * lightAt(((i % width) + 0.5) / width, 1 - (Math.floor(i / width) + 0.5) / height),
  )
  return encode({ width, height, data, channels: 1 })
}

/** Breaks an OBJ in flat cells. With a `texture`, that is its colour map. */
export async function broken(obj, chosen, { texture, picture } = {}) {
  const files = { 'a.mtl': Buffer.from('newmtl a\nmap_Kd a.png'), 'a.png': texture }
  const text = texture ? `mtllib a.mtl\nusemtl a\n${obj}` : obj
  const model = await importModel({ name: 'prop.obj', bytes: Buffer.from(text) }, async (path) => files[path])
  const settings = settingsSchema.parse({ method: 'voronoi', look: 'plain', ...chosen })
  return breakProp(await prepareProp(model, settings, picture), settings, undefined)
}
