import type { Settings } from '../formats/settings.ts'
import { MAX_FRAGMENTS } from '../limits.ts'
import { countWanted } from './allot.ts'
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
      warnings.push(`${name} has ${prop.bodies.length} parts. Neighbours were joined, to make ${MAX_FRAGMENTS} pieces.`)
    }
  } else if (count !== countWanted(prop, settings)) {
    const cause =
      count < settings.fragments ? 'no more of it may be split' : 'its materials and drawn cracks make that many'
    warnings.push(`${name} broke into ${count} piece${count > 1 ? 's' : ''}, not ${settings.fragments}: ${cause}.`)
  }
  if (fragments.length - count < (settings.chips ?? 0)) {
    warnings.push(`${name} has room for ${fragments.length - count} chips, not ${settings.chips}.`)
  }
  if (count > 1 && bonds === 0) {
    const remedy = prop.isJointed
      ? 'Move its parts closer together.'
      : 'If its parts stand a joint apart, keep its parts.'
    warnings.push(`No two pieces of ${name} are bonded, so it will fall apart at the first hit. ${remedy}`)
  }
  return warnings
}

/** Where this break differs from the one that release 1 made of the same settings, and why. */
export function correctionsFor({ model, repairs }: Prop, { inner }: Settings, faintlyAnchored: number): string[] {
  const earlier = 'than when this project was saved'
  return [
    repairs.some(({ kind }) => kind === 'shared-space' || kind === 'covered-parts') &&
      `${model.name} breaks differently and is lighter ${earlier}: space shared by parts of two materials was counted twice, and now goes to one.`,
    faintlyAnchored > 0 &&
      `${faintlyAnchored} more ${faintlyAnchored > 1 ? 'pieces are' : 'piece is'} anchored ${earlier}: the soft edge of anchor paint now anchors too.`,
    inner.relief > 0 && `Bonds are a little weaker ${earlier}: a rough face now holds by its area as seen square on.`,
  ].filter((text) => text !== false)
}
