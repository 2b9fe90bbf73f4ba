// Runs the add-on in any `godot` program, which GODOT names, from a copy of engines/godot in a temporary folder.
import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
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

const ADDON = 'addons/shardwright'
/** The web build of Godot 4.6 says these as any project quits. */
const AT_EXIT = /slot >= slot_max|Pages in use exist at exit.*WorkerThreadPool/

export function writeFiles(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
}

/** The script is the root of the main scene, and the files beside it come along. It must quit when it is done. */
export function runInGodot(script: string, files: Files, flags = ['--headless', '--fixed-fps', '60']): Run {
  const godot = process.env.GODOT || which.sync('godot', { nothrow: true })
  if (!godot) throw new Error('Godot was not found. Set GODOT to the path of Godot 4.4 or later.')
  const folder = mkdtempSync(join(tmpdir(), 'shardwright-'))
  try {
    cpSync('engines/godot', folder, { recursive: true, filter: (path) => !/[\\/](\.godot|demo[\\/]props)$/.test(path) })
    cpSync(dirname(script), folder, { recursive: true, filter: (path) => !path.endsWith('.ts') })
    const settings = readFileSync('engines/godot/project.godot', 'utf8')
    writeFiles(folder, {
      ...files,
      '.godot/global_script_class_cache.cfg': classListOf('engines/godot'),
      'project.godot': settings.replace('res://demo/demo.tscn', 'res://main.tscn'),
      'main.tscn': sceneOf(basename(script)),
    })
    const options = { encoding: 'utf8', maxBuffer: 1 << 28, timeout: 280_000 } as const
    const { error, status, stdout, stderr } = spawnSync(godot, ['--path', folder, ...flags], options)
    if (status !== 0) throw new Error(`${godot} failed: ${error ?? ''}\n${stdout?.slice(-2000)}\n${stderr}`)
    const output = `${stdout}\n${stderr}`
    return {
      results: [...output.matchAll(/^RESULT (.*)/gm)].map(([, json]) => JSON.parse(json)),
      errors: [...output.matchAll(/^(?:SCRIPT )?ERROR: (.*)/gm)].flatMap(([, text]) =>
        AT_EXIT.test(text) ? [] : text,
      ),
    }
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** Godot's editor would write this list of each script's class_name. */
function classListOf(project: string): string {
  const classes = readdirSync(`${project}/${ADDON}`).flatMap((file) => {
    const source = file.endsWith('.gd') ? readFileSync(`${project}/${ADDON}/${file}`, 'utf8') : ''
    const [, name, base] = /^class_name (\w+)\s+extends (\w+)/m.exec(source) ?? []
    const rest = `"icon": "", "is_abstract": false, "is_tool": false, "language": &"GDScript"`
    return name ? `{"class": &"${name}", "base": &"${base}", "path": "res://${ADDON}/${file}", ${rest}}` : []
  })
  return `list=[${classes.join(', ')}]\n`
}

const sceneOf = (script: string): string => `[gd_scene format=3]
[ext_resource type="Script" path="res://${script}" id="1"]
[node name="Main" type="Node"]
script = ExtResource("1")
`
