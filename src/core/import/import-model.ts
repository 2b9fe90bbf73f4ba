import { InputError } from '../errors.ts'
import { assemble } from './assemble.ts'
import { cautionsFor } from './cautions.ts'
import { propSections } from './left-out.ts'
import { baseName, Links, type ReadSide } from './links.ts'
import { meshFormatOf } from './mesh-formats.ts'
import type { Model } from './model.ts'
import { Palette } from './palette.ts'
import { damaged, type Source } from './source.ts'
import { multiply, rotation, scaling, transformSection } from './transform.ts'

export interface ImportOptions {
  /** Multiplies the size, after any unit that the file states. Default 1. */
  scale?: number
  /** The axis that points up, after any that the file states. Default y. */
  up?: 'y' | 'z'
  /** False leaves them out, as when they are masks for a shader. Default true. */
  vertexColors?: boolean
}

/** Reads a GLB, glTF, OBJ, FBX, STL or PLY file. Throws an InputError if it can't be used. */
export async function importModel(
  file: { name: string; bytes: Uint8Array },
  readSide: ReadSide,
  { scale = 1, up = 'y', vertexColors = true }: ImportOptions = {},
): Promise<Model> {
  const name = baseName(file.name)
  const format = meshFormatOf(name, file.bytes)
  const read = await format.load()
  const warnings = new Set<string>()
  const warn = (message: string): void => void warnings.add(message)
  const corrections = new Set<string>()
  const correct = (fault: string): void => void corrections.add(fault)
  const links = new Links(name, readSide)
  const source: Source = { name, bytes: file.bytes, links, palette: new Palette(warn), partNames: [], warn, correct }
  const sections = await read(source).catch((error: Error) => {
    // Whatever a reader trips over, such as an offset past the end, is a fault of the file.
    throw error instanceof InputError ? error : damaged(name, `it is not valid ${format.name} (${error.message})`)
  })
  const placement = multiply(scaling([scale, scale, scale]), rotation(0, up === 'z' ? -90 : 0))
  const placed = propSections(source, sections).map((section) =>
    transformSection(vertexColors ? section : { ...section, colors: undefined }, placement),
  )
  const model = assemble(source, placed, format.creaseCosine)
  // Engines leave an FBX's vertex colours to the shader, so artists keep masks in them.
  if (format.name === 'FBX' && model.colors?.some((channel) => channel < 1)) {
    warn(`Vertex colours tint ${name}. If they are masks, turn them off: in the Model tab, or with --no-vertex-colors.`)
  }
  return { ...model, warnings: [...warnings, ...cautionsFor(model)], corrections: [...corrections] }
}
