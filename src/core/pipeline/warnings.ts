import { counted } from '../counted.ts'
import type { Settings } from '../formats/settings.ts'
import { areNear, boundsOf, diagonalOf } from '../geometry/mesh.ts'
import { MAX_FRAGMENTS } from '../limits.ts'
import { withinReach } from '../target/target.ts'
import { countWanted } from './allot.ts'
import { paintedBalls } from './painted.ts'
import type { Fragment, Prop } from './types.ts'

export function warningsFor(prop: Prop, settings: Settings, fragments: Fragment[], bonds: number): string[] {
  const count = fragments.filter(({ chip }) => !chip).length
  const { name, partNames } = prop.model
  const warnings = settings.parts
    .filter((part) => !partNames.includes(part.name))
    .map((part) => `${name} has no part named "${part.name}", so the setting for it does nothing.`)
  warnings.push(...prop.warnings)
  if (settings.keepParts && !prop.isJointed) warnings.push(`${name} is all one part, so there are no parts to keep.`)
  if (prop.isJointed && settings.onePerPart) {
    if (prop.bodies.length > MAX_FRAGMENTS) {
      warnings.push(
        `${name} has ${prop.bodies.length} parts. Neighbours were joined, to make ${MAX_FRAGMENTS} fragments.`,
      )
    }
  } else if (count !== countWanted(prop, settings)) {
    const cause =
      count < settings.fragments ? 'no more of it may be split' : 'its materials and drawn cracks make that many'
    warnings.push(`${name} broke into ${counted(count, 'fragment')}, not ${settings.fragments}: ${cause}.`)
  }
  if (fragments.length - count < (settings.chips ?? 0)) {
    warnings.push(`${name} has room for ${counted(fragments.length - count, 'chip')}, not ${settings.chips}.`)
  }
  if (count > 1 && bonds === 0) {
    const remedy = prop.isJointed
      ? 'Move its parts closer together.'
      : 'If its parts stand a joint apart, keep its parts.'
    warnings.push(`No two fragments of ${name} are bonded, so it will fall apart at the first hit. ${remedy}`)
  }
  if (paintedBalls(settings.strokes, 'anchor').length > 0 && !fragments.some(({ anchored }) => anchored)) {
    warnings.push(`The anchor paint touches no fragment of ${name}, so it anchors nothing. Paint it on what breaks.`)
  }
  return [...warnings, ...strayImpacts(prop, settings)]
}

/** Those that miss the prop by more than its own size, which is mostly a slip of units or axes. */
function strayImpacts({ model }: Prop, { impacts }: Settings): string[] {
  const bounds = boundsOf(model.positions)
  const span = [0, 1, 2].map((k) => [bounds.low[k], bounds.high[k]].map((x) => Number(x.toPrecision(3))).join(' to '))
  return impacts
    .filter(({ point, radius = 0 }) => !areNear(bounds, { low: point, high: point }, diagonalOf(bounds) + radius))
    .map(
      ({ point }) =>
        `The impact at ${point.join(',')} is far off ${model.name}, which spans x ${span[0]}, y ${span[1]} and z ${span[2]} m. Move it onto the prop.`,
    )
}

/** Where this break differs from the one that release 1 made of the same settings, and why. */
export function correctionsFor(
  { model, bodies, repairs }: Prop,
  settings: Settings,
  faintlyAnchored: number,
): string[] {
  const earlier = 'than when this project was saved'
  const isDrawnIn =
    settings.method === 'policy' &&
    settings.impacts.some((impact) => bodies.some((body) => withinReach(impact, settings, body) !== impact))
  return [
    ...model.corrections.map((fault) => `${model.name} breaks differently ${earlier}: ${fault}.`),
    isDrawnIn &&
      `${model.name} breaks differently ${earlier}: a radial impact so far off gave too few fragments, or ill-aimed ones.`,
    repairs.some(({ kind }) => kind === 'shared-space' || kind === 'covered-parts') &&
      `${model.name} breaks differently and is lighter ${earlier}: space shared by parts of two materials was counted twice, and now goes to one.`,
    faintlyAnchored > 0 &&
      `${faintlyAnchored} more ${faintlyAnchored > 1 ? 'fragments are' : 'fragment is'} anchored ${earlier}: the soft edge of anchor paint now anchors too.`,
    settings.inner.relief > 0 &&
      `Bonds are a little weaker ${earlier}: a rough face now holds by its area as seen square on.`,
  ].filter((text) => text !== false)
}
