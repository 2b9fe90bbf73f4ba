import type { Look } from './look.ts'
import { factorOf } from './noise.ts'

export const plain: Look<'wedges' | 'grain'> = {
  label: 'Plain',
  tip: 'Flat cells with straight edges, and the fewest triangles.',
  controls: {
    wedges: { label: 'Wedges', tip: 'How slender radial pieces are.', value: 0.5 },
    grain: { label: 'Grain', tip: 'How far pieces stretch along the prop. 0 leaves it to the policy.', value: 0 },
  },
  shape: ({ wedges, grain }, shape) => ({
    ...shape,
    radial_elongation: Math.max(1, shape.radial_elongation * factorOf(wedges, 2.5)),
    ...(grain > 0 && { grain: 'longest', grain_elongation: 1 + 7 * grain }),
  }),
}
