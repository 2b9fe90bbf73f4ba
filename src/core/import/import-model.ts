import { InputError } from '../errors.ts'
import { assemble } from './assemble.ts'
import { baseName, Links, type ReadSide } from './links.ts'
import { meshFormatOf } from './mesh-formats.ts'
import type { Model } from './model.ts'
import { Palette } from './palette.ts'
import { damaged, type Source, type Section } from './source.ts'
import { multiply, rotation, scaling, transformSection } from './transform.ts'

export interface ImportOptions {
  /** Multiplies the size, after any unit that the file states. Default 1. */
  scale?: number
  /** The axis that points up, after any that the file states. Default y. */
  up?: 'y' | 'z'
}

/** Reads a GLB, glTF, OBJ, FBX, STL or PLY file. Throws an InputError if it can't be used. */
export async function importModel(
  file: { name: string; bytes: Uint8Array },
  readSide: ReadSide,
  { scale = 1, up = 'y' }: ImportOptions = {},
): Promise<Model> {
  const name = baseName(file.name)
  const format = meshFormatOf(name, file.bytes)
  const read = await format.load()
  const warnings = new Set<string>()
  const warn = (message: string): void => void warnings.add(message)
  const links = new Links(name, readSide)
  const source: Source = { name, bytes: file.bytes, links, palette: new Palette(warn), partNames: [], warn }
  const sections = await read(source).catch((error: Error) => {
    // Whatever a reader trips over, such as an offset past the end, is a fault of the file.
    throw error instanceof InputError ? error : damaged(name, `it is not valid ${format.name} (${error.message})`)
  })
  const placement = multiply(scaling([scale, scale, scale]), rotation(0, up === 'z' ? -90 : 0))
  const placed = withoutStandIns(source, sections).map((section) => transformSection(section, placement))
  return { ...assemble(source, placed, format.creaseCosine), warnings: [...warnings] }
}

/** By the engines' naming conventions: collision shapes, and the coarser levels of detail. */
const STAND_IN = /^(UCX|UBX|UCP|USP)_|-(conv)?colonly$|_LOD[1-9]$/

/** Leaves out objects that stand in for the model in a game, and would otherwise be united with it. */
function withoutStandIns({ partNames, warn }: Source, sections: Section[]): Section[] {
  const nameOf = ({ triangleParts }: Section): string => partNames[triangleParts[0]] ?? ''
  const hasFinest = partNames.some((name) => name.endsWith('_LOD0'))
  const isStandIn = (section: Section): boolean =>
    STAND_IN.test(nameOf(section)) &&
    (hasFinest || !/_LOD\d$/.test(nameOf(section))) &&
    section.triangleParts.every((part, _, all) => part === all[0])
  const standIns = new Set(sections.filter(isStandIn))
  if (standIns.size === 0 || standIns.size === sections.length) return sections
  const names = [...new Set([...standIns].map(nameOf))].join(', ')
  warn(`Collision shapes and coarser levels of detail are left out: ${names}. Rename one to keep it.`)
  return sections.filter((section) => !standIns.has(section))
}
