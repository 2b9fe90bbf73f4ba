// Plays examples/courtyard, which imports the built package by name and loads what the built command line exported.
import { expect, test } from '@playwright/test'
import { execSync } from 'node:child_process'
import { createServer } from 'vite'

let server
test.beforeAll(async () => {
  execSync('npm run -s example:props', { stdio: 'pipe' })
  server = await createServer({ root: 'examples/courtyard', logLevel: 'warn', server: { port: 0 } })
  await server.listen()
})
test.afterAll(() => server.close())

// Every pixel is drawn in software.
test.use({ viewport: { width: 640, height: 400 } })

test('the example can be played with the keyboard @browser', async ({ page }) => {
  test.slow()
  const errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  const until = (condition) => page.waitForFunction(condition, undefined, { timeout: 90_000 })
  const place = () => page.evaluate(() => courtyard.player.position.toArray())
  await page.goto(server.resolvedUrls.local[0])
  await expect(page.getByRole('heading')).toHaveText('Smash all 13 vases in a minute', { timeout: 90_000 })

  await test.step('a whole wall stops the player', async () => {
    await page.keyboard.down('w')
    await expect(page.locator('#time')).toHaveText(/^5[0-8]$/)
    expect((await place())[2]).toBeGreaterThan(3)
    expect((await place())[2]).toBeLessThan(3.5)
    await page.keyboard.up('w')
    await page.keyboard.press('r')
    await expect(page.locator('#time')).toHaveText('60')
  })

  await test.step('the hammer breaks through it, and its anchored foot stands', async () => {
    await page.keyboard.down('w')
    await page.keyboard.down('Space')
    await until(() => courtyard.player.position.z < 2.2)
    const standing = await page.evaluate(() => courtyard.props[1].object.standing)
    expect(standing.length).toBeLessThan(40)
    expect(standing.some(({ anchored }) => anchored)).toBe(true)
  })

  await test.step('the great vase is fractured in a worker', async () => {
    await expect(page.locator('#vases')).toHaveText('1 / 13')
    await page.keyboard.up('w')
    await page.keyboard.up('Space')
    const pieces = await page.evaluate(() => {
      const batches = courtyard.props[0].object.getObjectsByProperty('isBatchedMesh', true)
      return Math.max(...batches.map(({ instanceCount }) => instanceCount))
    })
    // The exported vases have 28.
    expect(pieces).toBe(70)
  })

  await test.step('the crowd shoves a player who stands still, and nobody leaves the ground', async () => {
    await page.evaluate(() => (window.stood = courtyard.player.position))
    await until(() => courtyard.player.position.distanceTo(window.stood) > 1)
    expect((await place())[1]).toBeCloseTo(0.7, 3)
  })

  await test.step('an arch comes down by its own weight when a pier goes', async () => {
    const standing = await page.evaluate(() => {
      const { object } = courtyard.props.findLast(({ kind }) => kind === 'arch')
      object.reset()
      const pier = object.standing.flatMap(({ centerOfMass: [x, y] }, i) => (x < 0 && y > 0.35 && y < 1 ? [i] : []))
      object.removeFragments(pier)
      return object.standing.length
    })
    expect(standing).toBeGreaterThan(35)
    await until(() => courtyard.props.findLast(({ kind }) => kind === 'arch').object.standing.length < 20)
  })

  await test.step('a restart mends everything', async () => {
    await page.keyboard.press('r')
    await expect(page.locator('#vases')).toHaveText('0 / 13')
    expect(await place()).toEqual([0, 0.7, 5.5])
    expect(await page.evaluate(() => courtyard.props.some(({ object }) => object.broken))).toBe(false)
  })
  expect(errors).toEqual([])
})
