// Small files for the editor to work on.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** A box with a corner at the origin. */
export function boxObj(size = 1, header = '') {
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => `v ${(i & 1) * size} ${((i >> 1) & 1) * size} ${(i >> 2) * size}`)
  const faces = ['1 3 4 2', '5 6 8 7', '1 2 6 5', '3 7 8 4', '1 5 7 3', '2 4 8 6'].map((face) => `f ${face}`)
  return [header, ...corners, ...faces, ''].join('\n')
}

export function projectJson(file = 'box.obj', fields = {}) {
  const settings = { fragments: 8, method: 'voronoi' }
  return JSON.stringify({ format: 'shardwright.project', version: 1, source: { file }, settings, ...fields }, null, 2)
}

export function put(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
}

export const BOX = 'box.shardwright.json'
export const putBox = (folder) => put(folder, { 'box.obj': boxObj(), [BOX]: projectJson() })
export const readJson = (folder, name) => JSON.parse(readFileSync(join(folder, name), 'utf8'))

export const WALL = 'wall.shardwright.json'

/** A wall of 12 triangles, 2 m wide and 1 m high, with a corner at the origin and its front at z = 0.1. */
export function putWall(folder, settings = {}) {
  const wall = boxObj().replace(/^v (\d) (\d) (\d)$/gm, (_, x, y, z) => `v ${2 * x} ${y} ${z / 10}`)
  const impacts = [{ point: [0.5, 0.75, 0.1], direction: [0, 0, -1] }]
  const all = { pattern: 'uniform', fragments: 40, impacts, ...settings }
  put(folder, { 'wall.obj': wall, [WALL]: projectJson('wall.obj', { exportFolder: 'out', settings: all }) })
}

export function putSample(folder, name) {
  for (const file of [`${name}.glb`, `${name}.shardwright.json`]) {
    copyFileSync(join('resources/samples', file), join(folder, file))
  }
}

export function gltfOf(folder, name) {
  const bytes = readFileSync(join(folder, name))
  return JSON.parse(bytes.toString('utf8', 20, 20 + bytes.readUInt32LE(12)))
}
