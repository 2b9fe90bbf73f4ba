import type { Preset } from '../../runtime/formats/preset.ts'
import { trianglesOf } from '../pipeline/budget.ts'
import type { Fracture } from '../pipeline/types.ts'

/** What one break costs a game. */
export interface Cost {
  /** Of all fragments together. */
  triangles: number
  hulls: number
  /** Of the preset and its two models. */
  bytes: number
}

/** `files` may hold others than the preset's own three. */
export function costOf(fracture: Fracture, preset: Preset, files: { name: string; bytes: Uint8Array }[]): Cost {
  const own = files.filter(({ name }) => /\.(intact\.glb|fractured\.glb|fracture\.json)$/.test(name))
  return {
    triangles: trianglesOf(fracture),
    hulls: [...preset.fragments, ...preset.statics].reduce((sum, { colliders }) => sum + colliders.length, 0),
    bytes: own.reduce((sum, { bytes }) => sum + bytes.length, 0),
  }
}

export const fileSize = (bytes: number): string =>
  bytes < 999_500 ? `${Math.ceil(bytes / 1e3)} kB` : `${Number((bytes / 1e6).toPrecision(3))} MB`
