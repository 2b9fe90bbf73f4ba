// Bakes a sample both ways, plays it in the program that GODOT names, and holds what it does against three.js.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Preset } from '../../src/runtime/formats/preset.ts'
import { play } from './play.ts'

const NAME = 'framed-window'
/** In seconds: whole, in flight between two keys, and landed. */
const MOMENTS = [0, 0.35, 0.61, 1.5]
const SCENE = `[gd_scene format=3]
[ext_resource type="Script" path="res://play.gd" id="1"]
[node name="Play" type="Node3D"]
script = ExtResource("1")
`

const shardwright = (...args: string[]): unknown => execFileSync(process.execPath, ['dist/cli/shardwright.js', ...args])

const folder = mkdtempSync(join(tmpdir(), 'shardwright-'))
try {
  shardwright('fracture', `resources/samples/${NAME}.shardwright.json`, '--out', folder)
  const presetPath = join(folder, `${NAME}.fracture.json`)
  const files = [[], ['--skinned']].map((flags, i) => {
    shardwright('bake', presetPath, '--out', join(folder, `${i}`), '--seconds=2', ...flags)
    return `${i}/${NAME}.baked.glb`
  })
  const fragments = (JSON.parse(readFileSync(presetPath, 'utf8')) as Preset).fragments.map(({ node }) => node)
  writeFileSync(join(folder, 'jobs.json'), JSON.stringify({ files, fragments, moments: MOMENTS }))
  writeFileSync(join(folder, 'project.godot'), 'config_version=5\n[application]\nrun/main_scene="res://play.tscn"\n')
  writeFileSync(join(folder, 'play.tscn'), SCENE)
  copyFileSync('scripts/bake/play.gd', join(folder, 'play.gd'))

  const output = execFileSync(process.env.GODOT ?? 'godot', ['--path', folder, '--headless'], { encoding: 'utf8' })
  const { placeAt } = await play(readFileSync(join(folder, files[0])))
  const expected = MOMENTS.flatMap((moment) => fragments.flatMap((node) => placeAt(moment, node).toArray()))
  const gaps = [...output.matchAll(/^RESULT (.*)/gm)].map(([, json]) => {
    const places: number[] = JSON.parse(json)
    return Math.max(...expected.map((value, i) => Math.abs(value - places[i])))
  })
  assert(gaps.length === 2 && gaps.every((gap) => gap < 0.002), `${NAME} plays ${gaps} m from where three.js has it`)
  console.log(`Godot plays ${NAME} within ${(1000 * Math.max(...gaps)).toFixed(2)} mm of three.js, skinned or not.`)
} finally {
  rmSync(folder, { recursive: true })
}
