import { signal } from '@preact/signals-core'
import type { FileService, Session as HostSession } from '../../shared/host.ts'
import { isInside } from '../../shared/paths.ts'

/** What the host says of this launch, and the files that were opened lately. */
export class Session {
  readonly info = signal<HostSession>({ version: '', launchFiles: [], samples: [], folders: [], borrowedFolders: [] })
  readonly recentFiles = signal<string[]>([])

  constructor(private readonly files: FileService) {}

  async load(): Promise<HostSession> {
    const [info, recentFiles] = await Promise.all([this.files.session(), this.files.recentFiles()])
    this.recentFiles.value = recentFiles
    return (this.info.value = info)
  }

  /** Whether it is a sample or a dropped copy: the editor's own, and no place for the designer's work. */
  isBorrowed(path: string): boolean {
    return this.info.value.borrowedFolders.some((folder) => isInside(folder, path))
  }

  /** `folder`, if the designer's files can go there, and otherwise the folder where work starts. */
  ownFolder(folder: string): string {
    return folder === '' || this.isBorrowed(folder) ? this.info.value.folders[0] : folder
  }

  async remember(path: string): Promise<void> {
    if (this.isBorrowed(path)) return
    // The list is a convenience: failing to keep it must not make an open or a save look failed.
    await this.files.addRecentFile(path).catch(console.warn)
    this.recentFiles.value = await this.files.recentFiles()
  }
}
