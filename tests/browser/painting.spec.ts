import { principalAxes } from '../../src/core/geometry/principal-axes.ts'
import { mean, patternFigures } from '../../src/core/target/figures.ts'
import { expect, test } from './editor.ts'
import { button, centreOf, drag, faceWall, numberIn, picture, putWall, reexport, settle, WALL } from './workbench.ts'

/** The exported fragments whose centres pass a test on x and y, with their shapes worked back from their inertia. */
function piecesOf({ fragments }, where = (_x, _y) => true) {
  return fragments
    .filter(({ centerOfMass: [x, y] }) => where(x, y))
    .map(({ centerOfMass: centroid, inertia: [xx, yy, zz, ...products], ...rest }) => {
      const half = (xx + yy + zz) / 2
      const covariance = [half - xx, half - yy, half - zz, ...products.map((each) => -each)]
      return { ...rest, centroid, covariance: covariance.map((each) => each / rest.mass) }
    })
}
const left = (x) => x < 0.9
const right = (x) => x > 1.2
const figuresOf = (preset, where) => patternFigures(piecesOf(preset, where), preset.impacts)
const meanVolume = (preset, where) => mean(piecesOf(preset, where).map(({ volume }) => volume))

test('each brush changes the exported fragments where it is painted', async ({ folder, launch }) => {
  test.slow()
  putWall(folder, { fragments: 60 })
  const editor = await launch(WALL)
  const { page } = editor
  const at = await faceWall(editor)
  const plain = await reexport(editor)

  async function paint(tool, radius, ...points) {
    await page.getByRole('radio', { name: tool, exact: true }).click()
    await editor.setNumber('Radius', radius)
    await editor.setNumber('Falloff', 10)
    await drag(
      page,
      points.map((point) => at(...point)),
    )
    const preset = await reexport(editor)
    expect(preset.fragments).toHaveLength(60)
    return preset
  }
  const undo = () => page.keyboard.press('ControlOrMeta+Z')
  async function overLeftHalf(tool) {
    const preset = await paint(tool, 0.6, [0.45, 0.05], [0.45, 0.95])
    await undo()
    return preset
  }

  await test.step('radial', async () => {
    const preset = await overLeftHalf('Radial brush')
    expect(figuresOf(preset, left).radialAlignment).toBeGreaterThan(0.85)
    expect(figuresOf(preset, left).elongation).toBeGreaterThan(1.3 * figuresOf(preset, right).elongation)
  })
  await test.step('normal', async () => {
    const preset = await overLeftHalf('Normal brush')
    expect(figuresOf(preset, left).sizeGrowsWithDistance).toBeGreaterThan(0.85)
    expect(figuresOf(preset, right).volumeVariation).toBeLessThan(0.15)
  })
  await test.step('finer and coarser', async () => {
    const [finer, coarser] = [await overLeftHalf('Finer brush'), await overLeftHalf('Coarser brush')]
    expect(meanVolume(finer, left)).toBeLessThan(meanVolume(finer, right) / 3)
    expect(meanVolume(coarser, left)).toBeGreaterThan(3 * meanVolume(coarser, right))
  })
  await test.step('grain', async () => {
    const pieces = piecesOf(await overLeftHalf('Grain brush'), left)
    expect(mean(pieces.map(({ covariance }) => Math.abs(principalAxes(covariance)[0].direction[1])))).toBeGreaterThan(
      0.9,
    )
  })
  await test.step('keep whole', async () => {
    const preset = await paint('Keep whole brush', 0.2, [1.2, 0.5], [1.7, 0.5])
    const [largest] = piecesOf(preset).sort((a, b) => b.volume - a.volume)
    expect(largest.volume).toBeGreaterThan(0.5 * 0.38 * 0.1)
    expect(largest.centroid.slice(0, 2)).toEqual([expect.closeTo(1.45, 0.8), expect.closeTo(0.5, 0.8)])
    await undo()
  })
  await test.step('anchor, and the eraser', async () => {
    const anchored = (preset, where) => piecesOf(preset, where).filter((piece) => piece.anchored)
    const isFoot = (_, y) => y < 0.12
    const preset = await paint('Anchor brush', 0.1, [0.03, 0.04], [1.97, 0.04])
    expect(anchored(preset, isFoot)).toEqual(piecesOf(preset, isFoot))
    expect(anchored(preset, left).length).toBeGreaterThan(3)
    expect(anchored(preset, (_, y) => y > 0.35)).toEqual([])
    const erased = await paint('Eraser', 0.3, [0.03, 0.04], [0.9, 0.04])
    expect(anchored(erased, left)).toEqual([])
    expect(anchored(erased, right).length).toBeGreaterThan(2)
    await undo()
    await undo()
  })
  await test.step('each stroke was one undo step', async () => expect(await reexport(editor)).toEqual(plain))
  await test.step('uniform', async () => {
    await page.getByRole('radio', { name: 'Normal', exact: true }).click()
    expect(figuresOf(await reexport(editor), left).volumeVariation).toBeGreaterThan(0.4)
    expect(figuresOf(await overLeftHalf('Uniform brush'), left).volumeVariation).toBeLessThan(0.15)
  })
})

test('the cursor follows the pointer, and paint shows until it is hidden', async ({ folder, launch }) => {
  // Random sites ignore this paint, so only the overlay can change the picture.
  putWall(folder, { method: 'voronoi' })
  const editor = await launch(WALL)
  const { page } = editor
  const at = await faceWall(editor)
  const bare = await picture(page)
  await page.keyboard.press('u')
  await page.mouse.move(...at(1.4, 0.5))
  expect(await picture(page)).not.toBe(bare)
  const radius = await numberIn(page, 'Radius')
  await page.keyboard.press(']')
  expect(await numberIn(page, 'Radius')).toBeGreaterThan(radius)
  await drag(page, [at(1.2, 0.5), at(1.6, 0.5)])
  await editor.expectAccessible()
  await page.keyboard.press('v')
  await expect.poll(() => picture(page)).not.toBe(bare)
  await page.keyboard.press('p')
  expect(await picture(page)).toBe(bare)
})

test('impacts are laid, moved, aimed, sized and deleted on the model', async ({ folder, launch }) => {
  putWall(folder, { pattern: 'normal' })
  const editor = await launch(WALL)
  const { page } = editor
  const at = await faceWall(editor)
  const handles = page.getByRole('button', { name: /^Move impact/ })

  await drag(page, [at(0.3, 0.2), at(1.7, 0.2)])
  await expect(handles).toHaveCount(7)
  await page.keyboard.press('Delete')
  await expect(handles).toHaveCount(6)
  await page.keyboard.press('ControlOrMeta+Z')
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(handles).toHaveCount(1)

  await drag(page, [at(0.5, 0.75), at(1, 0.6), at(1.6, 0.4)])
  const [x, y] = at(1.6, 0.4)
  await drag(page, [await centreOf(button(page, 'Aim impact 1')), [x - 59, y]])
  await editor.setNumber('Strength', 3)
  const preset = await reexport(editor)
  const near = (...values) => values.map((value) => expect.closeTo(value, 1))
  expect(preset.impacts).toEqual([{ point: near(1.6, 0.4, 0.1), direction: near(0.7, 0, -0.7), strength: 3 }])
  const [smallest] = piecesOf(preset).sort((a, b) => a.volume - b.volume)
  expect(Math.hypot(smallest.centroid[0] - 1.6, smallest.centroid[1] - 0.4)).toBeLessThan(0.2)

  await editor.setNumber('Radius', 0.1)
  await drag(page, [await centreOf(button(page, 'Radius of impact 1')), at(1.9, 0.4)])
  expect(await numberIn(page, 'Radius')).toBeCloseTo(0.3, 1)
  await button(page, 'Move impact 1').press('ArrowLeft')
  expect(await numberIn(page, 'Point X')).toBeLessThan(preset.impacts[0].point[0])
  await settle(page)
  await editor.expectAccessible()
  await button(page, 'Delete impact 1').click()
  await expect(handles).toHaveCount(0)
})
