import { isIndex, isList, isNumber } from './checks.ts'
import type { Graph } from './graph.ts'
import { LAST_ROUND, type SavedWeight } from './stress/weight.ts'

/** A structure's state, as plain JSON. Store it as it is. */
export interface SavedStructure extends SavedWeight {
  version: 1
  /** Tells the preset that it belongs to from another. */
  fingerprint: number
  /** The bonds and supports that are damaged, and the impulse that each can still take. */
  worn: number[]
  health: number[]
  /** The fragments that have come loose, and those that were taken out. */
  loose: number[]
  removed: number[]
}

export function fingerprintOf({ links, linksOf }: Graph): number {
  return links.reduce((hash, { a, b }) => (hash * 8191 + 127 * a + b + 1) % 2147483647, linksOf.length)
}

export function checkSaved(saved: SavedStructure, graph: Graph): void {
  const { version, fingerprint, worn, health, loose, removed, gravities, rounds, waited } = Object(
    saved,
  ) as SavedStructure
  const areIndices = (list: number[], count: number): boolean =>
    Array.isArray(list) && list.every((index) => isIndex(index, count))
  if (version > 1) throw new RangeError(`The saved state has version ${version}. Update shardwright to restore it.`)
  if (version === 1 && fingerprint !== fingerprintOf(graph)) {
    throw new RangeError('The saved state is of another preset, or of another export of this one.')
  }
  const isSound =
    version === 1 &&
    areIndices(worn, graph.links.length) &&
    isList(health, worn.length) &&
    health.every((left) => left >= 0) &&
    areIndices(loose, graph.linksOf.length) &&
    areIndices(removed, graph.linksOf.length) &&
    (isList(gravities, 0) || isList(gravities, 6)) &&
    isIndex(rounds, LAST_ROUND + 1) &&
    isNumber(waited)
  if (!isSound) throw new RangeError('The saved state is damaged, or is not what `save` gave.')
}
