// An export can't name its source: it would hold a path, and its bytes would depend on where it was made. So this
// computer notes which mesh each of its exports came from, and any other export is known by its shape.
import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { splitGlb } from '../../core/gltf/glb.ts'
import type { ExportSet } from '../../shared/host.ts'
import { readData, writeData } from '../app-data.ts'
import { placeOf } from './earlier-set.ts'

const noteSchema = z.object({ source: z.string(), hash: z.string() })

const hashOf = (content: Uint8Array | string): string => createHash('sha256').update(content).digest('hex')
const noteOf = async (intactPath: string): Promise<string> =>
  `exports/${hashOf((await placeOf(intactPath)) ?? '')}.json`

function intactOf({ folder, name, files }: ExportSet): { path: string; bytes: Uint8Array } {
  const intact = files.find((file) => file.name === `${name}.intact.glb`)!
  return { path: join(folder, intact.name), bytes: intact.bytes }
}

/** For a set that has been written. */
export async function noteSource(set: ExportSet): Promise<void> {
  const { path, bytes } = intactOf(set)
  const note = { source: (await placeOf(set.source)) ?? set.source, hash: hashOf(bytes) }
  // Without the note, the shape decides.
  await writeData(await noteOf(path), note).catch(() => undefined)
}

/** Says so in a sentence, if the set would replace the export of a different prop. */
export async function otherPropAt(set: ExportSet): Promise<string | undefined> {
  const { path, bytes } = intactOf(set)
  const earlier = await readFile(path).catch(() => undefined)
  if (!earlier || earlier.equals(bytes)) return undefined
  const note = await readData(await noteOf(path), noteSchema)
  const subject = `The export named ${set.name} in ${set.folder}`
  if (note?.hash === hashOf(earlier))
    return note.source === (await placeOf(set.source)) ? undefined : `${subject} is of another prop, ${note.source}.`
  return shapeOf(earlier) === shapeOf(bytes)
    ? undefined
    : `${subject} is of another prop, or of another version of this one.`
}

/** What stays the same in NAME.intact.glb from one release to the next: each primitive's size, box and material. */
function shapeOf(glb: Uint8Array): string | undefined {
  try {
    const gltf = splitGlb(glb).json
    const primitives = gltf.meshes!.flatMap((mesh) => mesh.primitives)
    const facts = primitives.map(({ attributes, indices, material }) => {
      const { min, max } = gltf.accessors![attributes.POSITION]
      return JSON.stringify([gltf.accessors![indices!].count, min, max, gltf.materials?.[material!]?.name])
    })
    return [...new Set(facts)].sort().join()
  } catch {
    return undefined
  }
}
