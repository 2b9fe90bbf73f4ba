import type { LookName } from './looks/index.ts'

export const PATTERNS = ['uniform', 'radial', 'normal'] as const
export type Pattern = (typeof PATTERNS)[number]

export interface Material {
  /** In kg/m³. */
  density: number
  /** The impulse that a square metre of bond survives, in N·s/m². */
  bondStrength: number
  /** The pattern that suits it. */
  pattern: Pattern
  /** How its cracks run. */
  look: LookName
  /** How a broken face appears; `color` is sRGB. */
  inner: { color: string; roughness: number; metalness: number; opacity: number }
}

const matte = (color: string, roughness = 0.95): Material['inner'] => ({ color, roughness, metalness: 0, opacity: 1 })
const clear = (color: string): Material['inner'] => ({ color, roughness: 0.15, metalness: 0, opacity: 0.8 })

/** Densities are handbook values. Bond strengths are tuned for play, not measured. */
export const MATERIALS = {
  concrete: { density: 2300, bondStrength: 3000, pattern: 'normal', look: 'concrete', inner: matte('#a3a09a') },
  brick: { density: 1900, bondStrength: 2000, pattern: 'uniform', look: 'concrete', inner: matte('#b9694a') },
  stone: { density: 2700, bondStrength: 4000, pattern: 'normal', look: 'stone', inner: matte('#b8b2a6') },
  glass: { density: 2500, bondStrength: 800, pattern: 'radial', look: 'glass', inner: clear('#8fd0c0') },
  ceramic: { density: 2400, bondStrength: 1000, pattern: 'normal', look: 'ceramic', inner: matte('#eadfcb', 0.8) },
  ice: { density: 920, bondStrength: 600, pattern: 'radial', look: 'ceramic', inner: clear('#d5ecf7') },
  wood: { density: 700, bondStrength: 2500, pattern: 'radial', look: 'wood', inner: matte('#d6b27c') },
  steel: {
    density: 7850,
    bondStrength: 30000,
    pattern: 'uniform',
    look: 'plain',
    inner: { color: '#b4b8bd', roughness: 0.45, metalness: 1, opacity: 1 },
  },
} as const satisfies Record<string, Material>

export type MaterialName = keyof typeof MATERIALS
export const MATERIAL_NAMES = Object.keys(MATERIALS) as [MaterialName, ...MaterialName[]]
