import { z } from 'zod'
import { positive } from './fields.ts'
import { settingsSchema } from './settings.ts'

/** NAME.shardwright.json, and the editor's document. Its paths are relative to the file, with forward slashes. */
export const projectSchema = z.strictObject({
  format: z.literal('shardwright.project'),
  version: z.literal(1),
  source: z.strictObject({
    file: z.string().min(1).describe('The mesh, relative to the project file.'),
    scale: positive.default(1).describe('Multiplies the size of the mesh.'),
    up: z.enum(['y', 'z']).default('y').describe('The axis that points up in the mesh file.'),
  }),
  exportFolder: z.string().optional().describe('Where Export writes, relative to the project file.'),
  policy: z
    .strictObject({
      bundled: z.string().optional().describe('The name of a policy that ships with Shardwright.'),
      file: z.string().optional().describe('A policy file, relative to the project file.'),
      hash: z.string().optional().describe('Of the policy that was in use when the project was saved.'),
    })
    .default({})
    .describe('With neither a name nor a file, the default policy.'),
  settings: settingsSchema.prefault({}),
  snapshots: z
    .array(z.strictObject({ name: z.string(), settings: settingsSchema }))
    .default([])
    .describe('Breaks worth returning to.'),
})

export type Project = z.output<typeof projectSchema>
