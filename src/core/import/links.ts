/**
 * Reads a file that a model refers to, or gives undefined if there is none. `link` is a path with forward slashes,
 * absolute or relative to the model's folder, and never a URL. Letter case should not matter.
 */
export type ReadSide = (link: string) => Promise<Uint8Array | undefined>

export const baseName = (path: string): string => path.split(/[\\/]/).at(-1)!

/** A file's name less its last extension. */
export const stemOf = (path: string): string => baseName(path).replace(/(?<=.)\.[^.]*$/, '')

const WORKING_FILE = /\.(psd|tiff?|dds|exr)$/i

/** Finds the files that a model refers to, which have seldom stayed where the artist's tool saw them. */
export class Links {
  private readonly modelName: string
  private readonly readSide: ReadSide

  constructor(modelName: string, readSide: ReadSide) {
    this.modelName = modelName
    this.readSide = readSide
  }

  /** Data, such as a .bin or .mtl: where a relative link says, or else beside the model. */
  async data(link: string): Promise<Uint8Array | undefined> {
    const path = localPath(link)
    return this.first([isAbsolute(path) ? '' : path, baseName(link)])
  }

  /** A texture: also in the usual folders. `folder` is that of the file that holds the link. */
  async texture(link: string, folder = ''): Promise<Uint8Array | undefined> {
    const path = localPath(link)
    const relative = path === '' || isAbsolute(path) ? [] : [folder + path, path]
    const parent = link.split(/[\\/]+/).at(-2)
    const usual = [folder, '', `${stemOf(this.modelName)}.fbm/`, 'textures/', '../textures/', '../texture/']
    if (path && parent && !parent.includes(':')) usual.splice(2, 0, `${parent}/`)
    const places = [...relative, ...usual.map((start) => start + baseName(link)), path]
    // Asset packs often name the artist's working file, and ship a PNG of it.
    const shipped = WORKING_FILE.test(link) ? places.map((place) => place.replace(WORKING_FILE, '.png')) : []
    return this.first([...shipped, ...places])
  }

  private async first(paths: string[]): Promise<Uint8Array | undefined> {
    for (const path of new Set(paths)) {
      const bytes = path === '' ? undefined : await this.readSide(path)
      if (bytes) return bytes
    }
    return undefined
  }
}

/** A URL or a Windows share. */
export function isRemote(link: string): boolean {
  return /^([a-z][a-z\d+.-]+:|[\\/]{2}|[\\/]\?)/i.test(link)
}

const isAbsolute = (path: string): boolean => /^(\/|[a-z]:)/i.test(path)

/** Empty for a link that leads off this machine. */
export function localPath(link: string): string {
  return isRemote(link) ? '' : link.replaceAll('\\', '/')
}
