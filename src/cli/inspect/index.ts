import { Option, type Command } from 'commander'
import { extensionOf } from '../../core/import/mesh-formats.ts'
import { writeFiles } from '../../node/write-files.ts'
import { positive } from '../flags.ts'
import { printJson, printText, printWarning } from '../output.ts'
import { inspectDocument } from './documents.ts'
import { inspectMesh, type MeshOptions } from './mesh.ts'
import { textOf } from './summary.ts'

interface Flags extends MeshOptions {
  csv?: string
  json?: boolean
}

export function define(command: Command): void {
  command
    .argument('<file>', 'a mesh, preset, mass table, project, policy or scenario')
    .option('--scale <factor>', 'multiplies the size of a mesh', positive)
    .addOption(new Option('--up <axis>', 'the axis that points up in a mesh; default: y').choices(['y', 'z']))
    .option('--thickness <metres>', "given to a mesh's single sheets; default: fitted to their size", positive)
    .option('--csv <file>', "save a preset's fragments or a mass table's classes as CSV")
    .action(inspect)
}

async function inspect(file: string, flags: Flags, command: Command): Promise<void> {
  const isDocument = ['json', 'onnx'].includes(extensionOf(file))
  const { facts, warnings = [], csv } = isDocument ? await inspectDocument(file) : await inspectMesh(file, flags)
  if (flags.csv !== undefined) {
    if (!csv) command.error(`--csv needs a preset or a mass table, and ${file} is a ${facts.kind}.`)
    await writeFiles([{ path: flags.csv, bytes: csv() }], [file])
  }
  for (const warning of warnings) printWarning(warning)
  if (flags.json) printJson({ file, ...facts, warnings })
  else printText(textOf({ file, ...facts }))
}
