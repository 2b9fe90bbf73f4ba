import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { CALL_CHANNEL, EVENT_CHANNEL, type Bridge } from '../shared/desktop.ts'

const bridge: Bridge = {
  call: (method, args) => ipcRenderer.invoke(CALL_CHANNEL, method, args),
  listen: (listener) => void ipcRenderer.on(EVENT_CHANNEL, (_, event) => listener(event)),
  pathOf: (file) => webUtils.getPathForFile(file),
}

contextBridge.exposeInMainWorld('shardwright', bridge)

// On Windows and Linux, an Alt that the page leaves unhandled focuses the menu bar. It should not after an orbit.
let wentWithPointer = false
for (const type of ['pointerdown', 'pointerup', 'wheel'] as const)
  addEventListener(type, (event) => (wentWithPointer ||= event.altKey), { capture: true, passive: true })
addEventListener('keydown', ({ key, repeat }) => key === 'Alt' && !repeat && (wentWithPointer = false), true)
addEventListener('keyup', (event) => event.key === 'Alt' && wentWithPointer && event.preventDefault(), true)
