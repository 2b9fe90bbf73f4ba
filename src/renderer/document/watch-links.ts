import { basename } from 'pathe'
import { host } from '../host/host.ts'
import { notify } from '../ui/index.ts'
import { useLinkedFiles } from './linked-files.ts'
import { LINK_NAMES, type LinkName } from './links.ts'
import type { OpenFile } from './open-file.ts'
import { reloadLinkedFile } from './project.ts'

// Polling, unlike file events, works on network drives and survives tools that save by renaming.
const POLL_MS = 1500

/** Offers to reload a linked file when it, or one of its side files, changes on disk. */
export function watchLinkedFiles(): void {
  const offers = new Map<LinkName, () => void>()
  useLinkedFiles.subscribe((now, before) => {
    for (const name of LINK_NAMES) if (now[name] !== before[name]) offers.get(name)?.()
  })

  async function poll(): Promise<void> {
    for (const name of LINK_NAMES) {
      const file = useLinkedFiles.getState()[name]
      const changed = file && (await findChange(file).catch(() => undefined))
      if (!changed || file !== useLinkedFiles.getState()[name]) continue
      offers.get(name)?.()
      const reload = { label: 'Reload', run: () => reloadLinkedFile(name) }
      offers.set(name, notify.warn(`${basename(changed)} has changed on disk.`, reload))
    }
    setTimeout(poll, POLL_MS)
  }
  void poll()
}

/** Reports each change once. A file that is missing may be in the middle of being written, so it doesn't count. */
async function findChange({ stamps }: OpenFile): Promise<string | undefined> {
  let changed: string | undefined
  for (const [path, known] of stamps) {
    const stamp = await host.stamp(path)
    if (stamp === undefined || stamp === known) continue
    stamps.set(path, stamp)
    changed ??= path
  }
  return changed
}
