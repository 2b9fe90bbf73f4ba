import { batch, computed } from '@preact/signals-core'
import type { Draft } from 'immer'
import type { Settings } from '../../../core/formats/settings.ts'
import { MESH_EXTENSIONS } from '../../../core/import/mesh-formats.ts'
import { MATERIALS, type MaterialName } from '../../../core/materials.ts'
import type { Document } from '../../document/document.ts'
import type { Editor } from '../../editor/editor.ts'
import type { Opener, WorkspaceState } from '../../editor/workspace.ts'
import type { Breaker } from '../../project/breaker.ts'
import { sizeRangeOf } from '../../project/colors.ts'
import type { ProjectDocument } from '../../project/project.ts'
import type { Notice } from '../../shell/notices.ts'
import { VIEW_MODES, type Sight } from '../drawing/view-modes.ts'
import { Playback } from '../preview/playback.ts'
import { applyPreset } from './apply-preset.ts'
import { Costs } from './costs.ts'
import { Editing } from './editing.ts'
import { Exporter } from './exporter.ts'
import { tellOfJoints } from './joints.ts'
import { Rival } from './rival.ts'
import type { ToolName } from './tools.ts'

export const OTHER_POLICY =
  'The policy has changed since these settings were saved, so the break differs from the one seen then.'

/** The Fracture workspace. */
export class Workbench implements WorkspaceState {
  readonly project: ProjectDocument
  readonly breaker: Breaker
  readonly editing = new Editing()
  readonly playback: Playback
  readonly rival: Rival
  readonly exporter: Exporter
  readonly costs: Costs
  readonly documents: Document[]
  readonly openers: Opener[]

  readonly viewMode = computed(() => VIEW_MODES[this.editing.view.value])

  /** What the viewport and its legend show. */
  readonly sight = computed((): Sight | undefined => {
    const { propPicture, shown: broken, preset, hulls } = this.breaker
    const fragments = [broken, this.rival.broken].flatMap(({ value }) => value?.fracture.fragments ?? [])
    const fitted = this.viewMode.value.needsPreset && { preset: preset.value, hulls: hulls.value }
    const prop = propPicture.value
    return prop && { prop, broken: broken.value, sizeRange: sizeRangeOf(fragments), ...fitted }
  })

  constructor(readonly editor: Editor) {
    const { project, breaker } = editor
    this.project = project
    this.breaker = breaker
    this.playback = new Playback(editor)
    this.rival = new Rival(editor)
    this.exporter = new Exporter(editor)
    this.costs = new Costs(editor)
    this.documents = [project]
    this.openers = [
      { format: project.kind.format, extensions: MESH_EXTENSIONS, open: (path) => project.open(path) },
      { format: 'shardwright.fracture', open: (path) => applyPreset(this, path) },
    ]
    breaker.wantPresetWhile(() => this.viewMode.value.needsPreset === true)
    this.followBreak()
    tellOfJoints(this)
  }

  get settings(): Settings {
    return this.project.value.settings
  }

  /** Whether the viewport has yet to catch up with the project. */
  get isBusy(): boolean {
    const isWorking = Object.values(this.editor.lanes).some(({ task }) => task.value)
    return isWorking || this.breaker.status.value.kind === 'behind' || this.playback.isSeeking
  }

  editSettings(label: string, change: (settings: Draft<Settings>) => unknown): void {
    this.project.edit(label, ({ settings }) => change(settings))
  }

  rollSeed(): void {
    this.editSettings('Roll seed', (settings) => (settings.seed = (settings.seed + 1) >>> 0))
  }

  clearPaint(): void {
    this.editSettings('Clear paint', (settings) => (settings.strokes = []))
  }

  /** What the old material's figures were overridden with would hide the new one's. */
  chooseMaterial(material: MaterialName): void {
    this.editSettings('Material', (settings) => {
      Object.assign(settings, { material, pattern: MATERIALS[material].pattern })
      delete settings.look
      delete settings.density
      delete settings.physics.bondStrength
      delete settings.inner.color
    })
  }

  choosePolicy(bundled: string): void {
    this.project.edit('Choose policy', (draft) => (draft.policy = bundled === 'default' ? {} : { bundled }))
  }

  chooseTool(tool: ToolName): void {
    batch(() => {
      this.playback.leave()
      this.editing.tool.value = tool
    })
  }

  private followBreak(): void {
    const { editor, breaker, editing } = this
    editor.watch(
      () => breaker.source.value?.file,
      (file) => file && this.tellOfImport(),
    )
    editor.watch(
      () => breaker.source.value?.size,
      (size) => {
        if (size) editing.brushRadius.value = Number((size / 12).toPrecision(2))
        editing.impact.value = undefined
      },
    )
    editor.watch(
      () => breaker.broken.value?.picture,
      () => (editing.fragment.value = undefined),
    )
    // Once for each pair of policies, and not again at every edit.
    let told: { pair: string; notice: Notice } | undefined
    editor.watch(
      () => breaker.status.value.kind === 'current' && this.otherPolicy(),
      (pair) => {
        if (pair === false || pair === told?.pair) return
        told?.notice.dismiss()
        told = pair === undefined ? undefined : { pair, notice: editor.notices.warn(OTHER_POLICY) }
      },
    )
  }

  private otherPolicy(): string | undefined {
    const { project, breaker } = this
    return breaker.hasOtherPolicy.value
      ? [project.opening, project.value.policy.hash, breaker.policyHash].join()
      : undefined
  }

  private tellOfImport(): void {
    const { notices } = this.editor
    const { model, size } = this.breaker.source.value!
    const { name, warnings } = model
    const run = (): void => void (this.editing.page.value = 'Model')
    if (this.breaker.prop.value!.repairs.length > 0) {
      notices.info(`${name} has been made into a closed solid.`, { label: 'Show report', run })
    }
    if (size > 50 && this.project.value.source.scale === 1) {
      const text = `${name} is ${Math.round(size)} m across. If its unit is not the metre, set its scale.`
      notices.info(text, { label: 'Show scale', run })
    }
    if (warnings.length > 0)
      notices.warn(warnings[0] + (warnings.length > 1 ? ' The Model tab has more warnings.' : ''))
  }
}
