// How well colliders fit and rest, and what they cost. Usage: colliders.ts [MESH]...
import { basename } from 'node:path'
import { collidersOf } from '../src/core/colliders/colliders.ts'
import { settingsSchema } from '../src/core/formats/settings.ts'
import { breakProp } from '../src/core/pipeline/break-prop.ts'
import { prepareProp } from '../src/core/pipeline/prepare-prop.ts'
import { loadBundledPolicy } from '../src/core/policy/bundled.ts'
import { readModel } from '../src/node/read-files.ts'
import { driftOf, fitOf } from './colliders/measure.ts'
import { printTable, warmTime } from './support/measure.ts'

const SAMPLES = ['brick-wall', 'glass-pane', 'vase', 'pillar'].map((name) => `resources/samples/${name}.glb`)
const paths = process.argv.length > 2 ? process.argv.slice(2) : SAMPLES
const policy = await loadBundledPolicy()

const rows = []
for (const path of paths) {
  const settings = settingsSchema.parse({ fragments: 100 })
  const prop = await prepareProp((await readModel(path, {})).model, settings)
  const fracture = breakProp(prop, settings, policy)
  const colliders = collidersOf(fracture)
  const { covered, bulk } = fitOf(fracture.fragments, colliders)
  rows.push({
    Mesh: basename(path),
    Hulls: colliders.fragments.flat().length,
    'Covered, %': 100 * covered,
    'Hull volume, %': 100 * bulk,
    'Drift, % of size': (100 * driftOf(fracture.fragments, colliders)).toFixed(3),
    'Warm, ms': warmTime(() => collidersOf(fracture), 500),
  })
}
printTable('Colliders of 100 fragments', rows)
