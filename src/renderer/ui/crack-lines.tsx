import type { ReactNode } from 'react'

interface CrackLinesProps {
  /** Flat x, y lists. */
  cracks: { points: number[] }[]
}

/** For use inside an `svg`. The lines have the text's colour, and one width at any zoom. */
export function CrackLines({ cracks }: CrackLinesProps): ReactNode {
  const path = cracks.map(({ points }) => `M${points.join(' ')}`).join('')
  return <path d={path} fill="none" stroke="currentColor" strokeLinejoin="round" vectorEffect="non-scaling-stroke" />
}
