import { expect, test } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { dracoBox } from '../files/gltf-box.ts'
import { OBJ } from '../files/helpers.ts'

/** Runs in Node and, as text, in the worker. */
async function digestsOf(entry, files) {
  const { loadMesh } = await import(entry)
  const digests = []
  for (const [name, bytes] of files) {
    const mesh = await loadMesh({ name, bytes: new Uint8Array(bytes) })
    const { preset, model, intact } = await mesh.fracture({ fragments: 12, pattern: 'radial' })
    const all = await new Blob([JSON.stringify(preset), model, intact]).arrayBuffer()
    digests.push(new Uint8Array(await crypto.subtle.digest('SHA-256', all)).join())
  }
  return digests
}

test('the built main entry gives the same bytes in a worker as in Node', async ({ page, context }) => {
  const files = [
    ['draco.glb', await dracoBox()],
    ['colored.obj', Buffer.from(OBJ.replace(/^v.*/gm, '$& 0.3 0.6 0.9'))],
    ['vase.glb', readFileSync('resources/samples/vase.glb')],
  ].map(([name, bytes]) => [name, [...bytes]])
  await context.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url())
    if (pathname === '/') return route.fulfill({ contentType: 'text/html', body: '' })
    if (pathname !== '/worker.js') return route.fulfill({ path: `dist/lib${pathname}` })
    const body = `onmessage = ({ data }) => (${digestsOf})('/index.js', data).catch(String).then(postMessage)`
    return route.fulfill({ contentType: 'text/javascript', body })
  })
  await page.goto('http://localhost/')
  const inWorker = await page.evaluate(
    (data) =>
      new Promise((resolve) => {
        const worker = new Worker('/worker.js', { type: 'module' })
        worker.onmessage = (message) => resolve(message.data)
        worker.postMessage(data)
      }),
    files,
  )
  expect(inWorker).toEqual(await digestsOf(pathToFileURL('dist/lib/index.js').href, files))
})
