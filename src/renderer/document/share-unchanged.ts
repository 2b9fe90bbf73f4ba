/** `next`, made of `previous`'s own objects wherever they are equal, so that nothing computed from them is redone. */
export function shareUnchanged<Value>(previous: unknown, next: Value): Value {
  if (previous === next || !isContainer(previous) || !isContainer(next)) return next
  if (Array.isArray(previous) !== Array.isArray(next)) return next
  const entries = fieldsOf(next).map(([key, field]) => [key, shareUnchanged(previous[key], field)] as const)
  const same = entries.length === fieldsOf(previous).length && entries.every(([key, field]) => field === previous[key])
  if (same) return previous as Value
  if (entries.every(([key, field]) => field === next[key])) return next
  return (Array.isArray(next) ? entries.map(([, field]) => field) : Object.fromEntries(entries)) as Value
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}

/** As in JSON, an undefined field is no field. */
function fieldsOf(container: object): [string, unknown][] {
  return Object.entries(container).filter(([, field]) => field !== undefined)
}

/** Whether two values would be the same as JSON, whatever the order of their fields. */
export function isEqual(one: unknown, other: unknown): boolean {
  return shareUnchanged(one, other) === one
}
