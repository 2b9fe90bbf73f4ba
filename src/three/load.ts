import { FileLoader, LoaderUtils, Texture, type Object3D } from 'three'
import { GLTFLoader, type GLTFLoaderPlugin } from 'three/addons/loaders/GLTFLoader.js'
import type { Preset } from '../runtime/formats/preset.ts'

/** A preset with both of its models. Any number of props can share one. */
export interface LoadedPreset {
  preset: Preset
  intact: Object3D
  fractured: Object3D
}

/** Loads NAME.fracture.json and the two GLB files beside it. Pass the game's own loader if textures need a plug-in. */
export async function loadPreset(url: string | URL, loader: GLTFLoader = new GLTFLoader()): Promise<LoadedPreset> {
  const address = String(url)
  const json = await new FileLoader(loader.manager)
    .setResponseType('json')
    .loadAsync(address)
    .catch(() => undefined)
  const preset = checked(json, address)
  const [intact, fractured] = await Promise.all(
    [preset.intact, preset.model].map((name) =>
      fitted(loader)
        .loadAsync(LoaderUtils.extractUrlBase(address) + encodeURIComponent(name))
        .catch((cause: unknown) => {
          throw new Error(`${name} could not be loaded. Keep it beside ${address}.`, { cause })
        }),
    ),
  )
  return { preset, intact: intact.scene, fractured: fractured.scene }
}

/** The same from memory, such as the result of a fracture at run time. */
export async function parsePreset(
  files: { preset: Preset; intact: Uint8Array; model: Uint8Array },
  loader: GLTFLoader = new GLTFLoader(),
): Promise<LoadedPreset> {
  const preset = checked(files.preset, 'The data')
  const [intact, fractured] = await Promise.all(
    [files.intact, files.model].map((bytes) => fitted(loader).parseAsync(new Uint8Array(bytes).buffer, '')),
  )
  return { preset, intact: intact.scene, fractured: fractured.scene }
}

const blankTextures = (): GLTFLoaderPlugin => ({ name: 'shardwright_blank', loadTexture: async () => new Texture() })

/** Under Node, as on a game's server, three can't decode the maps that broken faces have, and nothing is drawn. */
function fitted(loader: GLTFLoader): GLTFLoader {
  return 'document' in globalThis || 'createImageBitmap' in globalThis ? loader : loader.register(blankTextures)
}

function checked(json: unknown, name: string): Preset {
  const { format, version } = Object(json) as { format?: unknown; version?: unknown }
  if (format !== 'shardwright.fracture') throw new Error(`${name} is missing, or is not a Shardwright fracture preset.`)
  if (version !== 1) throw new Error(`${name} has format version ${version}. Update shardwright to load it.`)
  return json as Preset
}
