import type { Look } from './look.ts'

export const glass: Look = {
  label: 'Glass',
  tip: 'Spokes, daggers and a crushed centre.',
  controls: {
    daggers: { label: 'Daggers', tip: 'How long and slender the shards are.', value: 0.5 },
    forks: { label: 'Forks', tip: 'How often a spoke branches off another.', value: 0.5 },
    crush: { label: 'Crush', tip: 'How finely the centre is crushed.', value: 0.5 },
  },
}
