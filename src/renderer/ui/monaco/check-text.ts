import { findNodeAtLocation, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser'
import { z } from 'zod'

export interface Fault {
  message: string
  offset: number
  length: number
}

/** The value that `text` stands for or, if the schema doesn't accept it, each fault and its place in the text. */
export function checkText(text: string, schema: z.ZodType): { value?: unknown; faults: Fault[] } {
  const errors: ParseError[] = []
  const root = parseTree(text, errors, { disallowComments: true })
  if (errors.length > 0 || !root) {
    const words = (error: ParseError): string =>
      printParseErrorCode(error.error).replace(/\B[A-Z]/g, (c) => ` ${c.toLowerCase()}`)
    return { faults: errors.map((error) => ({ message: words(error), offset: error.offset, length: error.length })) }
  }
  const result = schema.safeParse(JSON.parse(text))
  if (result.success) return { value: result.data, faults: [] }
  const faults = result.error.issues.map((issue) => {
    const path = issue.path as (string | number)[]
    const node = nearestNode(root, issue.code === 'unrecognized_keys' ? [...path, issue.keys[0]] : path)
    const { offset, length } = issue.code === 'unrecognized_keys' ? (node.parent ?? node) : node
    const message = path.length > 0 ? `${z.core.toDotPath(path)}: ${issue.message}` : issue.message
    return { message, offset, length: node.type === 'object' ? 1 : length }
  })
  return { faults }
}

/** A missing field is reported on the object that lacks it. */
function nearestNode(root: Node, path: (string | number)[]): Node {
  return findNodeAtLocation(root, path) ?? nearestNode(root, path.slice(0, -1))
}
