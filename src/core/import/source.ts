import { InputError } from '../errors.ts'
import type { Mesh, VertexAttributes } from '../geometry/mesh.ts'
import { MAX_TRIANGLES } from '../limits.ts'
import type { Links } from './links.ts'
import type { Palette } from './palette.ts'

/** The file that a format's reader is given, and where it puts all that is not geometry. */
export interface Source {
  name: string
  bytes: Uint8Array
  links: Links
  palette: Palette
  /** One name per object, in any state: repeats and blanks are mended afterwards. */
  partNames: string[]
  warn: (message: string) => void
  /** Says what release 1 read wrongly from this file, so that an old project can tell why its break has changed. */
  correct: (fault: string) => void
}

/** Some of a model's triangles, in scene space. A normal of zero length is one that the file does not give. */
export interface Section extends Mesh, Partial<VertexAttributes> {
  triangleMaterials: Uint32Array
  triangleParts: Uint32Array
  /** Why the file does not show it. */
  unseen?: 'hidden' | 'coarser'
}

export type Reader = (source: Source) => Promise<Section[]>

export function damaged(name: string, cause: string): InputError {
  return new InputError(`${name} is damaged or cut short: ${cause}. Export or copy it again.`)
}

/** Call it with a file's own claim before allocating anything of that size. */
export function checkTriangleCount(name: string, count: number): void {
  if (count <= MAX_TRIANGLES) return
  const [found, limit] = [count, MAX_TRIANGLES].map((n) => n.toLocaleString('en-US'))
  throw new InputError(
    `${name} has at least ${found} triangles, and the limit is ${limit}. Decimate it, or split it into several files.`,
  )
}
