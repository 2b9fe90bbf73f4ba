// Godot's editor makes a wheel or a vehicle of a node, or drops it, by a word at the end of its name or after a $.
// It first turns . : @ / " and % into _, and looks past the digits, spaces and underscores at the end.
const AT_END = /[-_.:@/"%](?:wheel|vehicle|noimp)[\d\s_.:@/"%]*$/i
const DOLLAR = /\$(?=wheel|vehicle|noimp|col|convcol|rigid|occ|navmesh)/gi

/** The name of the node of a part that does not break, among the names of all the prop's parts. */
export function partNode(part: string, parts: readonly string[]): string {
  const plain = `static_${part}`
  let name = plain.replace(DOLLAR, '_')
  while (AT_END.test(name) || (name !== plain && parts.some((other) => name === `static_${other}`))) name += '_part'
  return name
}
