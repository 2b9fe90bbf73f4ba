import { join } from 'node:path'
import { setFlagsFromString } from 'node:v8'
import { costOf } from '../../core/export/cost.ts'
import { brokenFiles, distinct, intactFile } from '../../core/export/export-preset.ts'
import { presetOf } from '../../core/export/preset.ts'
import { variantsOf } from '../../core/export/variants.ts'
import { breakProp, centerOf } from '../../core/pipeline/break-prop.ts'
import { withoutMaterial } from '../../core/pipeline/chosen-looks.ts'
import { prepareProp } from '../../core/pipeline/prepare-prop.ts'
import { otherPropAt } from '../../node/export/other-prop.ts'
import { writeExport } from '../../node/export/write-export.ts'
import { readInput, readModel } from '../../node/read-files.ts'
import { messageOf } from '../output.ts'
import { loadPolicy } from '../policies.ts'
import { readInnerImages } from './inner-images.ts'
import type { Done, Job, Outcome } from './job.ts'

// A job is often over in a second, most of it spent waiting for optimised code. With less inlining and peeling, that
// comes sooner. A young heap that grows at once is collected less often on the way.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=100 --no-turbo-loop-peeling --semi-space-growth-factor=16')

/** Never throws: a failure is an outcome, and has left no file behind. */
export async function runJob(job: Job, onStage?: (stage: string) => void): Promise<Outcome> {
  try {
    return await fractureAndWrite(job, onStage)
  } catch (error) {
    return { input: job.input, error: messageOf(error) }
  }
}

async function fractureAndWrite(job: Job, onStage?: (stage: string) => void): Promise<Done> {
  const { input, project, name, folder, depth } = job
  const { exportOptions = {} } = project
  onStage?.('Reading')
  const { model, files: sources } = await readModel(project.source.file, project.source)
  const policy = project.settings.method === 'policy' ? await loadPolicy(project.policy) : undefined
  const innerImages = await readInnerImages(job)
  const crackPicture = job.crackPicture === undefined ? undefined : await readInput(job.crackPicture)
  onStage?.('Repairing')
  const prop = await prepareProp(model, project.settings, crackPicture)

  const settings = job.hasMaterial ? project.settings : withoutMaterial(project.settings, policy)
  const { impacts } = settings
  // A taught look has a fine zone only at an impact.
  const wantsFineZone = job.hasPattern && settings.pattern === 'normal' && policy?.taught !== undefined
  const needsImpact = impacts.length === 0 && (wantsFineZone || Object.keys(job.everyImpact).length > 0)
  const struck = (needsImpact ? [{ point: centerOf(prop.bodies), strength: 1 }] : impacts).map((impact) => {
    const { point, direction, strength, radius } = { ...impact, ...job.everyImpact }
    return { point, direction, strength, radius }
  })
  const warnings = new Set([...job.warnings, ...model.warnings])
  if (project.settings.look === 'taught' && !policy?.taught) {
    warnings.add('The taught look was not used: it needs a --policy that was trained with --like.')
  }
  const intact = intactFile(name, prop)
  const made = [intact]
  const presets: Done['presets'] = []
  for (const variant of variantsOf(name, { ...settings, impacts: struck }, exportOptions)) {
    const fracture = breakProp(prop, variant.settings, policy, onStage)
    for (const warning of [...(job.isUpgraded ? fracture.corrections : []), ...fracture.warnings]) warnings.add(warning)
    if (policy && project.policy.hash && project.policy.hash !== fracture.policyHash) {
      warnings.add(
        'The policy has changed since these settings were saved, so the break differs from the one seen then.',
      )
    }
    onStage?.('Exporting')
    const preset = presetOf(variant.name, prop, fracture)
    const extras = { ...exportOptions, innerImages, preset, depth }
    const broken = await brokenFiles(variant.name, intact.name, prop, fracture, extras)
    made.push(...broken)
    presets.push({
      file: join(folder, broken.at(-1)!.name),
      fragments: preset.fragments.length,
      bonds: preset.bonds.length,
      mass: preset.fragments.reduce((sum, { mass }) => sum + mass, 0),
      ...costOf(fracture, preset, [intact, ...broken]),
    })
    if (job.csv) {
      const { fragmentsCsv } = await import('../../core/export/tables.ts')
      made.push({ name: `${variant.name}.fragments.csv`, bytes: fragmentsCsv(preset) })
    }
  }
  const files = distinct(made)
  const set = { folder, name, source: project.source.file, inputs: [...job.keep, ...sources], files }
  const clash = await otherPropAt(set)
  const removed = await writeExport(set, job.settingsFile)
  if (clash) warnings.add(`${clash} It has been replaced. To keep both, rename one or give each its own folder.`)
  const repairs = prop.repairs.map(({ message }) => message)
  return {
    input,
    files: files.map((file) => join(folder, file.name)),
    sizes: files.map(({ bytes }) => bytes.length),
    removed,
    presets,
    repairs,
    warnings: [...warnings],
  }
}
