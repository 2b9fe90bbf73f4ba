import { computed, signal } from '@preact/signals-core'
import { InputError } from '../../../core/errors.ts'
import { fileSize } from '../../../core/export/cost.ts'
import type { ExportedFile } from '../../../core/export/export-preset.ts'
import { fragmentsCsv } from '../../../core/export/tables.ts'
import type { ExportOptions } from '../../../core/formats/export-options.ts'
import { join } from '../../../shared/paths.ts'
import type { Editor } from '../../editor/editor.ts'
import { compareWithDisk } from '../../project/borrowed-files.ts'
import { load } from '../../project/breaker.ts'
import { innerImagesOf, LINK_NAMES } from '../../project/links.ts'
import { Stopped } from '../../shell/lane.ts'
import { until } from '../../shell/watch.ts'

/** All that decides an export's bytes and their place. Files count by identity: reading one again makes it new. */
type Makings = unknown[]

/** `other` is an export that is there, and is not known to be what the project gives. */
type LastExport = { kind: 'none' } | { kind: 'other' } | { kind: 'known'; makings: Makings }

/** Writes the project's preset and models, and knows whether those on disk are up to date. */
export class Exporter {
  private readonly last = signal<LastExport>({ kind: 'none' })

  readonly state = computed((): 'none' | 'current' | 'outdated' => {
    const last = this.last.value
    if (this.folder === undefined || last.kind === 'none') return 'none'
    return last.kind === 'known' && this.makingsIn(this.folder).every((part, i) => part === last.makings[i])
      ? 'current'
      : 'outdated'
  })

  constructor(private readonly editor: Editor) {
    editor.watch(
      () => editor.breaker.source.value?.file,
      // If the check fails, the export counts as out of date, which is the safe side.
      () => this.checkEarlierExport().catch(() => undefined),
    )
  }

  /** Asks for a folder only the first time, or if `elsewhere`. Any `options` replace the project's. */
  async export({ elsewhere = false, options }: { elsewhere?: boolean; options?: ExportOptions } = {}): Promise<void> {
    const { host, project, notices, dialogs } = this.editor
    const folder = await this.chooseFolder('Export to', elsewhere)
    if (folder === undefined) return
    const exportElsewhere = (): Promise<void> => this.export({ elsewhere: true, options })
    try {
      const [{ name }, opening] = [project.place, project.opening.value]
      const chosen = options ?? project.value.exportOptions ?? {}
      const makings = this.makingsIn(folder, chosen)
      const [source, ...inputs] = this.inputs
      const set = { folder, name, source, inputs, files: await this.filesOf(chosen) }
      let outcome = await host.writeExport(set, false)
      if (outcome.kind === 'taken') {
        const question = { title: "Replace another prop's export?", message: outcome.message }
        const choice = await dialogs.ask({ ...question, choices: ['Export elsewhere…', 'Replace'] })
        if (choice === 'Export elsewhere…') return await exportElsewhere()
        if (choice === 'Replace') outcome = await host.writeExport(set, true)
      }
      if (outcome.kind !== 'written') return
      if (opening === project.opening.value) {
        this.remember(folder, chosen)
        this.last.value = { kind: 'known', makings }
      }
      const removed = outcome.removed.length > 0 ? `, and removed ${outcome.removed.length} of the export before` : ''
      notices.info(`Exported ${set.files.length} files to ${folder}${removed}.`)
    } catch (error) {
      if (!(error instanceof Stopped)) notices.error(error, { label: 'Export elsewhere…', run: exportElsewhere })
    }
  }

  /** Writes the project's animation and its events to the export folder. */
  async bake(elsewhere = false): Promise<void> {
    const { host, project, breaker, lanes, notices } = this.editor
    const folder = await this.chooseFolder('Bake to', elsewhere)
    if (folder === undefined) return
    try {
      const [{ name }, opening, innerImages] = [project.place, project.opening.value, innerImagesOf(project.files)]
      const loaded = await load(lanes.export, breaker.inputs.value)
      const baked = await lanes.export.run('Baking', loaded, (jobs) => jobs.bake(name, loaded.settings, innerImages))
      const files = baked.files.map((file) => ({ path: join(folder, file.name), bytes: file.bytes }))
      const input = this.inputs.find((each) => files.some(({ path }) => path.toLowerCase() === each.toLowerCase()))
      if (input) throw new InputError(`${input} is an input, and would be overwritten. Choose another folder or name.`)
      await host.write(files)
      if (opening === project.opening.value && this.folder === undefined) this.remember(folder)
      notices.info(`Baked ${baked.seconds.toFixed(1)} s to ${files[0].path}, ${fileSize(files[0].bytes.length)}.`)
      for (const warning of baked.warnings) notices.warn(warning)
    } catch (error) {
      if (!(error instanceof Stopped)) notices.error(error, { label: 'Bake elsewhere…', run: () => this.bake(true) })
    }
  }

  async saveTable(): Promise<void> {
    const { host, project, breaker, lanes, notices } = this.editor
    const path = await this.editor.chooseSavePath('.csv', {
      title: 'Save the fragment table',
      filters: [{ name: 'CSV', extensions: ['csv'] }],
      defaultPath: join(project.workFolder, `${project.place.name}.fragments.csv`),
    })
    const fracture = breaker.fracture.value
    if (path === undefined || !fracture) return
    const { preset } = await breaker.presetOf(lanes.export, breaker.prop.value!, fracture)
    await host.write([{ path, bytes: fragmentsCsv(preset) }])
    notices.info(`Saved ${preset.fragments.length} rows to ${path}.`)
  }

  private get folder(): string | undefined {
    const { project } = this.editor
    const { exportFolder } = project.value
    return exportFolder === undefined ? undefined : project.resolve(exportFolder)
  }

  /** The paths of all that the project reads, with its mesh first. */
  private get inputs(): string[] {
    return Object.values(this.editor.project.files.all).flatMap(({ stamps }) => [...stamps.keys()])
  }

  private async chooseFolder(title: string, elsewhere: boolean): Promise<string | undefined> {
    const { host, project, breaker } = this.editor
    const known = this.folder
    const options = { title, defaultPath: known ?? project.workFolder }
    const folder = known && !elsewhere ? known : await host.chooseFolder(options)
    // Saving a sample, or an undo, may just have given the project another file to read.
    await until(() => breaker.inputs.value.kind !== 'loading')
    return folder
  }

  /** Undo can't take files back, so it leaves their folder and options too. */
  private remember(folder: string, options = this.editor.project.value.exportOptions ?? {}): void {
    const { project } = this.editor
    const chosen = Object.entries(options).filter(([, value]) => value)
    project.amend((draft) => {
      draft.exportFolder = project.relative(folder)
      if (chosen.length > 0) draft.exportOptions = Object.fromEntries(chosen)
      else delete draft.exportOptions
    })
  }

  private makingsIn(folder: string, options = this.editor.project.value.exportOptions ?? {}): Makings {
    const { project } = this.editor
    const { source, settings, policy } = project.value
    const chosen = Object.entries(options).filter(([, value]) => value)
    const choices = [folder, chosen.sort(), project.place.name, source.scale, source.up, policy.bundled, settings]
    return [JSON.stringify(choices), ...LINK_NAMES.map((name) => project.files.get(name))]
  }

  /** The same steps from the same settings as `shardwright fracture`, whatever the viewport has got round to showing. */
  private async filesOf(options: ExportOptions): Promise<ExportedFile[]> {
    const { project, breaker, lanes } = this.editor
    const { name } = project.place
    const innerImages = innerImagesOf(project.files)
    const loaded = await load(lanes.export, breaker.inputs.value)
    return lanes.export.run('Exporting', loaded, (jobs) => jobs.export(name, loaded.settings, options, innerImages))
  }

  /** A project that has just been opened may have been exported before. Only the bytes can tell if that still holds. */
  private async checkEarlierExport(): Promise<void> {
    const { host, project } = this.editor
    const { folder } = this
    const none = (this.last.value = { kind: 'none' })
    if (folder === undefined) return
    const [makings, { exportOptions = {} }] = [this.makingsIn(folder), project.value]
    // Every export has this file, whatever its variants.
    const stamp = await host.stamp(join(folder, `${project.place.name}.intact.glb`))
    if (stamp === undefined || this.last.value !== none) return
    const other: LastExport = { kind: 'other' }
    this.last.value = other
    for (const { name, bytes } of await this.filesOf(exportOptions)) {
      if ((await compareWithDisk(host, { path: join(folder, name), bytes })) !== 'same') return
    }
    if (this.last.value === other) this.last.value = { kind: 'known', makings }
  }
}
