import type * as Blast from 'blast-stress-solver'
import type { Preset, Stress } from '../../src/runtime/index.ts'
import { median } from '../support/measure.ts'
import { cpuTime, errorOf, WITHIN } from './measure.ts'

// Under Node the package's name leads to its CommonJS build, which does not load.
const entry = new URL('index.js', import.meta.resolve('blast-stress-solver'))
const { loadStressSolver, computeBondStress, vec3 } = (await import(entry.href)) as typeof Blast
const runtime = await loadStressSolver()

/** The time of the last solve inside WebAssembly, without the wrapper's copying. */
let solveTime = 0
const wasm = runtime.module as { ccall(...parameters: unknown[]): unknown }
const { ccall } = wasm
wasm.ccall = (...parameters) => {
  if (parameters[0] !== 'stress_processor_solve') return ccall(...parameters)
  let rounds = 0
  solveTime = cpuTime(() => (rounds = ccall(...parameters) as number))
  // Blast negates the count when it runs out of rounds, which the wrapper would take for an error.
  return Math.abs(rounds)
}

export const BLAST_MODES = [true, false].map((centerBonds) => ({ equalizeMasses: true, centerBonds }))
const CONVERGED = { maxIterations: 4000, tolerance: 1e-5 }

/** The fewest rounds that bring Blast within 5% once only `bearing` is left, from its answer for the whole prop. */
export function blastAfter(
  { fragments, bonds }: Preset,
  bearing: number[],
  dataParams: Blast.StressProcessorDataParams,
  runs: number,
): { rounds: number; ms: number } {
  const nodes = fragments.map(({ centerOfMass, mass, inertia: [xx, yy, zz], anchored }) => ({
    com: vec3(...centerOfMass),
    mass: anchored ? 0 : mass,
    inertia: anchored ? 0 : (xx + yy + zz) / 3,
  }))
  const velocities = fragments.map(({ anchored }) => ({ lin: vec3(0, anchored ? 0 : -9.81, 0) }))
  const all = bonds.map(({ a, b, center }) => ({ node0: a, node1: b, centroid: vec3(...center!) }))
  const whole = runtime.createProcessor({ nodes, bonds: all, dataParams })
  const { impulses: before } = whole.solve({ velocities, solverParams: CONVERGED })
  whole.destroy()

  // A loose fragment has no bonds left, and no load.
  const present = new Set(bearing.flatMap((i) => [bonds[i].a, bonds[i].b]))
  const loads = velocities.map((velocity, i) => (present.has(i) ? velocity : {}))
  const areas = bearing.map((i) => bonds[i].area)
  const struck = runtime.createProcessor({ nodes, bonds: bearing.map((i) => all[i]), dataParams })
  const solve = (maxIterations: number): Stress[] => {
    struck.setImpulses(bearing.map((i) => before[i]))
    const { impulses, iterations } = struck.solve({
      velocities: loads,
      solverParams: { ...CONVERGED, maxIterations, warmStart: true },
    })
    if (iterations >= CONVERGED.maxIterations) throw new Error('Blast did not converge.')
    return bearing.map((bond, i) => computeBondStress(all[bond], impulses[i], nodes, areas[i]))
  }
  const answer = solve(CONVERGED.maxIterations)
  let [tooFew, rounds] = [0, 1]
  const isEnough = (count: number): boolean => errorOf(solve(count), answer, areas) <= WITHIN
  while (!isEnough(rounds)) [tooFew, rounds] = [rounds, 2 * rounds]
  while (rounds - tooFew > 1) {
    const middle = (rounds + tooFew) >> 1
    if (isEnough(middle)) rounds = middle
    else tooFew = middle
  }
  const ms = median(Array.from({ length: runs }, () => (solve(rounds), solveTime)))
  struck.destroy()
  return { rounds, ms }
}
