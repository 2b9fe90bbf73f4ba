import Rapier from '@dimforge/rapier3d-deterministic-compat'
import type { ExportedFile } from '../core/export/export-preset.ts'
import type { Reopened, Shown } from '../core/export/reopen.ts'
import { DEFAULT_FPS } from '../core/formats/animation.ts'
import { formatJson } from '../core/formats/parse.ts'
import { boundsOf } from '../core/geometry/mesh.ts'
import { addAnimation } from '../core/gltf/animation.ts'
import { append, type GlbWriter } from '../core/gltf/glb.ts'
import type { Preset } from '../runtime/formats/preset.ts'
import { BALL_MATERIAL, ballGeometry } from './ball.ts'
import { channelsOf, showing } from './channels.ts'
import { Replay, sizeOf } from './replay.ts'
import { addNodes, addSkin, type Piece } from './rigs.ts'
import { samplesOf, type BakedEvent } from './samples.ts'
import { hitsOf } from './timeline.ts'
import { keepAbove, Track } from './track.ts'

export interface Baked {
  /** NAME.baked.glb and NAME.events.json. */
  files: ExportedFile[]
  seconds: number
  keys: number
  events: number
  warnings: string[]
}

/** With no length given, debris gets this many seconds after the last hit to come to rest. */
const PATIENCE = 30
/** How far dropping a key may move a vertex: in metres, or as a share of a small prop's size. */
const TOLERANCE = 0.0005

/** Plays a preset as the editor's preview does, and records it as a glTF animation. */
export async function bake(name: string, preset: Preset, { glb, bodies }: Reopened): Promise<Baked> {
  await Rapier.init()
  const { seconds, fps = DEFAULT_FPS, skinned } = preset.settings.animation ?? {}
  const hits = hitsOf(preset)
  const lastFrame = Math.max(1, Math.round(fps * (seconds ?? (hits.at(-1)?.time ?? 0) + PATIENCE)))
  const masses = hits.flatMap((hit) => (hit.kind === 'ball' ? hit.mass : []))
  const material = masses.length > 0 ? append(glb.json, 'materials', BALL_MATERIAL) : undefined
  const balls = masses.map((mass, i): Shown => ({
    name: `ball_${i}`,
    origin: [0, 0, 0],
    primitives: [{ ...ballGeometry(mass), material }],
  }))
  const moving = [...bodies, ...balls]
  const tracks = moving.map(({ primitives }) => new Track(primitives))
  let chunks = 0
  for (const track of tracks.slice(bodies.length)) track.chunk = ++chunks

  const floor = floorOf(bodies)
  // A cut-scene's rubble stays where it fell.
  const replay = new Replay(Rapier, { preset: { ...preset, debrisLifetime: 0 }, floor })
  const events: BakedEvent[] = []
  let [frame, cracked] = [0, Infinity]
  for (const sample of samplesOf(replay, hits, preset.statics.length, fps)) {
    if (frame > lastFrame) break
    for (const { type, fragments } of sample.events) {
      if (type !== 'break') continue
      chunks++
      for (const index of fragments) tracks[index].chunk = chunks
    }
    events.push(...sample.events)
    const hasLost = sample.poses.slice(0, bodies.length).includes(undefined)
    if (hasLost || sample.events.some(({ type }) => type === 'break')) cracked = Math.min(cracked, frame)
    keepAbove(
      floor,
      tracks.filter((track, i) => track.add(frame, sample.poses[i])),
    )
    frame++
  }
  replay.dispose()

  // A ball that is thrown after the end has no keys.
  const seen = moving.filter((_, i) => tracks[i].keys.length > 0)
  const pieces = withCracksApart(glb, seen, preset.fragments.length)
  const nodes = (skinned ? addSkin : addNodes)(glb, name, pieces)
  const tolerance = TOLERANCE * Math.min(1, sizeOf(preset))
  const cracking = showing(cracked < Infinity ? [cracked] : [])
  const channels = new Map(
    nodes.map((node, i) => [node, i < seen.length ? channelsOf(tracks[i], tolerance) : [cracking]]),
  )
  const least = seconds === undefined ? Math.ceil(fps * Math.max(1, events.at(-1)?.time ?? 0)) : lastFrame
  const { end, keys } = addAnimation(glb, 'break', channels, { fps, end: least })

  const model = `${name}.baked.glb`
  const list = { format: 'shardwright.events', version: 1, model, seconds: end / fps, events: events.map(briefly) }
  const warnings = []
  if (cracked === Infinity) warnings.push('Nothing breaks in the animation. Give it a stronger hit, or more time.')
  if (seconds === undefined && frame > lastFrame)
    warnings.push(`Debris is still moving ${PATIENCE} seconds after the last hit, where the animation ends.`)
  return {
    files: [
      { name: model, bytes: glb.finish() },
      { name: `${name}.events.json`, bytes: new TextEncoder().encode(formatJson(list)) },
    ],
    seconds: list.seconds,
    keys,
    events: events.length,
    warnings,
  }
}

function floorOf(bodies: Shown[]): number {
  return bodies
    .flatMap(({ origin, primitives }) => primitives.map(({ positions }) => origin[1] + boundsOf(positions).low[1]))
    .reduce((lowest, height) => Math.min(lowest, height))
}

/** Broken faces would show through whole glass. They become pieces of their own, after the rest, to appear at the break. */
function withCracksApart({ json }: GlbWriter, pieces: Shown[], fragments: number): Piece[] {
  const isClearCrack = ({ material = -1 }: Shown['primitives'][number]): boolean => {
    const { name = '', alphaMode } = json.materials?.[material] ?? {}
    return name.startsWith('inner_') && alphaMode === 'BLEND'
  }
  const cracks = pieces.slice(0, fragments).flatMap(({ name, origin, primitives }, parent) => {
    const clear = primitives.filter(isClearCrack)
    return clear.length > 0 ? { name: `${name}_cracks`, origin, primitives: clear, parent } : []
  })
  const rest = pieces.map((piece, i) =>
    i < fragments ? { ...piece, primitives: piece.primitives.filter((each) => !isClearCrack(each)) } : piece,
  )
  return [...rest, ...cracks]
}

function briefly({ time, type, point, material, size, mass, speed, fragments }: BakedEvent): object {
  const [side, weight, pace] = [size, mass, speed].map((value) => Number(value.toPrecision(4)))
  const place = point.map((value) => Number(value.toFixed(4)))
  return { time, type, point: place, material, size: side, mass: weight, speed: pace, fragments }
}
