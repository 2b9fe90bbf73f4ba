// A tab whose `shardwright edit` has stopped knows neither the next one's port nor its token, and must not. So the
// designer pastes the new address, and the tab opens it with its unsaved work after the #, which is sent to no server.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate'
import type { Draft } from './host.ts'

const EDITOR_ADDRESS = /http:\/\/127\.0\.0\.1:\d+\/[\da-f]{32}\//
const MARK = '#rescue='
/** The lowest limit among browsers, which is Firefox's. */
const LONGEST_ADDRESS = 2 ** 20

/** The address that carries `drafts` to the editor whose own address is in `pasted`, or why there is none. */
export function rescueAddress(pasted: string, drafts: Draft[]): { address: string } | { problem: string } {
  const [editor] = EDITOR_ADDRESS.exec(pasted) ?? []
  if (!editor) return { problem: 'Paste the whole address that `shardwright edit` printed.' }
  const address = editor + MARK + btoa(strFromU8(deflateSync(strToU8(JSON.stringify(drafts))), true))
  return address.length > LONGEST_ADDRESS
    ? { problem: 'This is too much to carry over. Download a copy.' }
    : { address }
}

/** The drafts in a page's `location.hash`. The host checks each when it is asked to keep it. */
export function rescuedDrafts(hash: string): Draft[] {
  return hash.startsWith(MARK) ? JSON.parse(strFromU8(inflateSync(strToU8(atob(hash.slice(MARK.length)), true)))) : []
}
