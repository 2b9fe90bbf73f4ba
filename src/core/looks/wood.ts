import type { Look } from './look.ts'

export const wood: Look = {
  label: 'Wood',
  tip: 'Splinters along the grain, with torn ends.',
  controls: {
    length: { label: 'Length', tip: 'How long the splinters are.', value: 0.5 },
    tear: { label: 'Tear', tip: 'How deeply their ends are torn.', value: 0.5 },
    detail: { label: 'Detail', tip: 'Finer teeth, for more triangles.', value: 0.5 },
  },
}
