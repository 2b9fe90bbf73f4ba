import { Vector3, type Object3D, type Vector3Like } from 'three'

/** A piece of debris, as a budget sees it. */
export interface Spending {
  /** In metres. */
  size: number
  body: { translation(): Vector3Like; linvel(): Vector3Like }
  evict(): void
}

/** A piece behind the viewer is this many times less noticeable. */
const BEHIND = 4
/** A piece is twice as noticeable at this speed, in m/s, and no more than three times. */
const EYE_CATCHING = 1

const ledgers = new WeakMap<DebrisBudget, Set<Spending>>()

/**
 * One limit on the loose bodies of all the props that are given it. Beyond it, the least noticeable pieces go first:
 * small, still, and far from the viewer or behind it.
 *
 * @example
 * const physics = { rapier: RAPIER, world, budget: new DebrisBudget(300, camera) }
 */
export class DebrisBudget {
  readonly limit: number
  /** Usually the camera. */
  viewer?: Object3D

  constructor(limit: number, viewer?: Object3D) {
    if (!Number.isInteger(limit) || limit < 0) throw new RangeError('A budget must be a whole number, 0 or more.')
    this.limit = limit
    this.viewer = viewer
    ledgers.set(this, new Set())
  }

  /** How many bodies it holds now. */
  get count(): number {
    return ledgerOf(this).size
  }
}

export const ledgerOf = (budget: DebrisBudget): Set<Spending> => ledgers.get(budget)!

export function enforce(budget: DebrisBudget): void {
  const excess = budget.count - budget.limit
  if (excess <= 0) return
  const eye = budget.viewer?.getWorldPosition(new Vector3())
  const ahead = budget.viewer?.getWorldDirection(new Vector3())
  const scratch = new Vector3()
  const ranked = [...ledgerOf(budget)].map((piece) => {
    const notice = piece.size * (1 + Math.min(2, scratch.copy(piece.body.linvel()).length() / EYE_CATCHING))
    if (!eye || !ahead) return { piece, notice }
    const offset = scratch.subVectors(piece.body.translation(), eye)
    return { piece, notice: notice / (piece.size + offset.length()) / (offset.dot(ahead) < 0 ? BEHIND : 1) }
  })
  for (const { piece } of ranked.sort((a, b) => a.notice - b.notice).slice(0, excess)) piece.evict()
}
