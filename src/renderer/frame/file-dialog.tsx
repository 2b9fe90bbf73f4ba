import { CornerLeftUp, File, Folder, HardDrive } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import type { FileService, FolderEntry } from '../../shared/host.ts'
import { basename, dirname, isInside, join, resolve } from '../../shared/paths.ts'
import type { FileQuestion } from '../shell/dialogs.ts'
import { messageOf } from '../shell/notices.ts'
import { Button, Dialog, IconButton, useShell } from '../ui/index.ts'
import './file-dialog.css'

const VERBS = { open: 'Open', save: 'Save', folder: 'Choose' }

type FileDialogProps = FileQuestion & { close(path?: string): void }

interface Start {
  folders: string[]
  folder: string
  name: string
}

/** A browser's own dialogs give no paths, so this one browses the granted folders through the host. */
export function FileDialog(props: FileDialogProps): ReactNode {
  const { host, notices } = useShell()
  const { mode, defaultPath, close } = props
  const [start, setStart] = useState<Start>()
  useEffect(() => {
    void notices.attempt(() => startOf(host, mode, defaultPath)).then((found) => (found ? setStart(found) : close()))
  }, [host, notices, mode, defaultPath, close])
  return start && <Browser {...props} start={start} />
}

async function startOf(files: FileService, mode: FileQuestion['mode'], defaultPath?: string): Promise<Start> {
  const { folders } = await files.session()
  const isFolder = defaultPath !== undefined && (await isListable(files, defaultPath))
  const wanted = defaultPath && (isFolder ? defaultPath : dirname(defaultPath))
  const usable = wanted && folders.some((root) => isInside(root, wanted)) && (await isListable(files, wanted))
  const name = mode === 'save' && defaultPath && !isFolder ? basename(defaultPath) : ''
  return { folders, folder: usable ? wanted : folders[0], name }
}

async function isListable(files: FileService, path: string): Promise<boolean> {
  return (await files.list(path).catch(() => undefined)) !== undefined
}

function Browser({ title, filters, mode, start, close }: FileDialogProps & { start: Start }): ReactNode {
  const { host: files, dialogs } = useShell()
  const { folders } = start
  const [folder, setFolder] = useState(start.folder)
  const [name, setName] = useState(start.name)
  const [entries, setEntries] = useState<FolderEntry[]>()
  const [fault, setFault] = useState('')

  useEffect(() => {
    let current = true
    files.list(folder).then(
      (found) => current && setEntries(found),
      (error) => current && setFault(messageOf(error)),
    )
    return () => void (current = false)
  }, [files, folder])

  function enter(path: string): void {
    if (path !== folder) setEntries(undefined)
    setFolder(path)
    setFault('')
    if (mode !== 'save') setName('')
  }

  async function submit(typed: string): Promise<void> {
    const path = resolve(folder, typed)
    const exists = (await files.stamp(path)) !== undefined
    const isFolder = exists && (await isListable(files, path))
    if (mode === 'folder') return exists && !isFolder ? setFault(`${typed} is a file, not a folder.`) : close(path)
    if (isFolder) {
      enter(path)
      return setName(start.name)
    }
    if (mode === 'open') return exists ? close(path) : setFault(`There is no ${typed} in this folder.`)
    const message = `${basename(path)} already exists in this folder.`
    if (!exists || (await dialogs.mayReplace(message))) close(path)
  }
  const trySubmit = (typed: string): void => void submit(typed).catch((error) => setFault(messageOf(error)))

  const extensions = filters?.flatMap((filter) => filter.extensions)
  const wanted = (file: string): boolean => extensions?.some((end) => file.toLowerCase().endsWith(`.${end}`)) ?? true
  const shown = entries?.filter((entry) => entry.isFolder || (mode !== 'folder' && wanted(entry.name)))
  const canGoUp = dirname(folder) !== folder && folders.some((root) => isInside(root, dirname(folder)))

  return (
    <Dialog
      title={title}
      width={680}
      onClose={close}
      onSubmit={() => trySubmit(mode === 'open' ? name : name.trim())}
      footer={
        <>
          <Button onClick={() => close()}>Cancel</Button>
          <Button primary submit disabled={mode !== 'folder' && name.trim() === ''}>
            {VERBS[mode]}
          </Button>
        </>
      }
    >
      <div className="file-dialog">
        <nav aria-label="Granted folders">
          {folders.map((root) => (
            <button key={root} type="button" title={root} aria-current={root === folder} onClick={() => enter(root)}>
              <HardDrive aria-hidden /> <span>{basename(root) || root}</span>
            </button>
          ))}
          <p className="hint">For other folders, start the editor with --allow FOLDER.</p>
        </nav>
        <div className="file-dialog-path">
          <IconButton icon={CornerLeftUp} label="Go up" disabled={!canGoUp} onClick={() => enter(dirname(folder))} />
          <span>{folder}</span>
        </div>
        <ul aria-label="Files">
          {shown?.map((entry) => (
            <li key={entry.name}>
              <button
                type="button"
                aria-current={entry.name === name}
                // The second click of a double click would land on whatever the opened folder shows there.
                onClick={({ detail }) =>
                  detail < 2 && (entry.isFolder ? enter(join(folder, entry.name)) : setName(entry.name))
                }
                onDoubleClick={() => entry.name === name && trySubmit(name)}
              >
                {entry.isFolder ? <Folder aria-hidden /> : <File aria-hidden />} <span>{entry.name}</span>
              </button>
            </li>
          ))}
          {shown?.length === 0 && <li className="hint">{mode === 'folder' ? 'No folders' : 'No matching files'}</li>}
        </ul>
      </div>
      <label className="dialog-field">
        {mode === 'folder' ? 'Folder name' : 'File name'}
        <input
          className="input"
          data-autofocus
          spellCheck={false}
          placeholder={mode === 'folder' ? 'Leave empty for the folder shown, or name a new one' : undefined}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </label>
      {fault && (
        <p role="alert" className="fault">
          {fault}
        </p>
      )}
    </Dialog>
  )
}
