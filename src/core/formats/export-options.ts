import { z } from 'zod'
import { MAX_SEEDS } from '../limits.ts'

/** Which files an export writes. None of it changes a break. */
export const exportOptionsSchema = z.strictObject({
  perImpact: z.boolean().optional().describe('One variant for each impact, struck alone.'),
  seeds: z.int().min(1).max(MAX_SEEDS).optional().describe('This many variants, with consecutive seeds.'),
  unreal: z.boolean().optional().describe('Also writes NAME.unreal.glb, with UCX_ colliders, and NAME.unreal.csv.'),
  shareTextures: z
    .boolean()
    .optional()
    .describe('Writes the maps of broken faces as files that all props in the folder share.'),
})

export type ExportOptions = z.output<typeof exportOptionsSchema>
