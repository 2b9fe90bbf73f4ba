import { basename } from 'pathe'
import { useEffect, useMemo, useState } from 'react'
import type { Recipe } from '../../../core/formats/recipe.ts'
import { policyHash, type Policy } from '../../../core/policy/policy.ts'
import { project } from '../../document/index.ts'
import { useFracture } from '../../fracture/store.ts'
import { Stopped } from '../../fracture/work/lane.ts'
import { useTraining } from '../store.ts'
import { bundledName } from '../words.ts'
import { pictureLane, reportUnlessStopped } from './lane.ts'
import type { Trial } from './pictures.worker.ts'

/** The open mesh, broken by the project's policy and by the trained one. Both are held to the latter's target. */
export interface Comparison {
  before?: Trial
  after?: Trial
  beforeName: string
  /** Whether either is still being cut. Until then, the last one stands. */
  isBusy: boolean
  /** Whether the project now uses the trained policy. */
  isAdopted: boolean
}

export function useComparison(wanted: boolean): Comparison {
  const trained = useTraining((training) => training.trained)
  const setup = useTraining((training) => training.setup)
  const current = useFracture(({ policy }) => policy)
  const { file, bundled = 'default' } = project.use(({ policy }) => policy)
  const method = project.use(({ settings }) => settings.method)
  const isBehind = useFracture((state) => state.isBehind)
  const isSame = useMemo(
    () => !!trained && !!current && policyHash(trained) === policyHash(current),
    [trained, current],
  )

  // Once the project takes up the trained policy, "before" stays the one that it replaced, until the next run.
  const [baseline, setBaseline] = useState<{ policy: Policy; name: string; setup: unknown }>()
  const isNew = baseline?.policy !== current || baseline?.setup !== setup
  if (current && !isBehind && isNew && (!isSame || !baseline || baseline.setup !== setup)) {
    setBaseline({ policy: current, name: file ? basename(file) : bundledName(bundled), setup })
  }

  const shape = wanted ? trained?.recipe.shape : undefined
  const [before, isCuttingBefore] = useTrial(baseline?.policy, shape)
  const [after, isCuttingAfter] = useTrial(trained, shape)
  return {
    ...(trained && { before, after }),
    beforeName: baseline?.name ?? '',
    isBusy: isCuttingBefore || isCuttingAfter,
    isAdopted: isSame && method === 'policy',
  }
}

function useTrial(policy?: Policy, shape?: Recipe['shape']): [trial: Trial | undefined, isBusy: boolean] {
  const [lane] = useState(pictureLane)
  const prop = useFracture((state) => state.prop)
  const settings = project.use((whole) => whole.settings)
  // Each checkpoint brings an equal shape in a new object.
  const target = shape && JSON.stringify(shape)
  const request = useMemo(
    () => prop && policy && target && ([prop, settings, policy, JSON.parse(target)] as const),
    [prop, settings, policy, target],
  )
  const [done, setDone] = useState<{ request: typeof request; trial?: Trial }>()

  useEffect(() => {
    if (!request) return
    lane
      .run((jobs) => jobs.trial(...request))
      .then(
        (trial) => setDone({ request, trial }),
        (error) => {
          reportUnlessStopped(error)
          if (!(error instanceof Stopped)) setDone({ request })
        },
      )
    return () => lane.stop()
  }, [lane, request])

  return [done?.trial, !!request && done?.request !== request]
}
