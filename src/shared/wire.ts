// Values cross HTTP as form data: JSON in one part, and each byte array in a part of its own.

export function toForm(value: unknown): FormData {
  const form = new FormData()
  let parts = 0
  // Looks the field up itself, because a Buffer has become an array by the time a replacer is given it.
  function replaceBytes(this: Record<string, unknown>, key: string, field: unknown): unknown {
    const original = this[key]
    if (!(original instanceof Uint8Array)) return field
    const part = `bytes${parts++}`
    form.set(part, new Blob([original as Uint8Array<ArrayBuffer>]))
    return { $bytes: part }
  }
  form.set('json', JSON.stringify(value, replaceBytes))
  return form
}

export async function fromForm(form: FormData): Promise<unknown> {
  const parts = new Map<string, Uint8Array>()
  for (const [name, part] of form) {
    if (typeof part !== 'string') parts.set(name, new Uint8Array(await part.arrayBuffer()))
  }
  return JSON.parse(String(form.get('json')), (_, field) => parts.get(field?.$bytes) ?? field)
}
