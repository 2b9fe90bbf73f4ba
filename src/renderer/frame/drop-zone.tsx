import { Import } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import { InputError } from '../../core/errors.ts'
import { MAX_FILE_BYTES } from '../../core/limits.ts'
import { join, normalize } from '../../shared/paths.ts'
import type { Editor } from '../editor/editor.ts'
import { extensionOf, openableExtensions } from '../editor/open-files.ts'
import { bridge } from '../host/transport.ts'
import { EmptyState } from '../ui/index.ts'
import { useEditor } from './context.ts'

/** Opens what is dropped anywhere on the window. */
export function DropZone(): ReactNode {
  const editor = useEditor()
  const [over, setOver] = useState(false)
  useEffect(() => {
    const listeners = new AbortController()
    function on(type: 'dragenter' | 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return
        event.preventDefault()
        event.stopPropagation()
        handle(event)
      }
      addEventListener(type, listener, { capture: true, signal: listeners.signal })
    }
    // A drop counts only where the latest of these two was cancelled.
    for (const type of ['dragenter', 'dragover'] as const) on(type, () => setOver(!editor.dialogs.isOpen))
    on('dragleave', (event) => event.relatedTarget || setOver(false))
    on('drop', (event) => {
      setOver(false)
      if (!editor.dialogs.isOpen) void editor.notices.attempt(() => openDropped(editor, event.dataTransfer!))
    })
    return () => listeners.abort()
  }, [editor])
  return (
    over && (
      <div className="drop-zone">
        <EmptyState icon={Import} title="Drop to open">
          {bridge ? 'A mesh, a project or a mass table' : 'Drop a mesh together with its textures, or its whole folder'}
        </EmptyState>
      </div>
    )
  )
}

interface Dropped {
  /** Relative to the drop. */
  path: string
  file: File
}

async function openDropped(editor: Editor, transfer: DataTransfer): Promise<void> {
  const items = [...transfer.items].filter(({ kind }) => kind === 'file')
  const dropped = (await Promise.all(items.map(filesOfItem))).flat()
  if (dropped.length === 0) throw new InputError('That folder is empty.')
  const extensions = openableExtensions(editor)
  const rank = ({ path }: Dropped): number => {
    if (path.toLowerCase().endsWith('.shardwright.json')) return -1
    const index = extensions.indexOf(extensionOf(path))
    return index < 0 ? extensions.length : index
  }
  const [main, next] = dropped.toSorted((a, b) => rank(a) - rank(b))
  const path = normalize(bridge?.pathOf(main.file) || join(await keepCopies(editor, dropped), main.path))
  if ((await editor.open(path)) && next && rank(next) === rank(main)) {
    editor.notices.warn(`Opened only ${main.file.name}: the editor works on one prop at a time.`)
  }
}

async function keepCopies({ host }: Editor, dropped: Dropped[]): Promise<string> {
  if (dropped.reduce((sum, { file }) => sum + file.size, 0) > MAX_FILE_BYTES) {
    throw new InputError(`That is over ${MAX_FILE_BYTES / 2 ** 20} MB. Drop only the mesh and its textures.`)
  }
  const copies = dropped.map(async ({ path, file }) => ({ path, bytes: new Uint8Array(await file.arrayBuffer()) }))
  return host.keepCopies(await Promise.all(copies))
}

async function filesOfItem(item: DataTransferItem): Promise<Dropped[]> {
  const entry = item.webkitGetAsEntry()
  if (entry?.isDirectory) return filesOfEntry(entry)
  const file = item.getAsFile()!
  return [{ path: file.name, file }]
}

async function filesOfEntry(entry: FileSystemEntry): Promise<Dropped[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))
    return [{ path: entry.fullPath.slice(1), file }]
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader()
  const files: Dropped[] = []
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject))
    if (batch.length === 0) return files
    files.push(...(await Promise.all(batch.map(filesOfEntry))).flat())
  }
}
