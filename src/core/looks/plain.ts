import type { Look } from './look.ts'

export const plain: Look = {
  label: 'Plain',
  tip: 'Flat cells with straight edges, and the fewest triangles.',
  controls: {
    wedges: { label: 'Wedges', tip: 'How slender radial pieces are.', value: 0.5 },
    grain: { label: 'Grain', tip: 'How far pieces stretch along the prop.', value: 0 },
  },
}
