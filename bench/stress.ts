// How soon the stress solver is within 5% of its own answer after a hit, beside NVIDIA Blast's on the same graph.
import { presetOf } from '../src/core/export/preset.ts'
import { settingsSchema } from '../src/core/formats/settings.ts'
import { breakProp } from '../src/core/pipeline/break-prop.ts'
import { prepareProp } from '../src/core/pipeline/prepare-prop.ts'
import { readModel } from '../src/node/read-files.ts'
import { Structure, type LocalHit, type Preset, type Stress } from '../src/runtime/index.ts'
import { blastAfter, BLAST_MODES } from './stress/blast.ts'
import { cpuTime, errorOf, WITHIN } from './stress/measure.ts'
import { median, printTable } from './support/measure.ts'

const PROPS = ['brick-wall', 'pillar']
const COUNTS = [1000, 5000]
const STRENGTH = 0.1
const RUNS = 7
/** Runs that are not timed, so that the engine has compiled the solver, as Blast's is beforehand. */
const WARM_UP = 15

/** Anchored at its base, and never failing under its weight, so that the graph stays the same for both solvers. */
async function presetFor(name: string, fragments: number): Promise<Preset> {
  const settings = settingsSchema.parse({ fragments, method: 'voronoi', look: 'plain', physics: { stress: 0 } })
  const prop = await prepareProp((await readModel(`resources/samples/${name}.glb`)).model, settings)
  const fracture = breakProp(prop, settings, undefined)
  for (const fragment of fracture.fragments) {
    fragment.anchored = fragment.solid.positions.some((value, i) => i % 3 === 1 && value < 1e-3)
  }
  return presetOf(name, prop, fracture, { fragments: fracture.fragments.map(() => []), statics: [] })
}

/** Low on one side, where it changes the load on all that is above. */
function hitOn({ fragments }: Preset): LocalHit {
  const [width, height] = [0, 1].map((axis) => Math.max(...fragments.map(({ centerOfMass }) => centerOfMass[axis])))
  const nearest = fragments.reduce((best, next) => {
    const gap = ([x, y]: number[]): number => Math.hypot(x - width, y - 0.25 * height)
    return gap(next.centerOfMass) < gap(best.centerOfMass) ? next : best
  })
  return { point: nearest.centerOfMass, direction: [0, 0, -1], strength: STRENGTH }
}

function settle(structure: Structure): number[] {
  const times: number[] = []
  while (!structure.settled) times.push(cpuTime(() => structure.step(1 / 60)))
  return times
}

const rows: Record<string, string | number>[] = []
for (const name of PROPS) {
  for (const count of COUNTS) {
    const preset = await presetFor(name, count)
    const struck = (): Structure => {
      const structure = new Structure(preset)
      settle(structure)
      structure.hit(hitOn(preset))
      return structure
    }
    const solved = struck()
    settle(solved)
    const standing = new Set(solved.standing)
    const bearing = [...preset.bonds.keys()].filter((i) => {
      const { a, b } = preset.bonds[i]
      return !solved.isBroken(i) && standing.has(a) && !(preset.fragments[a].anchored && preset.fragments[b].anchored)
    })
    const areas = bearing.map((i) => preset.bonds[i].area)
    const stressesOf = (structure: Structure): Stress[] => bearing.map((i) => structure.stress(i))
    const [answer, trial] = [stressesOf(solved), struck()]
    const before = errorOf(stressesOf(trial), answer, areas)
    let steps = 0
    for (; errorOf(stressesOf(trial), answer, areas) > WITHIN; steps++) trial.step(1 / 60)
    if (rows.length === 0) for (let run = 0; run < WARM_UP; run++) settle(struck())
    const runs = Array.from({ length: RUNS }, () => settle(struck()))
    const times = runs[0].map((_, step) => median(runs.map((run) => run[step])))
    const ours = times.slice(0, steps).reduce((sum, ms) => sum + ms, 0)
    const blast = BLAST_MODES.map((mode) => blastAfter(preset, bearing, mode, RUNS)).reduce((best, next) =>
      next.ms < best.ms ? next : best,
    )
    rows.push({
      Prop: name,
      Fragments: count,
      Bonds: preset.bonds.length,
      'Error after the hit, %': 100 * before,
      'Steps to 5%': steps,
      'Ours, ms': ours,
      'Blast rounds': blast.rounds,
      'Blast, ms': blast.ms,
      'Times as fast': blast.ms / ours,
      'Steps to rest': times.length,
      'Median step, ms': median(times),
      'Longest step, ms': Math.max(...times),
    })
  }
}
printTable('Stress after a hit, in CPU time', rows)
