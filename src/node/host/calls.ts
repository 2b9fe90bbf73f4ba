import { z } from 'zod'
import { InputError } from '../../core/errors.ts'
import type { FileService, Reply } from '../../shared/host.ts'
import { isAbsolute, normalize } from '../../shared/paths.ts'

/** For each method of a service, the schemas of its arguments. */
export type Signatures<Service> = {
  [Name in keyof Service]: Service[Name] extends (...args: infer Args) => unknown ? z.ZodType<Args> : never
}

const path = z.string().refine(isAbsolute, 'needs an absolute path').transform(normalize)
const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array)
const relativePath = z
  .string()
  .transform(normalize)
  .refine((name) => !isAbsolute(name) && !/^\.\.?(\/|$)/.test(name))
const fileName = z.string().regex(/^[^/\\]+$/)

const exportSet = z
  .object({
    folder: path,
    name: fileName,
    source: path,
    inputs: z.array(path),
    files: z.array(z.object({ name: fileName, bytes })),
  })
  .refine(({ name, files }) => files.some((file) => file.name === `${name}.intact.glb`), 'needs NAME.intact.glb')

export const draftSchema = z.object({
  id: z.uuid(),
  format: z.string(),
  name: z.string(),
  path: z.string().optional(),
  folder: z.string(),
  text: z.string(),
  stamp: z.string().optional(),
  typed: z.string().optional(),
  time: z.number(),
})

export const FILE_SIGNATURES: Signatures<FileService> = {
  session: z.tuple([]),
  read: z.tuple([path]),
  findSide: z.tuple([path, z.string()]),
  stamp: z.tuple([path]),
  list: z.tuple([path]),
  write: z.tuple([z.array(z.object({ path, bytes }))]),
  writeExport: z.tuple([exportSet, z.boolean()]),
  keepCopies: z.tuple([z.array(z.object({ path: relativePath, bytes }))]),
  recentFiles: z.tuple([]),
  addRecentFile: z.tuple([path]),
  drafts: z.tuple([]),
  keepDraft: z.tuple([draftSchema]),
  dropDraft: z.tuple([z.uuid()]),
}

/** Makes a call that came from the page, whose method and arguments could be anything. Never throws. */
export async function answer<Service extends object>(
  service: Service,
  signatures: Signatures<Service>,
  method: unknown,
  args: unknown,
): Promise<Reply> {
  try {
    if (typeof method !== 'string' || !Object.hasOwn(signatures, method))
      throw new Error('The host has no such method.')
    const name = method as keyof Service
    const checked = signatures[name].safeParse(args)
    if (!checked.success) throw new Error(`Wrong arguments for ${method}: ${z.prettifyError(checked.error)}`)
    return { value: await (service[name] as (...args: unknown[]) => unknown)(...(checked.data as unknown[])) }
  } catch (error) {
    return { error: (error as Error).message, isInputError: error instanceof InputError }
  }
}
