import { readFileSync } from 'node:fs'
import { DEFAULT_TABLE } from '../../src/core/push/default-table.ts'
import { loadMesh, type FractureSettings, type NamedFile } from '../../src/index.ts'
import type { Files } from './project.ts'

/** The three files of a preset, as `path` with each ending. */
export async function exportOf(path: string, mesh: NamedFile, settings: FractureSettings): Promise<Files> {
  const { preset, model, intact } = await (await loadMesh(mesh, { settings })).fracture()
  const name = path.split('/').at(-1)
  const named = { ...preset, model: `${name}.fractured.glb`, intact: `${name}.intact.glb` }
  return {
    [`${path}.fracture.json`]: JSON.stringify(named),
    [`${path}.fractured.glb`]: model,
    [`${path}.intact.glb`]: intact,
  }
}

export function exportOfSample(folder: string, sample: string, changes: FractureSettings = {}): Promise<Files> {
  const { settings } = JSON.parse(readFileSync(`resources/samples/${sample}.shardwright.json`, 'utf8'))
  const mesh = { name: `${sample}.glb`, bytes: readFileSync(`resources/samples/${sample}.glb`) }
  return exportOf(`${folder}/${sample}`, mesh, { ...settings, ...changes })
}

/** What the demo loads, by its path in the Godot project. */
export async function demoProps(): Promise<Files> {
  const folder = 'demo/props'
  return {
    [`${folder}/game.masses.json`]: JSON.stringify(DEFAULT_TABLE),
    ...(await exportOfSample(folder, 'brick-wall', { levels: 2 })),
    ...(await exportOfSample(folder, 'pillar', { levels: 2, chips: 12 })),
    ...(await exportOfSample(folder, 'framed-window')),
    ...(await exportOfSample(folder, 'vase')),
  }
}
