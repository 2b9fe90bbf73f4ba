// Exports samples with the built command line, opens them in Blender, and holds what it sees against the presets.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import which from 'which'
import { distance, type Vec3 } from '../../src/core/math/vec3.ts'
import type { Preset } from '../../src/runtime/formats/preset.ts'
import { play } from '../bake/play.ts'

interface Body {
  name: string
  origin: Vec3
  volume: number
  materials: string[]
  textured: string[]
}

/** Each sample's own materials, all of which have textures. */
const SAMPLES = { 'brick-wall': ['brick', 'sandstone'], 'framed-window': ['glass', 'oak'] }

/** In seconds: whole, in flight between two keys, and at rest. */
const MOMENTS = [0, 0.35, 0.61, 30]

const blender = process.env.BLENDER_PATH || which.sync('blender', { nothrow: true })
if (!blender) {
  console.error(
    'Blender was not found. Install it (on Debian: apt-get install blender python3-numpy), or set BLENDER_PATH.',
  )
  process.exit(1)
}

/** Runs one of the scripts beside this, which prints a result for each file. */
function inBlender<Result>(script: string, args: string[]): Result[] {
  const flags = [
    '--background',
    '--factory-startup',
    '--python-exit-code',
    '1',
    '--python',
    `scripts/blender/${script}`,
  ]
  const output = execFileSync(blender!, [...flags, '--', ...args], { encoding: 'utf8' })
  return [...output.matchAll(/^RESULT (.*)/gm)].map(([, json]) => JSON.parse(json))
}

const shardwright = (...args: string[]): unknown => execFileSync(process.execPath, ['dist/cli/shardwright.js', ...args])

/** Bakes a preset both ways, and holds what Blender draws against what three.js does. */
async function checkBaked(folder: string, name: string): Promise<void> {
  const paths = [[], ['--skinned']].map((flags, i) => {
    shardwright('bake', join(folder, `${name}.fracture.json`), '--out', join(folder, `${i}`), ...flags)
    return join(folder, `${i}`, `${name}.baked.glb`)
  })
  const { boxAt } = await play(readFileSync(paths[0]))
  const expected = MOMENTS.map(boxAt).flatMap(({ min, max }) => [...min, ...max])
  const gaps = inBlender<number[][]>('play.py', [JSON.stringify(MOMENTS), ...paths]).map((boxes) =>
    Math.max(...boxes.flat().map((value, i) => Math.abs(value - expected[i]))),
  )
  assert(gaps.length === 2 && gaps.every((gap) => gap < 0.002), `${name} plays ${gaps} m from where three.js has it`)
  console.log(`Blender plays ${name} within ${(1000 * Math.max(...gaps)).toFixed(2)} mm of three.js, skinned or not.`)
}

const sorted = (names: string[]): string[] => [...new Set(names)].sort()

const folder = mkdtempSync(join(tmpdir(), 'shardwright-'))
try {
  for (const [name, materials] of Object.entries(SAMPLES)) {
    shardwright('fracture', `resources/samples/${name}.shardwright.json`, '--out', folder)
    const preset: Preset = JSON.parse(readFileSync(join(folder, `${name}.fracture.json`), 'utf8'))
    const [intact, bodies] = inBlender<Body[]>(
      'describe.py',
      [preset.intact, preset.model].map((file) => join(folder, file)),
    )
    assert(intact.every(({ origin }) => distance(origin, [0, 0, 0]) === 0))
    assert.deepEqual(sorted(intact.flatMap(({ textured }) => textured)), materials)
    assert.deepEqual(
      sorted(bodies.map((body) => body.name)),
      sorted([...preset.fragments, ...preset.statics].map(({ node }) => node)),
    )
    assert.deepEqual(
      sorted(bodies.flatMap((body) => body.textured).filter((each) => !each.startsWith('inner_'))),
      materials,
    )
    for (const { node, centerOfMass, volume, material = preset.material } of preset.fragments) {
      const body = bodies.find((other) => other.name === node)!
      assert(distance(body.origin, centerOfMass) < 1e-5, `${node} is out of place`)
      assert(Math.abs(body.volume / volume - 1) < 1e-3, `${node} has the wrong volume`)
      assert(body.materials.includes(`inner_${material}`), `${node} has no inner material`)
    }
    console.log(`Blender opens ${name}: ${bodies.length} bodies, in place and with their materials.`)
    await checkBaked(folder, name)
  }
} finally {
  rmSync(folder, { recursive: true })
}
