import type { Look } from './look.ts'

export const concrete: Look = {
  label: 'Concrete',
  tip: 'Craggy chunks.',
  controls: {
    crags: { label: 'Crags', tip: 'How jagged the cracks are.', value: 0.5 },
    run: { label: 'Long cracks', tip: 'How far cracks run on before they fork.', value: 0.5 },
    detail: { label: 'Detail', tip: 'Finer crags, for more triangles.', value: 0.5 },
  },
}

export const stone: Look = {
  label: 'Stone',
  tip: 'Angular blocks with stepped faces.',
  controls: {
    crags: { label: 'Crags', tip: 'How jagged the cracks are.', value: 0.5 },
    run: { label: 'Long cracks', tip: 'How far cracks run on before they fork.', value: 0.5 },
    detail: { label: 'Detail', tip: 'Finer crags, for more triangles.', value: 0.5 },
  },
}
