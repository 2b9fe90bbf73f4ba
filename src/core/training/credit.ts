import { addMoments } from '../policy/cells.ts'
import { costOf, formOf } from '../policy/cost.ts'
import type { Environment } from '../policy/environment.ts'
import { SUMS } from '../target/scene.ts'

/**
 * Each site's own part in the latest step: the cost that its cell and its neighbours would have if this site alone
 * stood `instead` away from where it does, less the cost they have. All sites move at once, so a reward shared among
 * them would tell each one very little.
 */
export function creditOf({ scene, cells, sites, forms, goals }: Environment, instead: Float64Array): Float32Array {
  const { owners, rivals, shares, sums } = cells
  const { points, moments, count } = scene
  const costs = forms.map((form, cell) => costOf(form, goals[cell]))
  const nearFaces: number[][] = forms.map(() => [])
  for (let i = 0; i < owners.length; i++) {
    if (rivals[i] < 0) continue
    nearFaces[owners[i]].push(i)
    nearFaces[rivals[i]].push(i)
  }

  const changed = new Float64Array(SUMS * count)
  const form = new Float64Array(SUMS)
  const credits = new Float32Array(count)
  for (let cell = 0; cell < count; cell++) {
    const x = sites[4 * cell] + instead[4 * cell]
    const y = sites[4 * cell + 1] + instead[4 * cell + 1]
    const z = sites[4 * cell + 2] + instead[4 * cell + 2]
    const weight = sites[4 * cell + 3] + instead[4 * cell + 3]
    const touched = [cell]
    for (const i of nearFaces[cell]) {
      const other = owners[i] === cell ? rivals[i] : owners[i]
      const dx = x - sites[4 * other]
      const dy = y - sites[4 * other + 1]
      const dz = z - sites[4 * other + 2]
      const past = dx * (points[4 * i] - x) + dy * (points[4 * i + 1] - y) + dz * (points[4 * i + 2] - z)
      const squared = dx * dx + dy * dy + dz * dz
      const inside = (2 * past + squared + weight - sites[4 * other + 3]) / (2 * Math.sqrt(squared))
      const share = Math.min(1, Math.max(0, 0.5 + inside / points[4 * i + 3]))
      const gained = share - (owners[i] === cell ? shares[i] : 1 - shares[i])
      if (gained === 0) continue
      if (!touched.includes(other)) touched.push(other)
      addMoments(changed, SUMS * cell, moments, SUMS * i, gained)
      addMoments(changed, SUMS * other, moments, SUMS * i, -gained)
    }
    for (const each of touched) {
      addMoments(changed, SUMS * each, sums, SUMS * each, 1)
      credits[cell] += costOf(formOf(changed, SUMS * each, form), goals[each]) - costs[each]
      changed.fill(0, SUMS * each, SUMS * (each + 1))
    }
  }
  return credits
}
