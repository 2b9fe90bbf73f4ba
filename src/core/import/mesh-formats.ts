import { InputError } from '../errors.ts'
import { headOf } from '../gltf/image.ts'
import { MAX_FILE_BYTES } from '../limits.ts'
import type { Reader } from './source.ts'

export interface MeshFormat {
  name: string
  extensions: string[]
  /** How its files start, if that is enough to tell them. */
  signature?: RegExp
  /** Where the file gives no normals, edges whose faces' normals have a lower cosine are sharp. */
  creaseCosine: number
  load: () => Promise<Reader>
}

const FORTY_DEGREES = 0.766

const MESH_FORMATS: MeshFormat[] = [
  {
    name: 'glTF',
    extensions: ['glb', 'gltf'],
    signature: /^glTF|^\s*\{\s*"/,
    // Its specification asks for flat shading.
    creaseCosine: 0.99999,
    load: async () => (await import('./gltf/read-gltf.ts')).readGltf,
  },
  {
    name: 'OBJ',
    extensions: ['obj'],
    signature: /^(#.*\s+)*((mtllib|o|g)\s.*\s+)*v\s+-?\d/,
    creaseCosine: FORTY_DEGREES,
    load: async () => (await import('./obj/read-obj.ts')).readObj,
  },
  {
    name: 'FBX',
    extensions: ['fbx'],
    signature: /^(Kaydara FBX Binary|; FBX)/,
    creaseCosine: FORTY_DEGREES,
    load: async () => (await import('./fbx/read-fbx.ts')).readFbx,
  },
  {
    name: 'STL',
    extensions: ['stl'],
    signature: /^\s*solid.*\s+facet/i,
    creaseCosine: FORTY_DEGREES,
    load: async () => (await import('./read-stl.ts')).readStl,
  },
  {
    name: 'PLY',
    extensions: ['ply'],
    signature: /^ply\s/i,
    creaseCosine: FORTY_DEGREES,
    load: async () => (await import('./ply/read-ply.ts')).readPly,
  },
]

/** In lower case, without the dot. */
export const MESH_EXTENSIONS = MESH_FORMATS.flatMap(({ extensions }) => extensions)

const EXPORT_AS = 'Export it from your modelling tool as GLB, glTF, OBJ, FBX, STL or PLY.'
const BLENDER = 'is a Blender file. In Blender, choose File > Export > glTF 2.0, and use that file.'

/** What turns up under a mesh's name, by how it starts. */
const IMPOSTORS: [start: RegExp, verdict: string][] = [
  [/^version https:\/\/git-lfs/, 'is a Git LFS pointer, not the mesh itself. Run "git lfs pull" to fetch it.'],
  [/^BLENDER[-_\d]/, BLENDER],
  [/^\s*<(!doctype html|html)/i, 'is a web page, not a mesh. Download the raw file instead.'],
  [/^(PK\W\W|.\x8b|Rar!|7z\xbc\xaf)/, 'is an archive. Unpack it, and use the mesh inside.'],
  [/^(\x89PNG|\xff\xd8\xff)/, `is an image, not a mesh. Choose the model's own file.`],
  [/^(\xff\xfe|\xfe\xff)/, 'is text in UTF-16. Save it as UTF-8.'],
]

export function extensionOf(name: string): string {
  return /\.([^.\\/]*)$/.exec(name)?.[1].toLowerCase() ?? ''
}

export function checkFileSize(name: string, size: number): void {
  if (size <= MAX_FILE_BYTES) return
  const [found, limit] = [size, MAX_FILE_BYTES].map((bytes) => Math.ceil(bytes / (1024 * 1024)))
  throw new InputError(`${name} is ${found} MB, and the limit is ${limit} MB. Decimate it, or shrink its textures.`)
}

/** The format that a file's name promises. Refuses a file whose content is plainly something else. */
export function meshFormatOf(name: string, bytes: Uint8Array): MeshFormat {
  const extension = extensionOf(name)
  if (/^blend\d*$/.test(extension)) throw new InputError(`${name} ${BLENDER}`)
  if (extension === 'csv') {
    throw new InputError(
      `${name} is a table, not a mesh. A mass table's CSV opens in the editor; a fragment table is only for spreadsheets.`,
    )
  }
  checkFileSize(name, bytes.length)
  if (bytes.length === 0) throw new InputError(`${name} is empty. Export or copy it again.`)
  const named = MESH_FORMATS.find(({ extensions }) => extensions.includes(extension))
  // A binary STL starts with 80 bytes of anything, but its length gives it away.
  if (named?.name === 'STL' && isWholeBinaryStl(bytes)) return named

  const head = headOf(bytes, 1024).replace(/^\xef\xbb\xbf/, '')
  const verdict = IMPOSTORS.find(([start]) => start.test(head))?.[1]
  if (verdict) throw new InputError(`${name} ${verdict}`)
  const found = MESH_FORMATS.find(
    (format) => format.signature?.test(head) || (format.name === 'STL' && isWholeBinaryStl(bytes)),
  )
  const isOtherJson = found?.name === 'glTF' && head[0] !== 'g' && !named
  if (found && found !== named && !isOtherJson) {
    const fitting = found.name === 'glTF' && head[0] !== 'g' ? 'gltf' : found.extensions[0]
    throw new InputError(`${name} holds ${found.name} data under another extension. Rename it to end in .${fitting}.`)
  }
  if (!named) throw new InputError(`${name} is not in a mesh format that Shardwright reads. ${EXPORT_AS}`)
  return named
}

export function isWholeBinaryStl(bytes: Uint8Array): boolean {
  return (
    bytes.length >= 84 && bytes.length === 84 + 50 * new DataView(bytes.buffer, bytes.byteOffset).getUint32(80, true)
  )
}
