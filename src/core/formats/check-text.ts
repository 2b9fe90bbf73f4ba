import { findNodeAtLocation, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser'
import { z } from 'zod'

/** Something wrong with a field of a value. */
export interface Flaw {
  path: (string | number)[]
  message: string
  /** The field should not be there at all. */
  isStray?: boolean
}

/** Something wrong at a place in a text. */
export interface Fault {
  message: string
  offset: number
  length: number
  line: number
}

/** The value that `text` stands for or, if the schema doesn't accept it, each fault and its place in the text. */
export function checkText<Value>(text: string, schema: z.ZodType<Value>): { value: Value } | { faults: Fault[] } {
  const faults = syntaxFaults(text)
  if (faults.length > 0) return { faults }
  const result = schema.safeParse(JSON.parse(text))
  return result.success ? { value: result.data } : { faults: placeFaults(text, result.error.issues.map(flawOf)) }
}

/** Where a text is not JSON, up to `most` places. `JSON.parse` does not say. */
export function syntaxFaults(text: string, most = 100): Fault[] {
  const errors: ParseError[] = []
  parseTree(text, errors, { disallowComments: true })
  const words = ({ error }: ParseError): string =>
    printParseErrorCode(error).replace(/\B[A-Z]/g, (c) => ` ${c.toLowerCase()}`)
  return errors.slice(0, most).map((error) => faultAt(text, words(error), error.offset, error.length))
}

export function flawOf(issue: z.core.$ZodIssue): Flaw {
  const stray = issue.code === 'unrecognized_keys' ? [issue.keys[0]] : []
  return { path: [...(issue.path as Flaw['path']), ...stray], message: issue.message, isStray: stray.length > 0 }
}

export function placeFaults(text: string, flaws: Flaw[]): Fault[] {
  const root = parseTree(text)!
  return flaws.map(({ path, message, isStray }) => {
    const node = nearestNode(root, path)
    const { offset, length } = isStray ? (node.parent ?? node) : node
    const owner = isStray ? path.slice(0, -1) : path
    const words = owner.length > 0 ? `${z.core.toDotPath(owner)}: ${message}` : message
    return faultAt(text, words, offset, node.type === 'object' ? 1 : length)
  })
}

function faultAt(text: string, message: string, offset: number, length: number): Fault {
  return { message: message.replace(/\.$/, ''), offset, length, line: text.slice(0, offset).split('\n').length }
}

/** A missing field is reported on the object that lacks it. */
function nearestNode(root: Node, path: Flaw['path']): Node {
  return findNodeAtLocation(root, path) ?? nearestNode(root, path.slice(0, -1))
}
