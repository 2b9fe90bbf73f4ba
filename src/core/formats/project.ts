import { z } from 'zod'
import { exportOptionsSchema } from './export-options.ts'
import { positive } from './fields.ts'
import { inPlainLook, settingsSchema } from './settings.ts'

const policyLinkSchema = z.strictObject({
  bundled: z.string().optional().describe('The name of a policy that ships with Shardwright.'),
  file: z.string().optional().describe('A policy file, relative to the project file.'),
  hash: z.string().optional().describe('Of the policy that was in use when this was saved.'),
})

const snapshotSchema = z.strictObject({
  name: z.string(),
  settings: settingsSchema,
  policy: policyLinkSchema.optional().describe("Default: the project's."),
})

const storedSchema = z.strictObject({
  format: z.literal('shardwright.project'),
  version: z.literal([1, 2]),
  source: z.strictObject({
    file: z.string().min(1).describe('The mesh, relative to the project file.'),
    scale: positive.default(1).describe('Multiplies the size of the mesh.'),
    up: z.enum(['y', 'z']).default('y').describe('The axis that points up in the mesh file.'),
    vertexColors: z.boolean().optional().describe('False leaves them out, as when they are masks. Default: true.'),
  }),
  exportFolder: z.string().optional().describe('Where Export writes, relative to the project file.'),
  exportOptions: exportOptionsSchema.optional().describe('Which files Export writes.'),
  policy: policyLinkSchema.default({}).describe('With neither a name nor a file, the default policy.'),
  settings: settingsSchema.prefault({}),
  snapshots: z.array(snapshotSchema).default([]).describe('Breaks worth returning to.'),
})

export type Project = z.output<typeof storedSchema>

/** NAME.shardwright.json, and the editor's document. Its paths are relative to the file, with forward slashes. */
export const projectSchema = storedSchema.overwrite(upgraded)

function upgraded(project: Project): Project {
  if (project.version === 2) return project
  return {
    ...project,
    version: 2,
    settings: inPlainLook(project.settings),
    snapshots: project.snapshots.map((snapshot) => ({ ...snapshot, settings: inPlainLook(snapshot.settings) })),
  }
}
