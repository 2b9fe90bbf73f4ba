import type { DesktopService } from '../../shared/desktop.ts'
import type { FileService } from '../../shared/host.ts'
import type { Platform, Tab, Workers } from '../shell/platform.ts'
import { bridge, remote } from './transport.ts'

const files: FileService = {
  session: remote('session'),
  read: remote('read'),
  findSide: remote('findSide'),
  stamp: remote('stamp'),
  list: remote('list'),
  write: remote('write'),
  writeExport: remote('writeExport'),
  keepCopies: remote('keepCopies'),
  recentFiles: remote('recentFiles'),
  addRecentFile: remote('addRecentFile'),
  drafts: remote('drafts'),
  keepDraft: remote('keepDraft'),
  dropDraft: remote('dropDraft'),
}

const desktop: DesktopService = {
  chooseOpen: remote('chooseOpen'),
  chooseSave: remote('chooseSave'),
  chooseFolder: remote('chooseFolder'),
  setMenus: remote('setMenus'),
  setUnsaved: remote('setUnsaved'),
  close: remote('close'),
}

const tab: Tab = {
  storage: sessionStorage,
  hold: (name) => void navigator.locks.request(name, () => new Promise(() => {})),
  held: async () => ((await navigator.locks.query()).held ?? []).flatMap(({ name }) => name ?? []),
  download(name, bytes) {
    const href = URL.createObjectURL(blobOf(bytes))
    Object.assign(document.createElement('a'), { href, download: name }).click()
  },
  openAnother: (address) => void open(address, '_blank', 'noopener'),
  takeHash() {
    const { hash, pathname } = location
    if (hash) history.replaceState(null, '', pathname)
    return hash
  },
  async canDecode(bytes) {
    const image = await createImageBitmap(blobOf(bytes)).catch(() => undefined)
    image?.close()
    return image !== undefined
  },
}

function blobOf(bytes: Uint8Array): Blob {
  return new Blob([bytes as Uint8Array<ArrayBuffer>])
}

/** The page's own, in Electron or in a browser. */
export function pagePlatform(start: Workers['start']): Platform {
  return { files, desktop: bridge && desktop, tab, workers: { cores: navigator.hardwareConcurrency, start } }
}
