import type { MassTable } from '../../runtime/formats/masses.ts'

/** What a new mass table starts with. */
export const DEFAULT_TABLE: MassTable = {
  format: 'shardwright.masses',
  version: 1,
  lockVertical: true,
  rate: 12,
  classes: [
    { name: 'player', mass: 2, shape: { type: 'capsule', radius: 0.4, height: 1.8 }, color: '#5aa9f0' },
    {
      name: 'small enemy',
      mass: 1,
      shape: { type: 'capsule', radius: 0.35, height: 1.2 },
      color: '#b9624f',
      chargingMass: 50,
      sidewaysThrow: 1.5,
    },
    { name: 'boss', mass: 1000, shape: { type: 'capsule', radius: 1.1, height: 3.2 }, color: '#9a7bd1' },
    { name: 'crate', mass: 10, shape: { type: 'box', halfExtents: [0.5, 0.5, 0.5] }, color: '#c2a062' },
    { name: 'wall', mass: 1, immovable: true, shape: { type: 'box', halfExtents: [1.5, 1, 0.15] }, color: '#6b7380' },
  ],
  pairs: [
    { a: 'player', b: 'boss', shares: [1, 0] },
    { a: 'player', b: 'crate', shares: [1, 0.2] },
  ],
}
