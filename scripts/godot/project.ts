// Runs the add-on in any `godot` program, which GODOT names, from a copy of engines/godot in a temporary folder.
import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import which from 'which'

export type Files = Record<string, string | Uint8Array>

export interface Run {
  /** What the script printed after the word RESULT, a JSON value on each line. */
  results: unknown[]
  /** The messages of Godot's errors. */
  errors: string[]
}

/** The web build of Godot 4.6 says this as any project quits. */
const AT_EXIT = /slot >= slot_max/

/** The script is the root of the main scene, and the files beside it come along. It must quit when it is done. */
export function runInGodot(script: string, files: Files, flags = ['--headless', '--fixed-fps', '60']): Run {
  const godot = process.env.GODOT || which.sync('godot', { nothrow: true })
  if (!godot) throw new Error('Godot was not found. Set GODOT to the path of Godot 4.4 or later.')
  const folder = mkdtempSync(join(tmpdir(), 'shardwright-'))
  try {
    cpSync('engines/godot', folder, { recursive: true, filter: (path) => !/\.godot$|demo.props$/.test(path) })
    cpSync(dirname(script), folder, { recursive: true, filter: (path) => !path.endsWith('.ts') })
    const settings = readFileSync('engines/godot/project.godot', 'utf8')
    const all: Files = {
      ...files,
      'project.godot': settings.replace('res://demo/demo.tscn', 'res://main.tscn'),
      'main.tscn': sceneOf(basename(script)),
    }
    for (const [name, content] of Object.entries(all)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true })
      writeFileSync(join(folder, name), content)
    }
    const run = (more: string[]): string => {
      const options = { encoding: 'utf8', maxBuffer: 1 << 28, timeout: 280_000 } as const
      const { error, status, stdout, stderr } = spawnSync(godot, ['--path', folder, ...more], options)
      if (status !== 0) throw new Error(`${godot} failed: ${error ?? ''}\n${stdout?.slice(-2000)}\n${stderr}`)
      return `${stdout}\n${stderr}`
    }
    const output = run(flags)
    return {
      results: [...output.matchAll(/^RESULT (.*)/gm)].map(([, json]) => JSON.parse(json)),
      errors: [...output.matchAll(/^(?:SCRIPT )?ERROR: (.*)/gm)].flatMap(([, text]) => (AT_EXIT.test(text) ? [] : text)),
    }
  } finally {
    rmSync(folder, { recursive: true })
  }
}

const sceneOf = (script: string): string => `[gd_scene format=3]
[ext_resource type="Script" path="res://${script}" id="1"]
[node name="Main" type="Node"]
script = ExtResource("1")
`
