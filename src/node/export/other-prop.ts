import { readFile } from 'node:fs/promises'
import { splitGlb } from '../../core/gltf/glb.ts'
import type { ExportSet } from '../../shared/host.ts'
import { placeOf } from '../read-files.ts'
import { earlierNote, intactBytes, intactPath } from './notes.ts'

/** Says so in a sentence, if the set would replace the export of a different prop. */
export async function otherPropAt(set: ExportSet): Promise<string | undefined> {
  const earlier = await readFile(intactPath(set)).catch(() => undefined)
  if (!earlier || earlier.equals(intactBytes(set))) return undefined
  const note = await earlierNote(set)
  const isSame = note ? note.source === (await placeOf(set.source)) : shapeOf(earlier) === shapeOf(intactBytes(set))
  const which = note?.source ?? 'or of another version of this one'
  return isSame ? undefined : `The export named ${set.name} in ${set.folder} is of another prop, ${which}.`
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
