import { CornerLeftUp, File, Folder, HardDrive } from 'lucide-react'
import { basename, dirname, join, resolve } from 'pathe'
import { useEffect, useState, type ReactNode } from 'react'
import type { ChooseOptions, FileDialogs, FileService, FolderEntry } from '../../shared/host.ts'
import { isInside } from '../../shared/paths.ts'
import { ask, Button, Dialog, IconButton, messageOf, showDialog } from '../ui/index.ts'
import './file-dialog.css'

const VERBS = { open: 'Open', save: 'Save', folder: 'Choose' }
type Mode = keyof typeof VERBS

/** A browser's own dialogs give no paths, so this one browses the granted folders through the host. */
export function inPageDialogs(files: FileService): FileDialogs {
  const choose = (mode: Mode) => async (options: ChooseOptions) => {
    const { folders } = await files.session()
    const { defaultPath } = options
    const isFolder = defaultPath !== undefined && (await isListable(files, defaultPath))
    const wanted = defaultPath && (isFolder ? defaultPath : dirname(defaultPath))
    const usable = wanted && folders.some((root) => isInside(root, wanted)) && (await isListable(files, wanted))
    const start = {
      folder: usable ? wanted : folders[0],
      name: mode === 'save' && defaultPath && !isFolder ? basename(defaultPath) : '',
    }
    return showDialog<string>((close) => <FileDialog {...{ files, mode, options, folders, start, close }} />)
  }
  return { chooseOpen: choose('open'), chooseSave: choose('save'), chooseFolder: choose('folder') }
}

async function isListable(files: FileService, path: string): Promise<boolean> {
  return (await files.list(path).catch(() => undefined)) !== undefined
}

interface FileDialogProps {
  files: FileService
  mode: Mode
  options: ChooseOptions
  folders: string[]
  start: { folder: string; name: string }
  close(path?: string): void
}

function FileDialog({ files, mode, options, folders, start, close }: FileDialogProps): ReactNode {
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
    if (!exists || (await ask({ title: 'Replace the file?', message, choices: ['Replace'] }))) close(path)
  }
  const trySubmit = (typed: string): void => void submit(typed).catch((error) => setFault(messageOf(error)))

  const extensions = options.filters?.flatMap((filter) => filter.extensions)
  const wanted = (file: string): boolean => extensions?.some((end) => file.toLowerCase().endsWith(`.${end}`)) ?? true
  const shown = entries?.filter((entry) => entry.isFolder || (mode !== 'folder' && wanted(entry.name)))
  const canGoUp = dirname(folder) !== folder && folders.some((root) => isInside(root, dirname(folder)))

  return (
    <Dialog
      title={options.title}
      width={680}
      onClose={close}
      onSubmit={() => trySubmit(name)}
      footer={
        <>
          <Button onClick={() => close()}>Cancel</Button>
          <Button primary submit disabled={mode !== 'folder' && name === ''}>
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
