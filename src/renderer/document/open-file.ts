import type { FileService } from '../../shared/host.ts'
import { basename } from '../../shared/paths.ts'

/** A file as it was when it was read. Reading it again gives a new object. */
export interface OpenFile {
  path: string
  name: string
  bytes: Uint8Array
  /** For `importModel`: a file that this one links to, or nothing if that is missing. */
  readSide(link: string): Promise<Uint8Array | undefined>
  /** This file and each side file read so far, by path, with its stamp at that time. */
  stamps: Map<string, string | undefined>
}

export async function openFile(host: FileService, path: string): Promise<OpenFile> {
  const stamps = new Map<string, string | undefined>()
  async function read(file: string): Promise<Uint8Array> {
    // The stamp comes first, so that a change during the read is noticed.
    const stamp = await host.stamp(file)
    const bytes = await host.read(file)
    stamps.set(file, stamp)
    return bytes
  }
  async function readSide(link: string): Promise<Uint8Array | undefined> {
    const side = await host.findSide(path, link)
    return side === undefined ? undefined : read(side).catch(() => undefined)
  }
  return { path, name: basename(path), bytes: await read(path), readSide, stamps }
}
