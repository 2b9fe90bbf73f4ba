import type { DesktopService } from '../../shared/desktop.ts'
import type { FileDialogs, FileService, Host } from '../../shared/host.ts'
import { inPageDialogs } from './file-dialog.tsx'
import { bridge, remote } from './transport.ts'

const files: FileService = {
  session: remote('session'),
  read: remote('read'),
  findSide: remote('findSide'),
  stamp: remote('stamp'),
  list: remote('list'),
  write: remote('write'),
  keepCopies: remote('keepCopies'),
  recentFiles: remote('recentFiles'),
  addRecentFile: remote('addRecentFile'),
  drafts: remote('drafts'),
  keepDraft: remote('keepDraft'),
  dropDraft: remote('dropDraft'),
}

const nativeDialogs: FileDialogs = {
  chooseOpen: remote('chooseOpen'),
  chooseSave: remote('chooseSave'),
  chooseFolder: remote('chooseFolder'),
}

/** Files and file dialogs, the same in Electron and in a browser. */
export const host: Host = { ...files, ...(bridge ? nativeDialogs : inPageDialogs(files)) }

/** The native window. Absent in a browser. */
export const desktop: DesktopService | undefined = bridge && {
  ...nativeDialogs,
  setMenus: remote('setMenus'),
  setUnsaved: remote('setUnsaved'),
  close: remote('close'),
}
