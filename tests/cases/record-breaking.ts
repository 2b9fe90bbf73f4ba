import { readFileSync } from 'node:fs'
import { seededRandom } from '../../src/core/math/random.ts'
import { loadMesh } from '../../src/index.ts'

const random = seededRandom(2)

/** What breaking reads of a sample's preset. */
async function presetOf(sample, settings) {
  const name = `${sample}.glb`
  const bytes = readFileSync(`resources/samples/${name}`)
  const mesh = await loadMesh(
    { name, bytes },
    { settings: { method: 'voronoi', look: 'plain', levels: 3, ...settings } },
  )
  const { format, version, bondStrength, impulse, explosionForce, stress, fragments, bonds, clusters } = (
    await mesh.fracture()
  ).preset
  return {
    format,
    version,
    bondStrength,
    impulse,
    explosionForce,
    stress,
    clusters,
    fragments: fragments.map(({ mass, centerOfMass, anchored, support }) => ({
      mass,
      centerOfMass,
      anchored,
      support,
    })),
    bonds: bonds.map(({ center, normal, spread, ...bond }) => ({
      ...bond,
      center: tidy(center, 4),
      normal: tidy(normal, 3),
      spread: tidy(spread, 7),
    })),
  }
}

const tidy = (list, decimals) => list.map((value) => Number(value.toFixed(decimals)))

/** Every other call lets weight act. A removal takes a band from one side, to bring down what is above. */
function callsOn({ fragments }, lateGravity = [0, -9.81, 0]) {
  return Array.from({ length: 30 }, (_, index) => {
    if (index % 2)
      return { name: 'step', steps: 1 + (index % 7) * 3, gravity: index > 20 ? lateGravity : [0, -9.81, 0] }
    const name = ['hit', 'remove', 'hit', 'crash', 'restore'][(index / 2) % 5]
    if (name === 'restore') return { name, state: index - 3 }
    const fragment = Math.floor(random() * fragments.length)
    const [x, y] = fragments[fragment].centerOfMass
    const isInBand = (i) => fragments[i].centerOfMass[0] <= x && Math.abs(fragments[i].centerOfMass[1] - y) < 0.15
    if (name === 'remove') return { name, fragments: [...fragments.keys()].filter(isInBand) }
    return {
      name,
      point: fragments[fragment].centerOfMass.map((part) => part + 0.05 * random()),
      direction: index % 3 ? [0, 0, 0].map(() => random() - 0.5) : undefined,
      strength: 0.005 * 100 ** random(),
      fragment: index > 5 ? fragment : undefined,
    }
  })
}

function fileOf(preset, variations) {
  const cases = Object.entries(variations).flatMap(([name, changes]) => [
    [name, { preset: changes, calls: callsOn(preset) }],
    [`${name}, as gravity turns`, { preset: changes, calls: callsOn(preset, [4, -20, 1]) }],
  ])
  return { shared: { preset }, cases: Object.fromEntries(cases) }
}

export async function breakingFiles() {
  // From 128 fragments on, the stress solver has a middle tier of blocks.
  const wall = await presetOf('brick-wall', { fragments: 140, anchor: 'base' })
  wall.fragments.forEach((fragment, i) =>
    Object.assign(fragment, i % 5 || { chip: true }, i % 9 || { bondStrength: 9 }),
  )
  wall.bonds.forEach((bond, i) => Object.assign(bond, i % 4 || { strength: 0.3 }))
  const window = await presetOf('framed-window', { fragments: 40, parts: [{ name: 'frame', breaks: false }] })
  const variants = [0, 1, 1, 2].map((x) => ({ impacts: [{ point: [x, 0, 0] }] }))
  const rolls = Array.from({ length: 40 }, () => ({ point: [2 * random(), random(), 0], roll: random() }))
  return {
    wall: fileOf(wall, {
      'in levels': {},
      'near failing': { stress: 0.9 },
      'in one level': { clusters: null },
      weightless: { stress: null, clusters: null },
    }),
    window: fileOf(window, { 'held by its frame': {} }),
    vase: fileOf(await presetOf('vase', { fragments: 40 }), { 'held by nothing': {} }),
    variants: { shared: { variants }, cases: { 'two of four tie': { calls: rolls } } },
  }
}
