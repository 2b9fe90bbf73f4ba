import type { GLTF } from '@gltf-transform/core'
import { append, type GlbWriter } from './glb.ts'
import { addAccessor } from './meshes.ts'

/** The keys of one property of a node. */
export interface Channel {
  path: 'translation' | 'rotation' | 'scale'
  frames: number[]
  values: number[][]
  /** Each value holds until the next key. */
  isStepped?: boolean
}

/**
 * Poses each node as it is at first, and animates what changes. The animation ends at frame `end` or at its last key,
 * whichever is later. Gives that frame, and the number of keys.
 */
export function addAnimation(
  glb: GlbWriter,
  name: string,
  nodes: Map<number, Channel[]>,
  { fps, end }: { fps: number; end: number },
): { end: number; keys: number } {
  const all = [...nodes].flatMap(([node, channels]) => channels.map((channel) => ({ ...channel, node })))
  for (const { node, path, values } of all) glb.json.nodes![node][path] = values[0]
  const changing = all.filter(({ values }) => values.some((value) => value.some((x, i) => x !== values[0][i])))
  // An animation has no length but that of its channels, and needs one at least.
  const played = changing.length > 0 ? changing : all.slice(0, 1)
  const last = played.reduce((most, { frames }) => Math.max(most, frames.at(-1)!), 0)
  if (last < end) {
    const { frames, values } = played[0]
    played[0] = { ...played[0], frames: [...frames, end], values: [...values, values.at(-1)!] }
  }

  const inputs = new Map<string, number>()
  const samplers = played.map(({ path, frames, values, isStepped }): GLTF.IAnimationSampler => {
    const [times, key] = [Float32Array.from(frames, (frame) => frame / fps), frames.join()]
    if (!inputs.has(key)) inputs.set(key, addAccessor(glb, times, 'SCALAR', { min: [times[0]], max: [times.at(-1)!] }))
    const output = addAccessor(glb, new Float32Array(values.flat()), path === 'rotation' ? 'VEC4' : 'VEC3')
    return { input: inputs.get(key)!, output, interpolation: isStepped ? 'STEP' : undefined }
  })
  const channels = played.map(({ node, path }, sampler) => ({ sampler, target: { node, path } }))
  append(glb.json, 'animations', { name, samplers, channels })
  return { end: Math.max(last, end), keys: played.reduce((sum, { frames }) => sum + frames.length, 0) }
}
