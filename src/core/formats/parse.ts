import { z } from 'zod'
import { InputError } from '../errors.ts'

/** Reads a user's JSON file. `name` is what messages call it. */
export function parseJson(name: string, bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch (error) {
    throw new InputError(`${name} is not JSON in UTF-8 (${(error as Error).message}). Correct it, or save it as UTF-8.`)
  }
}

/** Checks a value against a schema and fills in its defaults, or throws with the path and cause of the first fault. */
export function validate<Schema extends z.ZodType>(name: string, schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const { issues } = result.error
  const { format, version } = Object(value) as { format?: unknown; version?: unknown }
  const faultIn = (field: string): boolean => issues.some(({ path }) => path[0] === field)
  if (faultIn('format') && typeof format === 'string') {
    throw new InputError(`${name} is a "${format}" file, which is not the kind needed here.`)
  }
  if (faultIn('version') && typeof version === 'number' && version > 1) {
    throw new InputError(`${name} has format version ${version}, from a newer Shardwright. Update to open it.`)
  }
  const [{ path, message }] = issues
  throw new InputError(`${name}: ${path.length > 0 ? `${z.core.toDotPath(path)}: ` : ''}${message}.`)
}

export function parseFile<Schema extends z.ZodType>(name: string, schema: Schema, bytes: Uint8Array): z.output<Schema> {
  return validate(name, schema, parseJson(name, bytes))
}

/** JSON that diffs well: indented, with each list of numbers on one line. */
export function formatJson(value: unknown): string {
  // A string can't hold a raw line break, so this matches only real lists.
  const numberList = /\[\n[-\d.e+,\s]+\]/g
  return `${JSON.stringify(value, null, 2).replace(numberList, (list) => list.replace(/\s+/g, '').replaceAll(',', ', '))}\n`
}
