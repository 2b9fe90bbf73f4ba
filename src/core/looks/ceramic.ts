import type { Look } from './look.ts'

export const ceramic: Look = {
  label: 'Ceramic',
  tip: 'Long, curved cracks that end on each other.',
  controls: {
    curve: { label: 'Curve', tip: 'How much the cracks bend.', value: 0.5 },
    variety: { label: 'Variety', tip: 'How far the shards differ in size.', value: 0.5 },
  },
}
