// Keeps the store up to date with the project: the break always, its colliders and its rival while they are wanted.
import type { Project } from '../../../core/formats/project.ts'
import { settingsSchema, type Settings } from '../../../core/formats/settings.ts'
import type { Fracture, Prop } from '../../../core/pipeline/types.ts'
import type { Preset } from '../../../runtime/formats/preset.ts'
import { project, projectFile, useLinkedFiles } from '../../document/index.ts'
import { messageOf, notify } from '../../ui/index.ts'
import { useEditing } from '../editing.ts'
import { useFracture, type FractureState } from '../store.ts'
import type { Batch } from './batch.ts'
import { LANES, type JobLane } from './job-lane.ts'
import { Stopped } from './lane.ts'
import { latestOnly } from './latest.ts'
import { policyOf, propOf, sourceOf, type Source } from './source.ts'

const { getState, setState } = useFracture

export type Inputs = Required<Pick<FractureState, 'source' | 'model' | 'prop' | 'propPicture' | 'policy'>> & {
  settings: Settings
}

/** All that a break of the project needs, or nothing while one of its files is missing or still loading. */
export async function inputsOf(lane: JobLane, document: Project): Promise<Inputs | undefined> {
  const files = useLinkedFiles.getState()
  if (!files.source || (document.policy.file && !files.policy)) return undefined
  // Parsing puts the fields in the order that a saved project gives them, and the export lists them in that order.
  const settings = settingsSchema.parse(document.settings)
  const source = await sourceOf(lane, files.source, document.source)
  const policy = await policyOf(document.policy.bundled, files.policy)
  return { source, model: source.model, ...(await propOf(lane, source.model, settings)), policy, settings }
}

/** The settings that decide the fragments. */
function cutBy({ physics: _physics, hullVertices: _hullVertices, inner, ...rest }: Settings): string {
  return JSON.stringify([rest, inner.relief])
}

let requests = 0

async function rebreak(): Promise<void> {
  const [document, request] = [project.get(), requests]
  const finish = (problem?: string): void => void (request === requests && setState({ problem, isBehind: false }))
  try {
    const inputs = await inputsOf(LANES.break, document)
    if (!inputs) return finish(missingFileOf(document))
    const { settings, ...made } = inputs
    const { prop, policy, fracture: old } = getState()
    if (!old || prop !== made.prop || policy !== made.policy || cutBy(old.settings) !== cutBy(settings)) {
      // A new model is shown whole at once, however long it takes to break.
      if (made.source.file !== getState().source?.file) setState({ ...made, ...NO_FRACTURE })
      const result = await LANES.break.run('Breaking', made, (jobs) => jobs.break(settings))
      setState({ ...made, ...NO_FRACTURE, ...result, rival: prop === made.prop ? getState().rival : undefined })
    } else if (JSON.stringify(old.settings) !== JSON.stringify(settings)) {
      setState({ fracture: { ...old, settings }, preset: undefined })
    }
    finish()
  } catch (error) {
    finish(error instanceof Stopped ? 'Stopped. The fragments do not follow the settings.' : messageOf(error))
  }
}

const NO_FRACTURE = { fracture: undefined, picture: undefined, preset: undefined, hulls: undefined, rival: undefined }

function missingFileOf({ source, policy }: Project): string | undefined {
  const file = useLinkedFiles.getState().source ? policy.file : source.file
  return file ? `Waiting for ${file}.` : undefined
}

export function presetFor(
  lane: JobLane,
  prop: Prop,
  { fragments, ...rest }: Fracture,
): Promise<{ preset: Preset; hulls: Batch[] }> {
  return lane.run('Fitting colliders', { prop, fragments }, (jobs) =>
    jobs.preset(projectFile.useState.getState().name, rest),
  )
}

async function fitColliders(): Promise<void> {
  const { prop, fracture, preset, presetUsers } = getState()
  if (!fracture || preset || presetUsers === 0) return
  const result = await presetFor(LANES.colliders, prop!, fracture)
  if (fracture === getState().fracture) setState(result)
}

async function breakRival(): Promise<void> {
  const { prop, policy, fracture } = getState()
  const method = useEditing.getState().rival
  if (!fracture || method === 'none') return setState({ rival: undefined })
  const rival = await LANES.rival.run('Comparing', { prop, policy }, (jobs) =>
    jobs.break({ ...fracture.settings, method }),
  )
  if (prop === getState().prop) setState({ rival })
}

function follower(lane: JobLane, work: () => Promise<void>): () => void {
  const reported = (): Promise<void> => work().catch((error) => void (error instanceof Stopped || notify.error(error)))
  return latestOnly(reported, () => lane.stop())
}

const askForBreak = follower(LANES.break, rebreak)
const askForColliders = follower(LANES.colliders, fitColliders)
const askForRival = follower(LANES.rival, breakRival)

export function refracture(): void {
  requests++
  setState({ isBehind: true })
  // The linked files follow an edit one microtask after it, and the two must be seen together.
  setTimeout(askForBreak)
}

function tellOfImport({ model: { name, warnings }, size }: Source, { repairs }: Prop): void {
  const showReport = { label: 'Show report', run: () => useEditing.setState({ page: 'Model' }) }
  if (repairs.length > 0) notify.info(`${name} was not a clean solid, and has been repaired.`, showReport)
  if (size > 50 && project.get().source.scale === 1) {
    notify.info(`${name} is ${Math.round(size)} m across. If its unit is not the metre, set its scale.`, {
      ...showReport,
      label: 'Show scale',
    })
  }
  if (warnings.length > 0) notify.warn(warnings[0] + (warnings.length > 1 ? ' The Model tab has more warnings.' : ''))
}

export function followProject(): void {
  project.subscribe(refracture)
  useLinkedFiles.subscribe(refracture)
  useEditing.subscribe((now, before) => now.rival !== before.rival && askForRival())
  useFracture.subscribe((now, before) => {
    if (now.fracture !== before.fracture || (now.presetUsers > 0 && before.presetUsers === 0)) askForColliders()
    if (now.picture !== before.picture) askForRival()
    if (now.source && now.source.file !== before.source?.file) tellOfImport(now.source, now.prop!)
    if (now.source && now.source.size !== before.source?.size) {
      useEditing.setState({ brushRadius: Number((now.source.size / 12).toPrecision(2)), impact: undefined })
    }
    if (now.picture !== before.picture) useEditing.setState({ fragment: undefined })
  })
  refracture()
}
