import type { Stress } from '../../src/runtime/index.ts'

export const WITHIN = 0.05

/** In ms. */
export function cpuTime(job: () => unknown): number {
  const start = process.cpuUsage()
  job()
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000
}

/**
 * The root mean square error of the bonds' forces, as a share of the answer's. Stresses would not do: Blast gives a
 * sliver of a bond as much force as any other, so one sliver far from the hit would decide its error.
 */
export function errorOf(stresses: Stress[], answer: Stress[], areas: number[]): number {
  let [error, size] = [0, 0]
  answer.forEach((right, i) => {
    for (const kind of ['tension', 'compression', 'shear'] as const) {
      error += (areas[i] * (stresses[i][kind] - right[kind])) ** 2
      size += (areas[i] * right[kind]) ** 2
    }
  })
  return Math.sqrt(error / size)
}
