// Objects of a file that are no part of the prop, and would otherwise be united with it.
import type { Section, Source } from './source.ts'

/** By the engines' naming conventions: collision shapes, and the coarser levels of detail. */
const STAND_IN = /^(UCX|UBX|UCP|USP)_|-(conv)?colonly$|_LOD[1-9]$/

/** Leaves out what stands in for the prop in a game, and what is hidden, unless nothing else would be left. */
export function propSections({ name, partNames, warn, correct }: Source, all: Section[]): Section[] {
  const nameOf = ({ triangleParts }: Section): string => partNames[triangleParts[0]] ?? ''
  const hasFinest = partNames.some((part) => part.endsWith('_LOD0'))
  const isStandIn = (section: Section): boolean =>
    STAND_IN.test(nameOf(section)) &&
    (hasFinest || !/_LOD\d$/.test(nameOf(section))) &&
    section.triangleParts.every((part, _, parts) => part === parts[0])

  let sections = all
  function leaveOut(isOut: (section: Section) => boolean, kind: string, remedy: string): boolean {
    const out = sections.filter(isOut)
    if (out.length === 0 || out.length === sections.length) return false
    const names = new Map(out.map((section) => [section.triangleParts[0], nameOf(section)]))
    warn(`${kind} are left out: ${[...names.values()].join(', ')}. ${remedy}`)
    sections = sections.filter((section) => !isOut(section))
    return true
  }

  leaveOut(isStandIn, 'Collision shapes and coarser levels of detail', 'Rename one to keep it.')
  const unseen = [
    leaveOut(({ unseen }) => unseen === 'coarser', 'The coarser levels of a LOD group', 'The finest is kept.'),
    leaveOut(({ unseen }) => unseen === 'hidden', 'Hidden objects', 'Show one before exporting to keep it.'),
  ]
  if (sections.every((section) => section.unseen === 'hidden'))
    warn(`Every object of ${name} is hidden, so all are used.`)
  if (unseen.includes(true)) correct('its hidden objects and coarser levels of detail were merged into it')
  return sections
}
