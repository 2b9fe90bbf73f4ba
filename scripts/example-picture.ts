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
await page.keyboard.down('w')
await page.keyboard.down('Space')
await page.locator('#vases', { hasText: /^1 / }).waitFor()
await page.screenshot({ path: 'docs/images/courtyard.jpg', quality: 85 })
await browser.close()
await server.close()
