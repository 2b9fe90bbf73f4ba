import { boundsOf, diagonalOf } from '../geometry/mesh.ts'
import type { Model } from './model.ts'

/** This many times its own size from the origin, float32 moves a vertex by about a 4,000th of that size. */
const FAR_OFF = 4000
/** What a decoder puts for bytes that are not UTF-8. */
const UNREADABLE = '\ufffd'

/** What is amiss with a model that can be used all the same, whatever its format. */
export function cautionsFor({ name, positions, partNames, materialNames }: Model): string[] {
  const cautions: string[] = []
  const garbled = [...partNames, ...materialNames].filter((each) => each.includes(UNREADABLE))
  if (garbled.length > 0) {
    const examples = garbled.slice(0, 3).map((each) => `"${each}"`)
    cautions.push(
      `${name} has names that are not UTF-8, such as ${examples.join(', ')}. Save it as UTF-8, or rename them in plain letters.`,
    )
  }
  const bounds = boundsOf(positions)
  const away = Math.max(...[...bounds.low, ...bounds.high].map(Math.abs))
  if (away > FAR_OFF * diagonalOf(bounds)) {
    cautions.push(
      `${name} lies ${Number(away.toPrecision(2)).toLocaleString('en-US')} m from its origin, too far for the 32-bit numbers of a GLB: the unbroken model will be distorted. Move it to the origin, and export it again.`,
    )
  }
  return cautions
}
