// Draws the pictures in docs/policy.md from real cuts.
import { writeFile } from 'node:fs/promises'
import { CUBE, PANE, piecesOf, requestOf, solidOf, type Request } from '../bench/policy/breaks.ts'
import { methodsOf } from '../bench/policy/contest.ts'
import type { Impact } from '../src/core/formats/settings.ts'
import { cross, dot, normalize, pointAt, subtract, type Vec3 } from '../src/core/math/vec3.ts'
import { loadBundledPolicy } from '../src/core/policy/bundled.ts'
import { INNER, type Solid } from '../src/core/solid/solid.ts'
import { box } from '../src/core/training/shapes.ts'

type Panel = [caption: string, pieces: Solid[]]

const [SIZE, CAPTION] = [220, 26]
const LIGHT = normalize([0.3, 0.8, 0.6])

/** The outside of a broken box: face on if it is flat, and otherwise from a corner. Nothing hides a face turned our way. */
function draw(pieces: Solid[]): string {
  const isFlat = pieces.every(({ positions }) => positions.every((value, i) => i % 3 < 2 || Math.abs(value) < 0.01))
  const eye = normalize(isFlat ? [0, 0, 1] : [0.6, 0.55, 1])
  const right = normalize(cross([0, 1, 0], eye))
  const zoom = SIZE * (isFlat ? 0.92 : 0.62)
  const place = (point: Vec3): string =>
    [dot(point, right), -dot(point, cross(eye, right))].map((x) => (SIZE / 2 + zoom * x).toFixed(1)).join(' ')

  const paths = pieces.flatMap(({ positions, triangles, sources }, piece) => {
    // For each side of the box, the edges that only one of its triangles has: the piece's outline there.
    const sides = new Map<number, Map<string, [number, number]>>()
    sources.forEach((source, triangle) => {
      const corners = [...triangles.subarray(3 * triangle, 3 * triangle + 3)]
      const [a, b, c] = corners.map((corner) => pointAt(positions, corner))
      const normal = normalize(cross(subtract(b, a), subtract(c, a)))
      if (source <= INNER || dot(normal, eye) < 0.01) return
      const light = Math.round(38 + 40 * dot(normal, LIGHT))
      const edges = sides.get(light) ?? sides.set(light, new Map()).get(light)!
      corners.forEach((from, k) => {
        const to = corners[(k + 1) % 3]
        if (!edges.delete(`${to} ${from}`)) edges.set(`${from} ${to}`, [from, to])
      })
    })
    return [...sides].map(([light, edges]) => {
      const next = new Map(edges.values())
      const outline: string[] = []
      for (let [at] = next.keys(); at !== undefined && outline.length < next.size; at = next.get(at)!)
        outline.push(place(pointAt(positions, at)))
      return `<path d="M${outline.join(' ')}z" fill="hsl(${170 + ((piece * 37) % 70)},35%,${light + ((piece * 7) % 11)}%)"/>`
    })
  })
  return `<g stroke="#15181d" stroke-width=".8" stroke-linejoin="round">${paths.join('')}</g>`
}

async function save(name: string, rows: Panel[][]): Promise<void> {
  const panels = rows.flatMap((row, y) =>
    row.map(([caption, pieces], x) => {
      const text = `<text x="${SIZE / 2}" y="${SIZE + 12}" fill="#d5d9e0">${caption}</text>`
      return `<g transform="translate(${x * SIZE} ${y * (SIZE + CAPTION)})">${draw(pieces)}${text}</g>`
    }),
  )
  const size = `width="${SIZE * rows[0].length}" height="${(SIZE + CAPTION) * rows.length}"`
  const style = 'font-family="sans-serif" font-size="13" text-anchor="middle"'
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${style}><rect ${size} fill="#1d2127"/>\n${panels.join('\n')}\n</svg>\n`
  await writeFile(`docs/images/${name}.svg`, svg)
}

const [policy, wood, slate] = await Promise.all(['default', 'wood', 'slate'].map(loadBundledPolicy))
const blow = (point: Vec3, rest: Partial<Impact> = {}): Impact[] => [{ point, strength: 1, ...rest }]
const struck = (solid: Solid, rest: Partial<Request>): Request => requestOf(solid, { count: 60, ...rest })
const patterns = [
  struck(CUBE, {}),
  struck(CUBE, { pattern: 'normal', impacts: blow([0.5, 0.5, 0.5]) }),
  struck(PANE, { pattern: 'radial', impacts: blow([0.2, 0.1, 0.005]) }),
]
const methods = Object.entries(methodsOf(policy, patterns[0])).filter(([name]) =>
  /Voronoi|start|k-d|Lloyd|Policy/.test(name),
)
await save(
  'policy-patterns',
  patterns.map((request) =>
    methods.map(([name, method]): Panel => [`${request.pattern}: ${name.split(',')[0]}`, method(request).cut()]),
  ),
)

const pane = (caption: string, rest: Partial<Request>): Panel => [
  caption,
  piecesOf(struck(PANE, { pattern: 'normal', count: 120, ...rest }), policy),
]
const band = {
  points: [-0.45, -0.3, -0.15, 0, 0.15, 0.3, 0.45].flatMap((x) => [x, -0.3, 0]),
  radius: 0.25,
  falloff: 0.2,
}
await save('policy-controls', [
  [
    pane('strength 0.5', { impacts: blow([0, 0, 0], { strength: 0.5 }) }),
    pane('strength 3', { impacts: blow([0, 0, 0], { strength: 3 }) }),
    pane('a blow to the right', { impacts: blow([0, 0, 0], { direction: [1, 0, 0] }) }),
    pane('radius 0.3', { impacts: blow([0, 0, 0], { radius: 0.3 }) }),
    pane('two radial impacts', { pattern: 'radial', impacts: [...blow([-0.22, 0.2, 0]), ...blow([0.25, -0.2, 0])] }),
  ],
  [
    pane('finer paint', { pattern: 'uniform', strokes: [{ brush: 'finer', ...band }] }),
    pane('uniform paint on radial', {
      pattern: 'radial',
      impacts: blow([0, 0.2, 0]),
      strokes: [{ brush: 'uniform', ...band }],
    }),
    pane('grain paint', { pattern: 'uniform', strokes: [{ brush: 'grain', direction: [1, 0, 0], ...band }] }),
    ['the wood policy', piecesOf(struck(solidOf(box(1.3, 0.45, 0.45)), {}), wood)],
    ['the slate policy', piecesOf(struck(solidOf(box(1.1, 0.5, 0.9)), {}), slate)],
  ],
])
