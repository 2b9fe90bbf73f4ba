import { addClassicMaterial, isHeightMap, type ClassicMap, type ClassicMaterial } from '../classic-material.ts'
import { localPath, stemOf } from '../links.ts'
import type { Source } from '../source.ts'

interface Definition {
  /** Of its MTL file, relative to the model. */
  folder: string
  /** The rest of each line, by its first word in lower case. */
  statements: Map<string, string>
}

/** Adds the materials that an OBJ uses to the palette, and gives their indices. The empty name is for faces with none. */
export async function addObjMaterials(
  source: Source,
  libraries: string[],
  names: string[],
  hasColors: boolean,
): Promise<number[]> {
  const definitions = new Map<string, Definition>()
  let allFound = true
  for (const library of new Set(libraries)) {
    const files = await findLibrary(source, library)
    for (const [link, bytes] of files) parseMtl(link, bytes, definitions)
    if (files.length > 0) continue
    allFound = false
    source.warn(`The material file ${library} was not found. Put it beside the model to get colours and textures.`)
  }
  const indices: number[] = []
  for (const name of names) {
    const definition = definitions.get(name)
    if (name === '' || name === '(null)') {
      indices.push(source.palette.plain(hasColors))
      continue
    }
    if (!definition && allFound && libraries.length > 0)
      source.warn(`The material ${name} is not in the MTL file, and is left grey.`)
    const material = definition ? materialOf(source, name, definition) : { name, color: hasColors ? [1] : undefined }
    indices.push(await addClassicMaterial(source.palette, material))
  }
  return indices
}

/** A `mtllib` line holds one name with spaces in it, or several names, or the name from before both files were renamed. */
async function findLibrary({ name, links }: Source, line: string): Promise<[link: string, bytes: Uint8Array][]> {
  for (const candidates of [[unquote(line)], line.split(/(?<=\.mtl)\s+/i), [`${stemOf(name)}.mtl`]]) {
    const files: [string, Uint8Array][] = []
    for (const link of candidates) {
      const bytes = await links.data(link)
      if (bytes) files.push([link, bytes])
    }
    if (files.length > 0) return files
  }
  return []
}

const unquote = (text: string): string => text.replace(/^"(.*)"$/, '$1')

function parseMtl(link: string, bytes: Uint8Array, definitions: Map<string, Definition>): void {
  const folder = localPath(link).replace(/[^/]*$/, '')
  let statements = new Map<string, string>()
  for (const line of new TextDecoder().decode(bytes).split(/[\r\n]+/)) {
    const [, word = '', rest = ''] = /^\s*(\S+)\s+(.*)/.exec(line) ?? []
    const value = rest.replace(/\s#\s.*/, '').trim()
    if (word.toLowerCase() === 'newmtl') definitions.set(value, { folder, statements: (statements = new Map()) })
    else if (value !== '') statements.set(word.toLowerCase(), value)
  }
}

function materialOf(source: Source, name: string, { folder, statements }: Definition): ClassicMaterial {
  const numbers = (word: string): number[] | undefined => statements.get(word)?.split(/\s+/).map(Number)
  const unused = new Set([...statements.keys()].filter((word) => /^(map_|bump|norm|disp)/.test(word)))
  const map = (word: string): ClassicMap | undefined =>
    unused.delete(word) ? mapOf(source, folder, statements.get(word)!) : undefined
  const bump = ['map_bump', 'bump'].find((word) => unused.has(word) && !isHeightMap(statements.get(word)!))
  const colorMap = map('map_kd')
  const isColorMap = (word: string): boolean =>
    statements.has(word) && mapOf(source, folder, statements.get(word)!).image.name === colorMap?.image.name
  const [shininess] = numbers('ns') ?? []
  const material: ClassicMaterial = {
    name,
    color: numbers('kd'),
    // An invisible material is never meant: some exporters write `Tr 1` or `d 0` for opaque.
    opacity: (numbers('d')?.at(-1) ?? 1 - (numbers('tr')?.[0] ?? 0)) || 1,
    emissive: numbers('ke'),
    roughness: numbers('pr')?.[0] ?? 1 - Math.sqrt(shininess / 1000),
    metalness: numbers('pm')?.[0],
    colorMap,
    normalMap: map('norm') ?? map('map_kn') ?? map(bump ?? ''),
    emissiveMap: map('map_ke'),
    cutOut: isColorMap('map_d'),
  }
  const leftOut = [...unused].filter((word) => !isColorMap(word))
  if (leftOut.length > 0)
    source.warn(
      `Maps that glTF has no slot for are left out: ${leftOut.join(', ')}. Export as GLB to keep the full look.`,
    )
  return material
}

/** Options such as `-s 2 2 1` come first. The rest is the file's name, spaces and all. */
function mapOf({ links }: Source, folder: string, statement: string): ClassicMap {
  const OPTION = /^-(?:([ost]|mm)((?:\s+[-+.\d]+(?=\s)){1,3})|(\w+)\s+(\S+))\s+/
  const options = new Map<string, string>()
  let rest = statement
  for (let match; (match = OPTION.exec(rest)); rest = rest.slice(match[0].length)) {
    options.set(match[1] ?? match[3], (match[2] ?? match[4]).trim())
  }
  const link = unquote(rest)
  const numbers = (option: string): number[] | undefined =>
    options.get(option)?.split(/\s+/).map(Number).filter(Number.isFinite)
  return {
    image: { name: link, read: () => links.texture(link, folder) },
    offset: numbers('o'),
    scale: numbers('s'),
    clamp: options.get('clamp') === 'on',
  }
}
