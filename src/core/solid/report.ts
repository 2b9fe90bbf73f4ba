import type { Repair } from './solid.ts'

const some = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`

/** In the order in which the report lists them. */
const MESSAGES = {
  'empty-faces': (n: number) => `Removed ${some(n, 'face')} with no area.`,
  'doubled-faces': (n: number) => `Removed ${some(n, 'face')} lying exactly on another.`,
  'two-sided-faces': (n: number) => `Merged ${some(n, 'pair')} of back-to-back faces.`,
  cracks: (n: number) => `Closed hairline cracks by welding ${some(n, 'vertex', 'vertices')}.`,
  't-junctions': (n: number) => `Stitched ${some(n, 'T-junction')}, where a vertex lay on another face's edge.`,
  'flipped-faces': (n: number) => `Turned ${some(n, 'flipped face')} to match the faces around.`,
  'shared-edges': (n: number) => `Sorted out ${some(n, 'edge')} where more than two faces met.`,
  'inside-out': (n: number) => `Turned ${some(n, 'inside-out part')} the right way out.`,
  holes: (n: number) => `Closed ${some(n, 'hole')}, such as a missing underside or the hidden end of a part.`,
  vessels: (n: number) => `Filled ${some(n, 'part')} with an open top. For a hollow cup or pot, set a thickness.`,
  sheets: (n: number) => `Thickened ${some(n, 'sheet')} with no inside. The thickness setting says by how much.`,
  'inner-walls': (n: number) => `Removed ${some(n, 'wall')} hidden inside the model.`,
  cavities: (n: number) => `Kept ${some(n, 'cavity', 'cavities')} hollow.`,
  overlaps: (n: number) => `United ${some(n, 'part')} that touched or overlapped.`,
  'shared-space': (n: number) => `Trimmed ${some(n, 'part')} where another takes up the same space.`,
  'covered-parts': (n: number) => `Left out ${some(n, 'part')} whose whole space others take up.`,
  mortar: (n: number) => `Shared out the mortar among ${some(n, 'part')} set in it.`,
  'self-intersections': (n: number) => `Trimmed ${some(n, 'part')} whose surface passed through itself.`,
  'buried-parts': (n: number) => `Absorbed ${some(n, 'part')} buried inside another.`,
  pockets: (n: number) => `Filled ${some(n, 'sealed pocket')} between parts.`,
  folds: (n: number) => `Gave some thickness to ${some(n, 'face')} folded flat on another.`,
  core: () => 'Filled the space behind loose panels that surround it without sealing it.',
  rebuilt: () => 'The faces were too tangled to mend, so the shape was rebuilt on a grid. Fine detail is lost.',
}

export type RepairKind = keyof typeof MESSAGES

/** Counts what the repair does, for the import report. */
export class Report {
  private readonly counts = new Map<string, number>()

  add(kind: RepairKind, count = 1): void {
    if (count > 0) this.counts.set(kind, (this.counts.get(kind) ?? 0) + count)
  }

  /** For a repair that makes the earlier ones void. */
  replaceWith(kind: RepairKind): void {
    this.counts.clear()
    this.add(kind)
  }

  list(): Repair[] {
    return Object.entries(MESSAGES).flatMap(([kind, describe]) => {
      const count = this.counts.get(kind)
      return count ? [{ kind, count, message: describe(count) }] : []
    })
  }
}
