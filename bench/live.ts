// The built editor in Chromium: from an edit to new fragments, and its memory over many. Usage: live.ts [MESH]...
import type { Browser, Page } from '@playwright/test'
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { setNumber, settle, withEditor } from '../scripts/open-editor.ts'
import { prepareProp } from '../src/core/pipeline/prepare-prop.ts'
import { randomSites } from '../src/core/pipeline/random-sites.ts'
import { readModel } from '../src/node/read-files.ts'
import { boulderObj } from './cut/boulder.ts'
import { cutWithManifold, toManifold } from './support/manifold.ts'
import { median, printTable, timed } from './support/measure.ts'

const FRAGMENTS = 100
const WARM_UP = 10
const REFRACTURES = 100
/** Manifold takes its turn after every so many edits, so that a busy moment slows both. */
const TURN = 20

/** In ms from the key going down: until the flat first cut is in the scene, and until the finished look is. */
interface Edit {
  first: number
  finished: number
}

const TIME_THE_NEXT_EDIT = `void (globalThis.edit = new Promise((done) => {
  const viewport = document.querySelector('[aria-label=Viewport]')
  addEventListener('keydown', ({ timeStamp }) => {
    let first
    new MutationObserver((_, observer) => {
      const now = performance.now() - timeStamp
      if (viewport.dataset.firstCut === 'true') first ??= now
      if (viewport.ariaBusy === 'true') return
      observer.disconnect()
      done({ first: first ?? now, finished: now })
    }).observe(viewport, { attributeFilter: ['aria-busy', 'data-first-cut'] })
  }, { once: true, capture: true })
}))`

/** Rolls another seed, which plans, cuts and dresses everything anew. */
async function refracture(page: Page): Promise<Edit> {
  await page.evaluate(TIME_THE_NEXT_EDIT)
  await page.keyboard.press('r')
  const edit = await page.evaluate<Edit>('edit')
  await settle(page)
  // Without a GPU, a frame that is still being drawn would take the cores from the next edit.
  await page.evaluate(`{
    const gl = document.querySelector('canvas').getContext('webgl2')
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4))
  }`)
  return edit
}

/** In MB, after collecting garbage. A worker lives in its page's process. */
async function memoryOf(page: Page, browser: Browser): Promise<Record<string, number>> {
  for (const worker of page.workers()) await worker.evaluate('gc(); gc()')
  await page.requestGC()
  const heap = await (await page.context().newCDPSession(page)).send('Runtime.getHeapUsage')
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo')
  const resident = (kind: string): number => {
    const ids = processInfo.filter(({ type }) => type === kind).map(({ id }) => id)
    const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' })
    return Math.max(...kilobytes.trim().split(/\s+/).map(Number)) / 1024
  }
  return {
    'Page heap and arrays, MB': (heap.usedSize + heap.backingStorageSize) / 2 ** 20,
    'Page and workers, resident MB': resident('renderer'),
    'GPU process, resident MB': resident('GPU'),
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'shardwright-bench-'))
const boulder = join(scratch, 'boulder-20k.obj')
writeFileSync(boulder, boulderObj(20_000))
const times: Record<string, string | number>[] = []
const memory: Record<string, string | number>[] = []

for (const file of process.argv.length > 2 ? process.argv.slice(2) : [boulder]) {
  const { model } = await readModel(file)
  const [{ solid }] = (await prepareProp(model, { parts: [] })).bodies
  const peer = toManifold(solid)
  const [plain, concrete]: Edit[][] = [[], []]
  const manifold: number[] = []
  await withEditor({ file, viewport: { width: 1000, height: 600 } }, async (page, browser) => {
    await setNumber(page, 'Fragments', FRAGMENTS)
    await settle(page)
    for (let count = 1 - WARM_UP; count <= REFRACTURES; count++) {
      const edit = await refracture(page)
      if (count > 0) concrete.push(edit)
      if (count % TURN === 0) {
        const sites = randomSites(solid, FRAGMENTS, WARM_UP + count)
        manifold.push((await timed(() => cutWithManifold(peer, sites))).ms)
      }
      if (count % 50 === 0)
        memory.push({ Mesh: basename(file), 'Re-fractures': count, ...(await memoryOf(page, browser)) })
    }
    await page.getByRole('radio', { name: 'Plain' }).click()
    await settle(page)
    while (plain.length < TURN) plain.push(await refracture(page))
  })
  times.push({
    Mesh: basename(file),
    Triangles: model.triangles.length / 3,
    "Manifold's cut alone, ms": median(manifold),
    'Plain ÷ Manifold': median(plain.map(({ finished }) => finished)) / median(manifold),
    'Concrete, first cut ÷ Manifold': median(concrete.map(({ first }) => first)) / median(manifold),
    'Concrete, finished ÷ Manifold': median(concrete.map(({ finished }) => finished)) / median(manifold),
  })
}
printTable(`From an edit to ${FRAGMENTS} new fragments in the editor, with the policy`, times)
printTable(`The editor's memory, after a warm-up of ${WARM_UP} re-fractures`, memory)
rmSync(scratch, { recursive: true })
