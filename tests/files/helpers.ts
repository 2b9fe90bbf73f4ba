import { validateBytes } from 'gltf-validator'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import sharp from 'sharp'
import { onTestFinished } from 'vitest'
import { boundsOf } from '../../src/core/geometry/mesh.ts'
import { momentsOf } from '../../src/core/geometry/moments.ts'
import { splitGlb } from '../../src/core/gltf/glb.ts'
import { importModel } from '../../src/core/import/import-model.ts'

/** A box of 1 by 2 by 3 with a corner at the origin. */
export const POINTS = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => [i & 1, i & 2, i & 4 ? 3 : 0])
export const QUADS = ['0231', '4576', '0154', '2673', '0462', '1375'].map((quad) => [...quad].map(Number))
export const TRIANGLES = QUADS.flatMap(([a, b, c, d]) => [
  [a, b, c],
  [a, c, d],
])
export const BOX = { low: [0, 0, 0], high: [1, 2, 3], volume: 6 }
export const OBJ = [
  ...POINTS.map((p) => `v ${p.join(' ')}`),
  ...QUADS.map((q) => `f ${q.map((i) => i + 1).join(' ')}`),
  '',
].join('\n')
export const PNG = await sharp({ create: { width: 2, height: 2, channels: 3, background: 'red' } })
  .png()
  .toBuffer()

/** `asked` collects the links that the importer tries. */
export function load(name, content, sides = {}, options = {}, asked = []) {
  const readSide = async (link) => (asked.push(link), link in sides ? Buffer.from(sides[link]) : undefined)
  return importModel({ name, bytes: Buffer.from(content) }, readSide, options)
}

export function shapeOf(mesh, digits = 5) {
  const round = (value) => Number(value.toFixed(digits)) + 0
  const { low, high } = boundsOf(mesh.positions)
  return { low: low.map(round), high: high.map(round), volume: round(momentsOf(mesh).volume) }
}

export const paletteOf = (model) => splitGlb(model.palette).json

export async function validatorErrors(glb) {
  const { issues } = await validateBytes(new Uint8Array(glb), { maxIssues: 0 })
  return issues.messages.filter(({ severity }) => severity === 0)
}

/** A folder with these files in it, which lasts for one test. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'shardwright-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}
