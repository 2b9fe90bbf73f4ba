import { net, protocol } from 'electron'
import { pathToFileURL } from 'node:url'
import { RENDERER_FOLDER } from '../node/package-root.ts'
import { isInside, join } from '../shared/paths.ts'

// Under file://, workers, WebAssembly and the content policy would all fail.
export const APP_URL = 'app://shardwright/'

/** Must be called before the app is ready. */
export function declareAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
}

export function serveAppScheme(): void {
  protocol.handle('app', ({ url }) => {
    const { pathname } = new URL(url)
    const path = join(RENDERER_FOLDER, pathname === '/' ? 'index.html' : decodeURIComponent(pathname))
    if (!url.startsWith(APP_URL) || !isInside(RENDERER_FOLDER, path)) return new Response(null, { status: 404 })
    return net.fetch(pathToFileURL(path).href)
  })
}
