import { z } from 'zod'
import { InputError } from '../errors.ts'
import { flawOf, placeFaults, syntaxFaults, type Fault } from './check-text.ts'

/** The text that each value was read from, so that `validate` can name a line. */
const texts = new WeakMap<object, string>()

/** Reads a user's JSON file. `name` is what messages call it. */
export function parseJson(name: string, bytes: Uint8Array): unknown {
  const text = decode(name, bytes)
  try {
    const value: unknown = JSON.parse(text)
    texts.set(Object(value), text)
    return value
  } catch (error) {
    const [fault] = located(() => syntaxFaults(text, 1))
    const cause = fault ? `line ${fault.line}: ${fault.message.toLowerCase()}` : (error as Error).message
    throw new InputError(`${name} is not JSON (${cause}). Correct it.`)
  }
}

/** The search for a line recurses, so it fails on a text that is nested thousands deep. */
function located(search: () => Fault[]): Fault[] {
  try {
    return search()
  } catch {
    return []
  }
}

function decode(name: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    const line = new TextDecoder().decode(bytes).split('\ufffd', 1)[0].split('\n').length
    throw new InputError(`${name} is not JSON in UTF-8 (line ${line}). Save it as UTF-8.`)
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
  const text = texts.get(Object(value))
  const [fault] = text ? located(() => placeFaults(text, [flawOf(issues[0])])) : []
  const line = fault ? ` (line ${fault.line})` : ''
  throw new InputError(`${name}: ${path.length > 0 ? `${z.core.toDotPath(path)}: ` : ''}${message}${line}.`)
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
