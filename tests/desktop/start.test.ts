// `npm start`, with a script in Electron's place, and the download, from a mirror and a proxy on this computer.
import { zipSync } from 'fflate'
import { execFile, spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { chmodSync, readFileSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, onTestFinished, test } from 'vitest'
import { folderWith } from '../files/helpers.ts'

describe.runIf(process.platform !== 'win32')('npm start', () => {
  /** Runs until it ends, or until the browser's host says that it is up. */
  async function start(script, ...args) {
    const folder = folderWith({ electron: `#!/bin/sh\n${script}`, 'wall.obj': '' })
    chmodSync(join(folder, 'electron'), 0o755)
    const env = { ...process.env, DISPLAY: 'unused', INIT_CWD: folder, SHARDWRIGHT_ELECTRON: 'electron' }
    const child = spawn(process.execPath, ['--import', 'tsx', 'scripts/start.ts', ...args], { env })
    let said = ''
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (said += text).includes('Press Ctrl+C') && child.kill())
    const [code] = await once(child, 'close')
    return { code, said }
  }

  test("passes flags and files to the user's own Electron", async () => {
    const { code, said } = await start('echo "$@"', '--no-sandbox', '--allow', '.', 'wall.obj', '--lang=ko')
    expect(code).toBe(0)
    expect(said).toContain(`--no-sandbox --lang=ko ${resolve('.')} wall.obj\n`)
  })

  test("advises on a forbidden sandbox, and falls back without Electron's flags", async () => {
    const script = 'echo "[1:FATAL:zygote_host_impl_linux.cc(128)] No usable sandbox!" >&2; exit 133'
    const { said } = await start(script, '--lang=ko', '--no-open', 'wall.obj')
    expect(said).toContain('npm start -- --no-sandbox')
    expect(said).toMatch(/http:\/\/127\.0\.0\.1:\d+/)
  })

  test('a failed smoke test fails, and opens no browser', async () => {
    expect(await start('exit 1', '--smoke-test')).toEqual({ code: 1, said: '' })
  })
})

describe("Electron's download", () => {
  const archive = zipSync({ version: Buffer.from('1.2.3'), filler: new Uint8Array(1.5e6) }, { level: 0 })
  const name = `electron-v1.2.3-${process.platform}-${process.arch}.zip`

  async function serve(onRequest) {
    const server = createServer(onRequest).listen(0, '127.0.0.1')
    onTestFinished(() => server.close().closeAllConnections())
    await once(server, 'listening')
    return { server, host: `127.0.0.1:${server.address().port}` }
  }

  async function download(settings) {
    const folder = folderWith({
      'package.json': '{ "version": "1.2.3" }',
      'checksums.json': JSON.stringify({ [name]: createHash('sha256').update(archive).digest('hex') }),
      'install.js': readFileSync('node_modules/electron/install.js'),
    })
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction')
    const program = `const { downloadElectron } = await import('${pathToFileURL('scripts/download-electron.ts')}')
      await downloadElectron(process.argv[1]).catch(({ message }) => console.log(message))`
    const inherited = Object.entries(process.env).filter(([key]) => !/proxy|electron/i.test(key))
    const env = { ...Object.fromEntries(inherited), electron_config_cache: join(folder, 'cache'), ...settings }
    const args = ['--import', 'tsx', '--input-type=module', '-e', program, folder]
    return new Promise((done) =>
      execFile(process.execPath, args, { env }, (_, error, progress) => done({ folder, error, progress })),
    )
  }

  test('shows its progress, and fetches the archive once', async () => {
    const asked = []
    const { host } = await serve(({ url }, response) => (asked.push(url), response.end(archive)))
    const { folder, error, progress } = await download({ ELECTRON_MIRROR: `http://${host}/` })
    expect(error).toBe('')
    expect(progress).toMatch(/Downloading Electron 1\.2\.3 .* 2 of 2 MB/)
    expect(asked).toEqual([`/v1.2.3/${name}`])
    expect(readFileSync(join(folder, 'dist/version'), 'utf8')).toBe('1.2.3')
  })

  test('goes through HTTPS_PROXY, and says what that answered', async () => {
    const [mirror, proxy] = [await serve(), await serve()]
    const tunnels = []
    proxy.server.on('connect', ({ url }, socket) => (tunnels.push(url), socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')))
    const { error } = await download({
      ELECTRON_MIRROR: `https://${mirror.host}/`,
      HTTPS_PROXY: `http://${proxy.host}`,
    })
    expect(tunnels).toEqual([mirror.host])
    expect(error).toMatch(/Proxy response \(403\)/)
  })
})
