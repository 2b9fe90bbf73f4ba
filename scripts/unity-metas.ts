// Gives each new file and folder of the Unity package its .meta file, without which Unity ignores it.
import { randomUUID } from 'node:crypto'
import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { extname, join } from 'node:path'

const PACKAGE = 'engines/unity'
const COMMON = ['externalObjects: {}', 'userData:', 'assetBundleName:', 'assetBundleVariant:']
const SCRIPT = ['serializedVersion: 2', 'defaultReferences: []', 'executionOrder: 0', 'icon: {instanceID: 0}']
const IMPORTERS: Record<string, string> = {
  '': 'folderAsset: yes\nDefaultImporter',
  '.asmdef': 'AssemblyDefinitionImporter',
  '.cs': 'MonoImporter',
  '.json': 'PackageManifestImporter',
}

for (const name of readdirSync(PACKAGE, { recursive: true, encoding: 'utf8' })) {
  const [path, extension] = [join(PACKAGE, `${name}.meta`), extname(name)]
  // Scenes and prefabs refer to a script by its GUID, so one that exists is never replaced.
  if (extension === '.meta' || existsSync(path)) continue
  const fields = [...COMMON, ...(extension === '.cs' ? SCRIPT : [])].map((field) => `  ${field}\n`).join('')
  const guid = randomUUID().replaceAll('-', '')
  writeFileSync(
    path,
    `fileFormatVersion: 2\nguid: ${guid}\n${IMPORTERS[extension] ?? 'TextScriptImporter'}:\n${fields}`,
  )
}
