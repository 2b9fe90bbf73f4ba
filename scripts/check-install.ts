// Installs the package outside the checkout, from `npm pack`'s tarball and from a git URL (which has only what is
// committed), and uses it there as a designer and a game would.
import { Document, NodeIO } from '@gltf-transform/core'
import { KHRDracoMeshCompression } from '@gltf-transform/extensions'
import draco from 'draco3dgltf'
import assert from 'node:assert/strict'
import { execSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { BoxGeometry } from 'three'
import { bin, devDependencies } from '../package.json'
import type { Session } from '../src/shared/host.ts'
import { fromForm, toForm } from '../src/shared/wire.ts'

const GAME_PACKAGES = ['three', '@types/three', '@dimforge/rapier3d-compat', '@types/node', 'typescript'] as const
const INSTALL = 'npm install --no-audit --no-fund --prefer-offline'

function run(command: string, cwd: string): string {
  console.log(`  ${command}`)
  try {
    return execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' })
  } catch (error) {
    const { stdout, stderr } = error as { stdout: string; stderr: string }
    throw new Error(`${command} failed:\n${stdout}${stderr}`)
  }
}

/** Compressed with Draco, whose decoder is the part most easily lost in bundling. */
async function boxGlb(): Promise<Uint8Array> {
  const { attributes, index } = new BoxGeometry().translate(0.5, 0.5, 0.5)
  const document = new Document()
  const buffer = document.createBuffer()
  const primitive = document
    .createPrimitive()
    .setAttribute(
      'POSITION',
      document.createAccessor('', buffer).setType('VEC3').setArray(new Float32Array(attributes.position.array)),
    )
    .setIndices(document.createAccessor('', buffer).setArray(new Uint16Array(index!.array)))
  document.createScene().addChild(document.createNode('box').setMesh(document.createMesh().addPrimitive(primitive)))
  document.createExtension(KHRDracoMeshCompression).setRequired(true)
  const dependencies = { 'draco3d.encoder': await draco.createEncoderModule() }
  return new NodeIO()
    .registerExtensions([KHRDracoMeshCompression])
    .registerDependencies(dependencies)
    .writeBinary(document)
}

async function checkEditor(project: string): Promise<void> {
  console.log('  shardwright edit')
  const args = [join('node_modules/shardwright', bin.shardwright), 'edit', '--no-open']
  const server = spawn(process.execPath, args, { cwd: project, stdio: ['ignore', 'pipe', 'inherit'] })
  const closed = once(server, 'close')
  try {
    const [url] = await Promise.race([once(createInterface(server.stdout), 'line'), closed])
    const script = /src="([^"]+\.js)"/.exec(await (await fetch(url)).text())![1]
    assert.equal((await fetch(new URL(script, url))).status, 200)
    const reply = await fetch(`${url}host`, { method: 'POST', body: toForm({ method: 'session', args: [] }) })
    const { value } = (await fromForm(await reply.formData())) as { value: Session }
    run(`npx --no shardwright fracture "${value.samples[0]}" --out sample`, project)
  } finally {
    server.kill()
    await closed
  }
}

async function checkInstall(source: string, project: string): Promise<void> {
  console.log(`From ${source}`)
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }')
  writeFileSync(join(project, 'box.glb'), await boxGlb())
  run(`${INSTALL} "${source}"`, project)
  const installed = readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))
  assert.deepEqual(installed, ['shardwright'], 'the package must bring no other with it')
  const shipped = ['dist/cli/LICENSES.md', 'dist/lib/LICENSES.md', 'dist/renderer/LICENSES.md']
  for (const file of [...shipped, ...readdirSync('resources/schemas').map((name) => `resources/schemas/${name}`)]) {
    assert.ok(existsSync(join(project, 'node_modules/shardwright', file)), `${file} is not in the package`)
  }

  run('npx --no shardwright fracture box.glb --fragments 9 --out out', project)
  assert.equal(JSON.parse(readFileSync(join(project, 'out/box.fracture.json'), 'utf8')).fragments.length, 9)
  await checkEditor(project)

  run(`${INSTALL} ${GAME_PACKAGES.map((name) => `"${name}@${devDependencies[name]}"`).join(' ')}`, project)
  cpSync('tests/package/consumer', project, { recursive: true })
  run('npx --no tsc', project)
  run('node game.js', project)
}

const scratch = mkdtempSync(join(tmpdir(), 'shardwright-'))
try {
  run(`npm pack --pack-destination "${scratch}"`, '.')
  await checkInstall(join(scratch, readdirSync(scratch)[0]), join(scratch, 'from-tarball'))
  await checkInstall(`git+${pathToFileURL('.')}#${run('git rev-parse HEAD', '.').trim()}`, join(scratch, 'from-git'))
  console.log('The package installs and works from both.')
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
