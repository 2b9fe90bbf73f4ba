// Cooks every hull of some exports in PhysX, the engine in Unity, and releases each prop there with no gravity.
// Usage: check.ts FOLDER   It takes every preset in the folder and below it.
import { chromium } from '@playwright/test'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createServer } from 'vite'
import { findBrowser } from '../programs.ts'
import type { Release } from './release.ts'

/** A fragment may drift by this share of the prop's size. */
const MOST_DRIFT = 0.01
/** Unity's limit for a convex collider. */
const MOST_POLYGONS = 255

const folder = process.argv[2]
const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('.fracture.json'),
)

// This build of PhysX runs only in a browser.
const server = await createServer({
  root: import.meta.dirname,
  logLevel: 'warn',
  server: { port: 0 },
  optimizeDeps: { noDiscovery: true },
})
await server.listen()
const browser = await chromium.launch({ executablePath: findBrowser() })
const page = await browser.newPage()
await page.goto(new URL('release.ts', server.resolvedUrls!.local[0]).href)

let [sound, allHulls] = [0, 0]
for (const file of files.sort()) {
  const preset = JSON.stringify(JSON.parse(readFileSync(join(folder, file), 'utf8')))
  const { hulls, refused, polygons, drift } = await page.evaluate<Release>(
    `import('/release.ts').then(({ releaseInPhysX }) => releaseInPhysX(${preset}))`,
  )
  const isSound = refused === 0 && polygons <= MOST_POLYGONS && drift <= MOST_DRIFT
  const figures = [
    `${hulls} hulls`,
    `${refused} refused`,
    `up to ${polygons} faces`,
    `drift ${(100 * drift).toFixed(3)}%`,
  ]
  console.log([isSound ? 'ok' : 'FAIL', file, ...figures].join('\t'))
  sound += Number(isSound)
  allHulls += hulls
}
await browser.close()
await server.close()
console.log(`${sound} of ${files.length} presets, with ${allHulls} hulls, cook and stay still in PhysX`)
process.exitCode = files.length > 0 && sound === files.length ? 0 : 1
