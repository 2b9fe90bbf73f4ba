import { SLOTS } from '../policy/cells.ts'
import { costOf, formOf } from '../policy/cost.ts'
import type { Environment } from '../policy/environment.ts'
import { SUMS } from '../target/scene.ts'

/**
 * Each site's own part in the latest step: the cost that its cell and its neighbours would have if this site alone
 * stood `instead` away from where it does, less the cost they have. All sites move at once, so a reward shared among
 * them would tell each one very little.
 */
export function creditOf({ cells, forms, goals, straightness }: Environment, instead: Float64Array): Float32Array {
  const { neighbours, transfers } = cells.transfers(instead)
  const { sums } = cells
  const costs = forms.map((form, cell) => costOf(form, goals[cell]))
  const [own, others, form] = [0, 1, 2].map(() => new Float64Array(SUMS))
  const credits = new Float32Array(forms.length)
  for (let cell = 0; cell < forms.length; cell++) {
    let credit = straightness.costAt(cell, instead[4 * cell], instead[4 * cell + 1], instead[4 * cell + 2])
    credit -= straightness.costAt(cell)
    for (let k = 0; k < SUMS; k++) own[k] = sums[SUMS * cell + k]
    for (let slot = SLOTS * cell; slot < SLOTS * (cell + 1) && neighbours[slot] > 0; slot++) {
      const other = neighbours[slot] - 1
      for (let k = 0; k < SUMS; k++) {
        own[k] += transfers[SUMS * slot + k]
        others[k] = sums[SUMS * other + k] - transfers[SUMS * slot + k]
      }
      credit += costOf(formOf(others, 0, form), goals[other]) - costs[other]
    }
    credits[cell] = credit + costOf(formOf(own, 0, form), goals[cell]) - costs[cell]
  }
  return credits
}
