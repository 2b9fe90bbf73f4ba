// Takes the example's picture in docs/images, by playing it. Run `npm run example:props` first.
import { chromium } from '@playwright/test'
import { createServer } from 'vite'
import { findBrowser } from './programs.ts'

const server = await createServer({ root: 'examples/courtyard', logLevel: 'warn', server: { port: 0 } })
await server.listen()
const browser = await chromium.launch({ executablePath: findBrowser(), args: ['--enable-unsafe-swiftshader'] })
const page = await browser.newPage({ viewport: { width: 1100, height: 620 } })
page.setDefaultTimeout(240_000)
await page.goto(server.resolvedUrls!.local[0])
await page.getByRole('heading', { name: /Smash/ }).waitFor()
// The player starts before the foot of an arch.
await page.evaluate('courtyard.player.body.teleport(2.6, 0.7, 1.8)')
await page.keyboard.down('w')
await page.keyboard.down('Space')
await page.evaluate(`new Promise((done) => {
  let landings = 0
  for (const { kind, object } of courtyard.props) {
    // With no more frames, the picture is of this moment.
    if (kind === 'arch') object.addEventListener('land', () => ++landings === 8 && done((requestAnimationFrame = (draw) => draw.name === 'frame' || setTimeout(draw))))
  }
})`)
await page.screenshot({ path: 'docs/images/courtyard.jpg', quality: 85 })
await browser.close()
await server.close()
