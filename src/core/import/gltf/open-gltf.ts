import { BufferUtils, Logger, WebIO, type Document, type GLTF } from '@gltf-transform/core'
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
} from '@gltf-transform/extensions'
import { InputError } from '../../errors.ts'
import { syntaxFaults } from '../../formats/check-text.ts'
import { splitGlb } from '../../gltf/glb.ts'
import { headOf } from '../../gltf/image.ts'
import { MAX_FILE_BYTES } from '../../limits.ts'
import { baseName, isRemote } from '../links.ts'
import { checkTriangleCount, damaged, type Source } from '../source.ts'

export interface OpenGltf {
  json: GLTF.IGLTF
  buffers: Uint8Array[]
  /** The geometry, decompressed. Its nodes, meshes and primitives are in the order of the JSON's. */
  document: Document
}

const GEOMETRY_EXTENSIONS = [EXTMeshGPUInstancing, EXTMeshoptCompression, KHRDracoMeshCompression, KHRMeshQuantization]
const DRACO = KHRDracoMeshCompression.EXTENSION_NAME
const MESHOPT = EXTMeshoptCompression.EXTENSION_NAME
/** Extensions that leave the geometry as it is. */
const HARMLESS = /_(materials?|texture|lights?|techniques?|animation|audio|physics|xmp|node)(_|$)/

export async function openGltf(source: Source): Promise<OpenGltf> {
  const { json, binary } = parse(source)
  const unknown = json.extensionsRequired?.find(
    (name) => !HARMLESS.test(name) && !GEOMETRY_EXTENSIONS.some((extension) => extension.EXTENSION_NAME === name),
  )
  if (unknown)
    throw new InputError(
      `${source.name} needs the glTF extension ${unknown}, which Shardwright can't read. Export it without.`,
    )
  const buffers: Uint8Array[] = []
  for (const buffer of json.buffers ?? []) buffers.push(buffer.uri ? await readBuffer(source, buffer.uri) : binary)
  checkSizes(source.name, json, buffers)

  const uses = (name: string): boolean => json.extensionsUsed?.includes(name) ?? false
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT)).registerExtensions(GEOMETRY_EXTENSIONS)
  if (uses(DRACO)) io.registerDependencies({ 'draco3d.decoder': await (await import('./draco.ts')).loadDraco() })
  if (uses(MESHOPT)) {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder')
    await MeshoptDecoder.ready
    io.registerDependencies({ 'meshopt.decoder': MeshoptDecoder })
  }
  const document = await io.readJSON({
    json: {
      ...json,
      asset: { version: '2.0' },
      buffers: json.buffers?.map((buffer, i) => ({ ...buffer, uri: String(i) })),
      nodes: json.nodes?.map((node) => ({ ...node, camera: undefined })),
      materials: json.materials?.map(() => ({})),
      images: [],
      textures: [],
      animations: [],
      cameras: [],
      extensionsRequired: [],
    },
    resources: Object.fromEntries(buffers.entries()) as Record<string, Uint8Array<ArrayBuffer>>,
  })
  return { json, buffers, document }
}

function parse({ name, bytes }: Source): { json: GLTF.IGLTF; binary: Uint8Array } {
  const isBinary = headOf(bytes, 4) === 'glTF'
  const old = new InputError(`${name} is glTF 1.0. Convert it to glTF 2.0, or export it again.`)
  if (isBinary && bytes[4] === 1) throw old
  const file = isBinary ? splitGlb(bytes) : { json: jsonOf(name, bytes), binary: new Uint8Array() }
  const { asset, extensionsUsed = [], extensionsRequired = [], bufferViews, buffers } = file.json
  if (!asset) throw damaged(name, 'it is JSON, but not glTF')
  if (!String(asset.version).startsWith('2')) throw old

  // The Khronos version of meshopt compression differs only in what the decoder accepts.
  const RATIFIED = 'KHR_meshopt_compression'
  const renamed = (list: string[]): string[] => list.map((extension) => (extension === RATIFIED ? MESHOPT : extension))
  file.json.extensionsUsed = renamed([...extensionsUsed, ...extensionsRequired])
  file.json.extensionsRequired = renamed(extensionsRequired)
  for (const { extensions } of [...(bufferViews ?? []), ...(buffers ?? [])]) {
    if (extensions?.[RATIFIED]) extensions[MESHOPT] = extensions[RATIFIED]
  }
  return file
}

/** A name that is not UTF-8 is no reason to refuse the file. */
function jsonOf(name: string, bytes: Uint8Array): GLTF.IGLTF {
  const text = new TextDecoder().decode(bytes)
  try {
    return JSON.parse(text) as GLTF.IGLTF
  } catch {
    const [{ line, message }] = syntaxFaults(text, 1)
    throw damaged(name, `it is not JSON (line ${line}: ${message.toLowerCase()})`)
  }
}

/** Reads a URI's data, or the file it names with `read`. Exporters differ on whether they escape names. */
export async function readUri(
  uri: string,
  read: (link: string) => Promise<Uint8Array | undefined>,
): Promise<Uint8Array | undefined> {
  if (uri.startsWith('data:')) return BufferUtils.createBufferFromDataURI(uri)
  const unescaped = uri.replace(/(%[\da-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.slice(1).split('%'), (hex) => parseInt(hex, 16))),
  )
  return (await read(unescaped)) ?? (unescaped === uri ? undefined : read(uri))
}

async function readBuffer({ name, links }: Source, uri: string): Promise<Uint8Array> {
  const bytes = await readUri(uri, (link) => links.data(link))
  if (bytes && headOf(bytes).startsWith('version https://git-lfs')) {
    throw new InputError(
      `${name} keeps its geometry in ${uri}, which is a Git LFS pointer. Run "git lfs pull" to fetch it.`,
    )
  }
  if (bytes) return bytes
  const cause = isRemote(uri) ? 'is on the network, and links are never fetched' : 'was not found'
  throw new InputError(
    `${name} keeps its geometry in ${uri}, which ${cause}. Put ${baseName(uri)} beside it, or export a GLB.`,
  )
}

/** Holds the file's claims against its data, before anything is allocated on their word. */
function checkSizes(name: string, json: GLTF.IGLTF, buffers: Uint8Array[]): void {
  const { accessors = [], bufferViews = [], meshes = [] } = json
  for (const view of bufferViews) {
    const packed = view.extensions?.[MESHOPT] as (GLTF.IBufferView & { count: number }) | undefined
    const { buffer, byteOffset = 0, byteLength } = packed ?? view
    if (!(byteOffset + byteLength <= buffers[buffer]?.length)) {
      const uri = json.buffers?.[buffer]?.uri
      throw damaged(name, `${uri && !uri.startsWith('data:') ? uri : 'its binary data'} is shorter than the file says`)
    }
    if (packed && packed.count * packed.byteStride! > MAX_FILE_BYTES)
      throw damaged(name, 'it claims more data than a file may hold')
  }
  for (const { indices, attributes, mode = 4 } of meshes.flatMap(({ primitives }) => primitives ?? [])) {
    if (mode >= 4) checkTriangleCount(name, Math.floor((accessors[indices ?? attributes.POSITION]?.count ?? 0) / 3))
  }
  for (const { bufferView, byteOffset = 0, count, type, componentType } of accessors) {
    const width = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 }[type]
    const size = width * (componentType <= 5121 ? 1 : componentType <= 5123 ? 2 : 4)
    const { byteLength = MAX_FILE_BYTES, byteStride } = bufferViews[bufferView ?? -1] ?? {}
    if (!(byteOffset + (count - 1) * (byteStride || size) + size <= byteLength)) {
      throw damaged(name, `it claims ${count?.toLocaleString('en-US')} values where it holds fewer`)
    }
  }
}
