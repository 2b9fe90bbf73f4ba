import type { Look } from './look.ts'

/** Only its name and controls: its cracks come with the policy that was taught it, from `core/taught`. */
export const taught: Look<'variety' | 'curve' | 'crags'> = {
  label: 'Taught',
  tip: 'Like the picture that the policy was taught from.',
  controls: {
    variety: {
      label: 'Variety',
      tip: 'How far fragments differ in size. The middle is as in the picture.',
      value: 0.5,
    },
    curve: { label: 'Curve', tip: 'How much the cracks bend. The middle is as in the picture.', value: 0.5 },
    crags: { label: 'Crags', tip: 'How jagged they are. The middle is as in the picture.', value: 0.5 },
  },
  waver: 0.3,
}
