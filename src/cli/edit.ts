import type { Command } from 'commander'
import { existsSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import open from 'open'
import { InputError } from '../core/errors.ts'
import { explain } from '../node/file-errors.ts'
import { createFileService } from '../node/host/file-service.ts'
import { serveEditor } from '../node/host/server.ts'
import { RENDERER_FOLDER } from '../node/package-root.ts'
import { dirname, isInside, join, normalize } from '../shared/paths.ts'
import { printJson, printText, printWarning } from './output.ts'

interface Flags {
  allow?: string[]
  open: boolean
  json?: boolean
}

export function define(command: Command): void {
  command
    .argument('[file]', 'a project, mesh or mass table to open')
    .option(
      '--allow <folder>',
      "a folder that the editor may use, besides the current one and the file's (repeatable)",
      (folder: string, folders: string[] = []) => [...folders, folder],
    )
    .option('--no-open', 'print the address without opening a browser')
    .action(edit)
}

async function edit(file: string | undefined, { allow = [], ...flags }: Flags): Promise<void> {
  if (!existsSync(join(RENDERER_FOLDER, 'index.html')))
    throw new InputError('The editor is not built. Run `npm run build`.')
  if (file !== undefined && (await isFolder(file))) {
    throw new InputError(`${file} is a folder. Name a file, or grant the folder with --allow.`)
  }
  for (const folder of allow) {
    if (!(await isFolder(folder))) throw new InputError(`--allow needs a folder, and ${folder} is a file.`)
  }
  const launchFiles = file === undefined ? [] : [absolute(file)]
  const here = absolute('.')
  const elsewhere = launchFiles.map(dirname).filter((folder) => !isInside(here, folder))
  const folders = [...new Set([...allow.map(absolute), ...elsewhere, here])]

  const { url } = await serveEditor(createFileService({ launchFiles, folders, confined: true }), RENDERER_FOLDER)
  if (flags.json) printJson({ url, folders })
  else printText(url)
  process.stderr.write(`The editor may use ${folders.join(' and ')}. Press Ctrl+C to stop.\n`)
  const warn = (): void => printWarning('No browser could be opened. Open the address yourself.')
  if (flags.open) await open(url).then((opener) => opener.on('error', warn), warn)
}

const absolute = (path: string): string => normalize(resolve(path))

async function isFolder(path: string): Promise<boolean> {
  const stats = await stat(path).catch((error: unknown) => Promise.reject(explain(error, 'read', path)))
  return stats.isDirectory()
}
