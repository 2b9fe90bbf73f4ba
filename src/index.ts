// The package's main entry: fracturing at run time, in a worker or in Node.
import { InputError as CoreInputError } from './core/errors.ts'
import { fracturedGlb, intactGlb } from './core/export/models.ts'
import { buffersOf, propOfFragment, type Kept } from './core/export/buffers.ts'
import { presetOf } from './core/export/preset.ts'
import { validate } from './core/formats/parse.ts'
import { projectSchema } from './core/formats/project.ts'
import { settingsSchema } from './core/formats/settings.ts'
import { importModel } from './core/import/import-model.ts'
import { stemOf } from './core/import/links.ts'
import { MATERIALS } from './core/materials.ts'
import { breakProp } from './core/pipeline/break-prop.ts'
import { withoutMaterial } from './core/pipeline/chosen-looks.ts'
import { prepareProp, propSettings } from './core/pipeline/prepare-prop.ts'
import type { Prop } from './core/pipeline/types.ts'
import { loadBundledPolicy } from './core/policy/bundled.ts'
import { readPolicy } from './core/policy/policy-file.ts'
import type { FragmentBuffers } from './runtime/formats/buffers.ts'
import type { Preset, Settings } from './runtime/formats/preset.ts'

export type { FragmentBuffers, Preset }

/** Thrown for a file or a setting that can't be used. Its message gives the cause and the remedy. */
export const InputError: new (message: string) => Error = CoreInputError

export interface NamedFile {
  /** Its extension tells the format. */
  name: string
  bytes: Uint8Array | ArrayBuffer
}

/** An impact in the mesh's own space, such as `Breakable.impactOf` gives. */
export interface Impact {
  point: readonly [x: number, y: number, z: number]
  /** The way it travels. With none, the fine zone is centred on the point. */
  direction?: readonly [x: number, y: number, z: number]
  /** 1, the default, is ordinary. A stronger one crushes finer. */
  strength?: number
  /** The distance from the point at which fragments gather, in metres. */
  radius?: number
}

/** Any of a project's or a preset's `settings`. */
export interface FractureSettings extends Partial<Omit<Settings, 'impacts' | 'parts' | 'inner' | 'physics'>> {
  impacts?: readonly Impact[]
  parts?: readonly { name: string; breaks?: boolean; material?: Settings['material']; look?: Settings['look'] }[]
  inner?: Partial<Settings['inner']>
  physics?: Partial<Settings['physics']>
}

export interface MeshOptions {
  /** What each fracture starts from. */
  settings?: FractureSettings
  /** Multiplies the size of the mesh. Default 1. */
  scale?: number
  /** The axis that points up in the file. Default y. */
  up?: 'y' | 'z'
  /** False leaves the file's vertex colours out, as when they are masks. Default true. */
  vertexColors?: boolean
  /** The name of a bundled policy, or a policy file. */
  policy?: string | NamedFile
  /** A colour map for broken faces, as a PNG or JPEG. Default: the material's. */
  innerTexture?: Uint8Array
  /** A normal map for them, with green up. Default: the material's. */
  innerNormalMap?: Uint8Array
  /** A roughness map for them: white is rough. */
  innerRoughnessMap?: Uint8Array
  /** The PNG or JPEG that `settings.crackMap.file` names. */
  crackPicture?: Uint8Array
  /** Reads a file that the mesh links to, such as its .bin, .mtl or a texture, or gives undefined if there is none. */
  readLink?: (path: string) => Promise<Uint8Array | undefined>
}

/** Plain data, which a worker can post, and which `parsePreset` of shardwright/three takes. */
export interface Fractured {
  preset: Preset
  /** The fractured GLB. */
  model: Uint8Array
  /** The unbroken GLB. */
  intact: Uint8Array
  warnings: string[]
}

export interface FracturableMesh {
  /** The names of the file's objects, for `settings.parts`. */
  readonly parts: readonly string[]
  /** What was missing or left out, such as a texture. */
  readonly warnings: readonly string[]
  /** Each setting given here replaces the one given to `loadMesh`. It computes on the calling thread. */
  fracture(settings?: FractureSettings): Promise<Fractured>
  /**
   * The same, far sooner, as buffers for a game to play at once. Given one of an earlier result's `solids`, it
   * fractures that fragment alone.
   */
  buffers(settings?: FractureSettings, solid?: object): Promise<FragmentBuffers>
}

const bytesOf = ({ bytes }: NamedFile): Uint8Array => (ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes))

/**
 * Imports and repairs a GLB, glTF, OBJ, FBX, STL or PLY file once, ready to be fractured at any hit.
 *
 * @example
 * const vase = await loadMesh({ name: 'vase.glb', bytes }, { settings: { material: 'ceramic', fragments: 30 } })
 * const { preset, model, intact } = await vase.fracture({ impacts: [{ point, direction, strength: 2 }] })
 */
export async function loadMesh(file: NamedFile, options: MeshOptions = {}): Promise<FracturableMesh> {
  const {
    settings: base,
    scale,
    up,
    vertexColors,
    policy: chosen,
    crackPicture,
    readLink = async () => undefined,
  } = options
  const innerImages = {
    texture: options.innerTexture,
    normalMap: options.innerNormalMap,
    roughnessMap: options.innerRoughnessMap,
  }
  const name = stemOf(file.name)
  const source = validate('The options', projectSchema.shape.source, { file: file.name, scale, up, vertexColors })
  const model = await importModel({ name: file.name, bytes: bytesOf(file) }, readLink, source)
  const policy = typeof chosen === 'object' ? readPolicy(chosen.name, bytesOf(chosen)) : await loadBundledPolicy(chosen)
  const intact = intactGlb(name, model)

  let prepared: { key: string; prop: Prop } | undefined
  async function propFor(settings: Settings): Promise<Prop> {
    const key = JSON.stringify(propSettings(settings))
    if (prepared?.key !== key) prepared = { key, prop: await prepareProp(model, settings, crackPicture) }
    return prepared.prop
  }
  const complete = (own: FractureSettings = {}): Settings => {
    const given = Object.entries(own).filter(([, value]) => value !== undefined)
    const named: FractureSettings = { ...base, ...Object.fromEntries(given) }
    if (named.keepParts || named.bricks || named.crackMap) {
      if (own.fragments !== undefined) named.onePerPart = own.onePerPart
      else if (named.fragments === undefined) named.onePerPart ??= true
    }
    const settings = validate('The settings', settingsSchema, named)
    if (named.material) return { ...settings, pattern: named.pattern ?? MATERIALS[settings.material].pattern }
    return settings.parts.some((part) => part.material) ? settings : withoutMaterial(settings, policy)
  }
  await propFor(complete())

  return {
    parts: model.partNames,
    warnings: model.warnings,
    async fracture(own) {
      const settings = complete(own)
      const prop = await propFor(settings)
      const fracture = breakProp(prop, settings, policy)
      const preset = presetOf(name, prop, fracture)
      // A copy, so that the caller may transfer it.
      return {
        preset,
        model: await fracturedGlb(name, prop, fracture, preset, innerImages),
        intact: intact.slice(),
        warnings: fracture.warnings,
      }
    },
    async buffers(own, solid) {
      const whole = complete(own)
      const prop = await propFor(whole)
      if (solid === undefined) return buffersOf(name, prop, breakProp(prop, whole, policy), innerImages)
      const kept = solid as Kept
      if (!kept?.solid?.sources)
        throw new CoreInputError('To fracture a fragment again, pass one of the `solids` that `buffers` gave.')
      const { material, look, density } = kept
      const alone = {
        material,
        look,
        density,
        totalMass: undefined,
        anchor: undefined,
        onePerPart: undefined,
        strokes: [],
      }
      const fragment = propOfFragment(prop, kept)
      return buffersOf(name, fragment, breakProp(fragment, { ...whole, ...alone }, policy), innerImages)
    },
  }
}
