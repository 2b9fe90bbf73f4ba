import type { Scenario, ScenarioBody } from '../../../core/formats/scenario.ts'
import type { MassClass, MassTable } from '../../../runtime/formats/masses.ts'
import { halfSizeOf, PLAIN_SHAPE } from './classes.ts'

/** A scenario without its table, which is the open document. */
export type Setup = Omit<Scenario, 'table'>

/** The arena's own classes. A saved scenario has those that it uses, and the designer's table has none. */
export const FLOOR: MassClass = { name: 'arena floor', mass: 1, immovable: true, color: '#4a505a' }
export const RUBBLE: MassClass = { name: 'rubble', mass: 1, color: '#a89f92' }

export const isFloor = (body: ScenarioBody): boolean => body.id === 'floor' && body.class === FLOOR.name

export type Cast = Record<'player' | 'enemy' | 'boss' | 'crate' | 'wall', MassClass>

/** Who plays which part in the ready scenes: the class of that name or, in another game's table, the likeliest. */
export function castOf({ classes }: MassTable): Cast {
  const named = (wanted: string): MassClass | undefined => classes.find(({ name }) => name === wanted)
  const movable = classes.filter(({ immovable }) => !immovable)
  const player = named('player') ?? movable[0] ?? classes[0]
  const others = movable.filter((entry) => entry !== player).sort((a, b) => a.mass - b.mass)
  const enemy = named('small enemy') ?? others[0] ?? player
  return {
    player,
    enemy,
    boss: named('boss') ?? others.at(-1) ?? player,
    crate: named('crate') ?? others.find(({ shape }) => shape?.type === 'box') ?? enemy,
    wall: named('wall') ?? classes.find(({ immovable }) => immovable) ?? FLOOR,
  }
}

/** A body of the class that stands on the floor. */
export function standing(id: string, { name, shape = PLAIN_SHAPE }: MassClass, x: number, z: number): ScenarioBody {
  return { id, class: name, position: [x, halfSizeOf(shape)[1], z] }
}

/** Keeps on the floor the bodies that stood on it, when their class has changed its size. */
export function refitted(setup: Setup, before: MassTable, after: MassTable): Setup {
  const heights = ({ classes }: MassTable): Map<string, number> =>
    new Map(classes.map(({ name, shape = PLAIN_SHAPE }) => [name, halfSizeOf(shape)[1]]))
  const [old, now] = [heights(before), heights(after)]
  const refit = (body: ScenarioBody): ScenarioBody => {
    const [x, y, z] = body.position
    return body.shape || setup.topDown || y !== old.get(body.class)
      ? body
      : { ...body, position: [x, now.get(body.class) ?? y, z] }
  }
  return { ...setup, bodies: setup.bodies.map(refit) }
}

/** What is played. Bodies of a class that the table lacks sit out. */
export function scenarioOf(setup: Setup, table: MassTable): Scenario {
  const needed = ({ name }: MassClass): boolean =>
    !table.classes.some((entry) => entry.name === name) && setup.bodies.some((body) => body.class === name)
  const classes = [...table.classes, ...[FLOOR, RUBBLE].filter(needed)]
  const byName = new Map(classes.map((entry) => [entry.name, entry]))
  const bodies = setup.bodies
    .filter((body) => byName.has(body.class))
    .map((body) => (body.shape || byName.get(body.class)!.shape ? body : { ...body, shape: PLAIN_SHAPE }))
  return { ...setup, table: { ...table, classes }, bodies }
}

/** A scenario's table, less the arena's own classes. */
export function designersTable(table: MassTable): MassTable {
  const isOwn = (entry: MassClass): boolean =>
    [FLOOR, RUBBLE].some((own) => JSON.stringify(own) === JSON.stringify(entry)) &&
    !table.pairs?.some(({ a, b }) => a === entry.name || b === entry.name)
  const classes = table.classes.filter((entry) => !isOwn(entry))
  return classes.length > 0 ? { ...table, classes } : table
}

/** Says which bodies the table has no class for, if there are any. */
export function sittingOut({ bodies }: Setup, { classes }: MassTable): string | undefined {
  const known = new Set([...classes, FLOOR, RUBBLE].map(({ name }) => name))
  const lost = bodies.filter((body) => !known.has(body.class))
  if (lost.length === 0) return undefined
  const names = [...new Set(lost.map((body) => `"${body.class}"`))].join(' or ')
  return `The mass table has no class ${names}, for ${lost.length} of the scene's bodies.`
}

/** `names` gives the new class for each old one. */
export function withClasses(setup: Setup, names: Map<string, string>): Setup {
  if (names.size === 0) return setup
  return { ...setup, bodies: setup.bodies.map((body) => ({ ...body, class: names.get(body.class) ?? body.class })) }
}

/** The classes that an edit, or its undo, has renamed. */
export function renamedIn(before: MassTable, after: MassTable): Map<string, string> {
  if (after.classes.length !== before.classes.length) return new Map()
  const rows = before.classes.map(({ name }, row) => [name, after.classes[row].name] as const)
  return new Map(rows.filter(([old, now]) => !has(after, old) && !has(before, now)))
}

/** For each class that another table lacks, the one that plays its part there. */
export function recast(before: MassTable, after: MassTable): Map<string, string> {
  const cast = castOf(after)
  const parts = Object.entries(castOf(before)).filter(([, { name }]) => name !== FLOOR.name && !has(after, name))
  // A class that played several parts takes the first.
  return new Map(parts.reverse().map(([part, { name }]) => [name, cast[part as keyof Cast].name]))
}

function has({ classes }: MassTable, wanted: string): boolean {
  return classes.some(({ name }) => name === wanted)
}
