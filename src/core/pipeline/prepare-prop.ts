import { brickMarks } from '../blocks/bricks.ts'
import { cutBlocks, cutOwnBlocks, type Mark } from '../blocks/cut-blocks.ts'
import { bedsAmong, marksBetween } from '../blocks/mortar.ts'
import type { StonePreview } from '../blocks/stones.ts'
import { wallOf } from '../blocks/wall.ts'
import { withFacets } from '../cut/facets.ts'
import { InputError } from '../errors.ts'
import type { Settings } from '../formats/settings.ts'
import { shadesAlike } from '../fragment/shading.ts'
import { momentsOf } from '../geometry/moments.ts'
import type { Model } from '../import/model.ts'
import { distance } from '../math/vec3.ts'
import { hollow } from '../solid/hollow/hollow.ts'
import { findParts } from '../solid/parts/find-parts.ts'
import { lumpsOf } from '../solid/parts/lumps.ts'
import { shareSpace } from '../solid/parts/share-space.ts'
import { Report } from '../solid/report.ts'
import type { Repair, Solid } from '../solid/solid.ts'
import { solidify } from '../solid/solidify.ts'
import { joinSurfaces, tolerancesOf, type Tolerances } from '../solid/surface/surface.ts'
import { componentsOf, solidOf } from '../solid/unite/outcome.ts'
import type { Operand } from '../solid/unite/unite.ts'
import type { Body, Prop } from './types.ts'

export type PropSettings = Pick<Settings, 'parts' | 'thickness' | 'keepParts' | 'hollow' | 'bricks' | 'crackMap'>

/** The settings that a prop depends on. While they stay the same, it need not be prepared again. */
export function propSettings({
  parts,
  thickness,
  keepParts,
  hollow: wall,
  bricks,
  crackMap,
}: PropSettings): PropSettings {
  return { parts, thickness, keepParts, hollow: wall, bricks, crackMap }
}

/** A body in the making. */
type Stock = Pick<Body, 'solid' | 'material' | 'look' | 'mortar'>

/**
 * Repairs a model into solids that share no space: one for each material and look among the parts that break, or one
 * for each part, brick or stone if the settings ask for that. `crackPicture` is the file that `crackMap` names.
 */
export async function prepareProp(model: Model, settings: PropSettings, crackPicture?: Uint8Array): Promise<Prop> {
  const { thickness, keepParts, bricks, crackMap } = settings
  const { kinds, standing } = sortParts(model, settings)
  const repairs: Repair[] = []
  const warnings: string[] = []
  let stock: Stock[] = []
  for (const { members, ...kind } of kinds) {
    const options = { parts: members, thickness }
    const made = keepParts ? await findParts(model, options) : await solidify(model, options)
    for (const solid of 'solids' in made ? made.solids : [made.solid]) stock.push({ solid, ...kind })
    repairs.push(...made.repairs)
  }

  const [report, tolerances, alike] = [new Report(), tolerancesOf(model), shadesAlike(model)]
  const faceted = (solid: Solid): Solid => withFacets(solid, alike)
  const whole = (): Solid => joinSurfaces(stock.map(({ solid }) => solid))
  const divided = (solidsOf: (solid: Solid) => Solid[]): Stock[] =>
    stock.flatMap((each) => solidsOf(each.solid).map((solid) => ({ ...each, solid })))
  const inBlocks = (marks: Mark[]): Stock[] =>
    divided((solid) => (stock.length > 1 ? cutOwnBlocks : cutBlocks)(faceted(solid), marks))

  stock = shareSpace(stock, tolerances, report)
  if (keepParts) stock = withMortarShared(divided(lumpsOf), faceted, tolerances, report)
  if (settings.hollow) stock = await hollowed(model, stock, settings.hollow, warnings)
  const wall = bricks && wallOf(whole())
  if (bricks) stock = inBlocks(brickMarks(model.name, wall!, bricks))
  const stones = crackMap && (await stonesOf(model, whole(), crackMap, crackPicture))
  if (stones) stock = inBlocks(stones.marks)

  const statics: Prop['statics'] = []
  for (const part of standing)
    statics.push({ part, solid: (await solidify(model, { parts: [part], thickness })).solid })
  return {
    model,
    bodies: stock.map((each) => ({ ...each, solid: faceted(each.solid), ...momentsOf(each.solid) })),
    isJointed: Boolean(keepParts || bricks || crackMap) && stock.length > 1,
    wall,
    stonePreview: stones?.preview,
    statics,
    repairs: [...repairs, ...report.list()],
    warnings,
  }
}

type Kind = Pick<Body, 'material' | 'look'> & { members: number[] }

function sortParts(model: Model, { parts }: PropSettings): { kinds: Kind[]; standing: number[] } {
  const listed = new Map(parts.map((part) => [part.name, part]))
  const kinds: Kind[] = []
  const standing: number[] = []
  model.partNames.forEach((name, part) => {
    const { breaks = true, material, look } = listed.get(name) ?? {}
    if (!breaks) standing.push(part)
    else if (!kinds.find((kind) => kind.material === material && kind.look === look)?.members.push(part)) {
      kinds.push({ material, look, members: [part] })
    }
  })
  if (kinds.length === 0) throw new InputError(`No part of ${model.name} is set to break. Choose at least one.`)
  return { kinds, standing }
}

/** Unites each mortar with what is set in it, and cuts that along the joints, so that each stone takes its share. */
function withMortarShared(
  stock: Stock[],
  faceted: (solid: Solid) => Solid,
  tolerances: Tolerances,
  report: Report,
): Stock[] {
  const solids = stock.map(({ solid }) => solid)
  const used = new Set<number>()
  const coated = bedsAmong(solids, 10 * tolerances.contact).flatMap(({ mortar, set }) => {
    const operands = [mortar, ...set].flatMap((i, group) =>
      componentsOf(solids[i]).map(({ surface, volume }): Operand => ({
        surface,
        group,
        role: volume > 0 ? 'part' : 'cavity',
      })),
    )
    const united = solidOf(operands, tolerances, new Report())
    if (!united) return []
    for (const i of [mortar, ...set]) used.add(i)
    report.add('mortar', set.length)
    const stones = set.map((i) => ({ ...stock[i], ...momentsOf(solids[i]) }))
    const marks = marksBetween(
      stones.map(({ solid }) => solid),
      solids[mortar],
    )
    return cutBlocks(faceted(united), marks, set.length).map((solid): Stock => {
      const { centroid, volume } = momentsOf(solid)
      const stone = stones.reduce((a, b) => (distance(b.centroid, centroid) < distance(a.centroid, centroid) ? b : a))
      const share = Math.max(0, 1 - stone.volume / volume)
      return { solid, material: stone.material, look: stone.look, mortar: { material: stock[mortar].material, share } }
    })
  })
  return [...stock.filter((_, i) => !used.has(i)), ...coated]
}

async function hollowed({ name }: Model, stock: Stock[], wanted: number, warnings: string[]): Promise<Stock[]> {
  const shells: Stock[] = []
  let thickest = wanted
  for (const each of stock) {
    const { solid, thickness } = await hollow(each.solid, wanted)
    shells.push({ ...each, solid })
    thickest = Math.max(thickest, thickness)
  }
  if (shells.every(({ solid }, i) => solid === stock[i].solid)) {
    warnings.push(
      `${name} is nowhere much thicker than two walls of ${wanted} m, so it stays solid. Try thinner walls.`,
    )
  } else if (thickest > wanted) {
    warnings.push(
      `Walls of ${wanted} m are too thin to follow the shape of ${name}. They are ${thickest.toPrecision(2)} m.`,
    )
  }
  return shells
}

async function stonesOf(
  model: Model,
  solid: Solid,
  { file, threshold }: NonNullable<Settings['crackMap']>,
  bytes?: Uint8Array,
): Promise<{ marks: Mark[]; preview: StonePreview }> {
  if (file !== undefined && !bytes)
    throw new InputError(`The crack map ${file} was not given. Pass its bytes as crackPicture.`)
  const { stoneMarks } = await import('../blocks/stones.ts')
  return stoneMarks(model, solid, {
    picture: file === undefined ? undefined : { name: file, bytes: bytes! },
    threshold,
  })
}
