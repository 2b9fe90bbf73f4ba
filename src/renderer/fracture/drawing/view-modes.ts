import { Color } from 'three'
import { loadsOfWhole } from '../../../bake/loads.ts'
import { counted } from '../../../core/counted.ts'
import type { Fragment } from '../../../core/pipeline/types.ts'
import type { Preset } from '../../../runtime/formats/preset.ts'
import type { Broken } from '../../project/breaker.ts'
import { BRUSH_INFO } from '../../project/brushes.ts'
import {
  fragmentColor,
  MISFIT_RAMP,
  NEUTRAL,
  rampAt,
  shareOfRange,
  SIZE_RAMP,
  WORST_MISFIT,
} from '../../project/colors.ts'
import { volumeInWords } from '../../project/words.ts'
import type { Batch } from '../../work/batch.ts'
import type { PropPicture } from '../../work/pictures.ts'
import { BOND_RAMP, bondsOf } from './bonds.ts'
import type { Helper } from './wardrobe.ts'

/** What there is to look at. */
export interface Sight {
  prop: PropPicture
  /** Absent until the model has been broken. */
  broken?: Broken
  /** The volumes at the ends of the size ramp. */
  sizeRange: [low: number, high: number]
  /** These come a little after the break, and only to a mode that `needsPreset`. */
  preset?: Preset
  hulls?: Batch[]
  /** In the preview, once something has come loose: the load on each fragment. */
  loads?: Float32Array
}

export type BrokenSight = Sight & { broken: Broken }

export type LegendEntry =
  | { kind: 'ramp'; title: string; colors: string[]; low: string; high: string }
  | { kind: 'key'; color: string; text: string }
  | { kind: 'note'; text: string }

export interface ViewMode {
  label: string
  /** Of each fragment, in place of the model's materials. */
  colorOf?(fragment: Fragment, index: number, sight: BrokenSight): Color
  /** Drawn in place of the fragments or, if they are `seeThrough`, within them. Give the same list for the same sight. */
  helpers?: { of(sight: Sight): Batch[] | undefined; material(batch: Batch): Helper }
  seeThrough?: boolean
  /** It shows the prop before it is broken, so nothing is exploded or selected. */
  isWhole?: boolean
  needsPreset?: boolean
  legend?(sight: BrokenSight): (LegendEntry | false)[]
}

const byIndex = (_: Fragment, index: number): Color => fragmentColor(index)

const STRESS_RAMP = ['#3c5a9c', '#35a0a8', '#c9d672', '#e8923c', '#c42f2f']

/** For each fragment, a hue for its largest cluster and a shade for its smallest. */
const clusterColors = new WeakMap<Preset, Color[]>()

function colorsByCluster(preset: Preset): Color[] {
  if (!clusterColors.has(preset)) {
    const colors = preset.fragments.map(() => NEUTRAL)
    preset.clusters?.forEach(({ level, fragments }, cluster) => {
      const shade = (((cluster * 0.618034) % 1) - 0.5) / level
      const color = level === 1 ? fragmentColor(cluster) : colors[fragments[0]].clone().offsetHSL(shade / 6, 0, shade)
      for (const fragment of fragments) colors[fragment] = color
    })
    clusterColors.set(preset, colors)
  }
  return clusterColors.get(preset)!
}

const modes = {
  textured: { label: 'Textured' },
  fragments: { label: 'Colour per fragment', colorOf: byIndex },
  size: {
    label: 'Size',
    colorOf: ({ volume }, _, { sizeRange }) => rampAt(SIZE_RAMP, shareOfRange(volume, sizeRange)),
    legend({ sizeRange }) {
      const [low, high] = sizeRange.map(volumeInWords)
      return [{ kind: 'ramp', title: 'Volume', colors: SIZE_RAMP, low, high }]
    },
  },
  target: {
    label: 'Distance from target',
    colorOf: (_, index, { broken }) => rampAt(MISFIT_RAMP, broken.picture.misfits[index] / WORST_MISFIT),
    legend: () => [{ kind: 'ramp', title: 'Size and shape', colors: MISFIT_RAMP, low: 'On target', high: 'Far off' }],
  },
  colliders: {
    label: 'Colliders',
    needsPreset: true,
    colorOf: byIndex,
    helpers: { of: ({ hulls }) => hulls, material: ({ shading }) => (shading === 'line' ? 'crack' : 'faceted') },
    legend({ preset }) {
      const hulls = preset?.fragments.reduce((sum, { colliders }) => sum + colliders.length, 0)
      return [{ kind: 'note', text: hulls === undefined ? 'Fitting colliders…' : `${hulls} convex hulls` }]
    },
  },
  bonds: {
    label: 'Bonds',
    seeThrough: true,
    colorOf: ({ anchored }) => (anchored ? new Color(BRUSH_INFO.anchor.color) : NEUTRAL),
    helpers: { of: ({ broken }) => broken && bondsOf(broken.fracture), material: () => 'bond' },
    legend: ({ broken: { fracture } }) => [
      {
        kind: 'ramp',
        title: counted(fracture.bonds.length, 'bond'),
        colors: BOND_RAMP,
        low: 'Small area',
        high: 'Large',
      },
      fracture.fragments.some(({ anchored }) => anchored) && {
        kind: 'key',
        color: BRUSH_INFO.anchor.color,
        text: 'Anchored',
      },
    ],
  },
  repairs: {
    label: 'Repaired holes',
    isWhole: true,
    colorOf: byIndex,
    helpers: { of: ({ prop }) => prop.repairs, material: ({ shading }) => (shading === 'patch' ? 'patch' : 'ghost') },
    legend: ({ prop }) => [
      prop.repairs.some(({ shading, indices }) => shading === 'patch' && indices.length > 0)
        ? { kind: 'key', color: 'var(--accent)', text: 'Added to close the mesh' }
        : { kind: 'note', text: 'No holes needed closing' },
    ],
  },
  stress: {
    label: 'Stress',
    needsPreset: true,
    colorOf: (_, index, { preset, loads = preset && loadsOfWhole(preset) }) =>
      loads?.[index] ? rampAt(STRESS_RAMP, loads[index]) : NEUTRAL,
    legend: ({ broken: { fracture } }) => [
      fracture.fragments.some(({ anchored, support }) => anchored || support > 0)
        ? { kind: 'ramp', title: 'Under its weight', colors: STRESS_RAMP, low: 'None', high: 'Failing' }
        : { kind: 'note', text: 'Nothing holds this prop up. Anchor it to see how it bears its weight.' },
    ],
  },
  levels: {
    label: 'Levels',
    needsPreset: true,
    colorOf: (_, index, { preset }) => (preset ? colorsByCluster(preset)[index] : NEUTRAL),
    legend({ preset, broken }) {
      const counts: number[] = []
      for (const { level } of preset?.clusters ?? []) counts[level - 1] = (counts[level - 1] ?? 0) + 1
      const text = [
        ...counts.map((count) => counted(count, 'chunk')),
        counted(broken.fracture.fragments.length, 'fragment'),
      ].join(', then ')
      return [preset !== undefined && { kind: 'note', text: counts.length > 0 ? text : 'Raise Levels to form chunks' }]
    },
  },
} satisfies Record<string, ViewMode>

export type ViewName = keyof typeof modes

/** An entry here is in the toolbar, the View menu and the legend, and the first nine have a number key. */
export const VIEW_MODES: Record<ViewName, ViewMode> = modes

export const VIEW_OPTIONS = Object.entries(VIEW_MODES).map(([name, { label }], index) => ({
  value: name as ViewName,
  label,
  shortcut: index < 9 ? String(index + 1) : undefined,
}))
