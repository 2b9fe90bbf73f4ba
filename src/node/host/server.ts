import { randomBytes, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import sirv from 'sirv'
import type { FileService } from '../../shared/host.ts'
import { fromForm, toForm } from '../../shared/wire.ts'
import { answer, FILE_SIGNATURES } from './calls.ts'

const HEADERS = {
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
}

export interface EditorServer {
  /** Holds the token, so it is all that a browser needs. */
  url: string
  close(): void
}

/** Serves the editor's pages and its file service to this computer alone, under a path that is this launch's token. */
export async function serveEditor(service: FileService, pagesFolder: string): Promise<EditorServer> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`
  const base = `/${randomBytes(16).toString('hex')}/`
  const servePage = sirv(pagesFolder, { etag: true })

  function refusalOf({ headers, url = '' }: IncomingMessage): string | undefined {
    // A foreign Host is a web site that has pointed its own name at this computer.
    if (headers.host !== host) return 'Foreign Host.'
    if (headers.origin !== undefined && headers.origin !== `http://${host}`) return 'Foreign Origin.'
    const given = Buffer.from(url).subarray(0, base.length)
    if (given.length === base.length && timingSafeEqual(given, Buffer.from(base))) return undefined
    return 'Missing or wrong token. Open the address that `shardwright edit` printed.'
  }

  server.on('request', (request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value)
    const refusal = refusalOf(request)
    if (refusal) return refuse(response, 403, refusal)
    request.url = request.url!.slice(base.length - 1)
    if (request.method !== 'POST' || request.url !== '/host') return servePage(request, response)
    serveCall(service, request, response).catch(() => refuse(response, 400, 'That is not a call to the host.'))
  })

  return { url: `http://${host}${base}`, close: () => server.close().closeAllConnections() }
}

async function serveCall(service: FileService, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const body = new Response(await buffer(request), {
    headers: { 'Content-Type': request.headers['content-type'] ?? '' },
  })
  const { method, args } = Object(await fromForm(await body.formData()))
  const reply = new Response(toForm(await answer(service, FILE_SIGNATURES, method, args)))
  const bytes = new Uint8Array(await reply.arrayBuffer())
  response.writeHead(200, { 'Content-Type': reply.headers.get('Content-Type')! }).end(bytes)
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain' }).end(reason)
}
