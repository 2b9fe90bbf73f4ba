import { create } from 'zustand'
import type { Session } from '../../shared/host.ts'
import { isInside } from '../../shared/paths.ts'
import { host } from './host.ts'

export const useSession = create<Session & { recentFiles: string[] }>(() => ({
  version: '',
  launchFiles: [],
  samples: [],
  folders: [],
  borrowedFolders: [],
  recentFiles: [],
}))

export async function loadSession(): Promise<Session> {
  const [session, recentFiles] = await Promise.all([host.session(), host.recentFiles()])
  useSession.setState({ ...session, recentFiles })
  return session
}

/** Whether it is a sample or a dropped copy: the editor's own, and no place for the designer's work. */
export function isBorrowed(path: string): boolean {
  return useSession.getState().borrowedFolders.some((folder) => isInside(folder, path))
}

/** `folder`, if the designer's files can go there, and otherwise the folder where work starts. */
export function ownFolder(folder: string): string {
  return folder === '' || isBorrowed(folder) ? useSession.getState().folders[0] : folder
}

export async function rememberFile(path: string): Promise<void> {
  if (isBorrowed(path)) return
  // The list is a convenience: failing to keep it must not make an open or a save look failed.
  await host.addRecentFile(path).catch(console.warn)
  useSession.setState({ recentFiles: await host.recentFiles() })
}
