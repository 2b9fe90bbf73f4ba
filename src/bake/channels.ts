import type { Channel } from '../core/gltf/animation.ts'
import { distance } from '../core/math/vec3.ts'
import { angleBetween, areSame, placeBetween, turnBetween } from './pose.ts'
import type { Key, Track } from './track.ts'

/** Blender and Unity blend quaternions in a straight line, which is near enough for a turn of this many radians. */
const WIDEST_TURN = 0.5
/** The scale of what is not there. Some engines can't invert a scale of zero. */
const HIDDEN = 1e-5

/** A track with as few keys as keep every vertex within twice `tolerance` metres of where it was. */
export function channelsOf({ keys, switches, reach }: Track, tolerance: number): Channel[] {
  const places = thinned(keys, tolerance, (from, to, share, key) =>
    distance(placeBetween(from.place, to.place, share), key.place),
  )
  const turns = thinned(keys, tolerance, (from, to, share, key) =>
    angleBetween(from.turn, to.turn) > WIDEST_TURN
      ? tolerance * (2 + share * (1 - share))
      : reach * angleBetween(turnBetween(from.turn, to.turn, share), key.turn),
  )
  return [
    { path: 'translation', frames: places.map(({ frame }) => frame), values: places.map(({ place }) => place) },
    { path: 'rotation', frames: turns.map(({ frame }) => frame), values: turns.map(({ turn }) => turn) },
    showing(switches),
  ]
}

/** Shows a node from the first of these frames, hides it from the next, and so on. */
export function showing(switches: number[]): Channel {
  const frames = switches[0] === 0 ? switches : [0, ...switches]
  const sizeAt = (frame: number): number => (switches.indexOf(frame) % 2 === 0 ? 1 : HIDDEN)
  return { path: 'scale', isStepped: true, frames, values: frames.map(sizeAt).map((size) => [size, size, size]) }
}

/** Douglas and Peucker's method. Both ends of a rest are kept, so that nothing creeps before it is struck. */
function thinned(
  keys: Key[],
  tolerance: number,
  errorOf: (from: Key, to: Key, share: number, key: Key) => number,
): Key[] {
  const rests = (i: number): boolean => i > 0 && i < keys.length && keys[i].frame > keys[i - 1].frame + 1
  const isFirstMove = (i: number): boolean => i === 1 && areSame(keys[0].place, keys[1].place)
  const kept = [...keys.keys()].filter(
    (i) => i === 0 || i === keys.length - 1 || rests(i) || rests(i + 1) || isFirstMove(i),
  )
  const spans = kept.slice(1).map((last, i) => [kept[i], last])
  for (const [first, last] of spans) {
    const [from, to] = [keys[first], keys[last]]
    let worst = { error: tolerance, at: -1 }
    for (let at = first + 1; at < last; at++) {
      const error = errorOf(from, to, (keys[at].frame - from.frame) / (to.frame - from.frame), keys[at])
      if (error > worst.error) worst = { error, at }
    }
    if (worst.at < 0) continue
    kept.push(worst.at)
    spans.push([first, worst.at], [worst.at, last])
  }
  return kept.sort((a, b) => a - b).map((i) => keys[i])
}
