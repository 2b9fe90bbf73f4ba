import { child, textOf, type FbxRecord, type Value } from './records.ts'

/** A model, geometry, material, texture or anything else in the file's graph of objects. */
export interface FbxObject {
  kind: string
  name: string
  record: FbxRecord
  properties: Properties
  /** What is connected to it, in order, each with the property it drives, if any. */
  inputs: { object: FbxObject; property?: string }[]
  /** For a model, the model it hangs from. */
  parent?: FbxObject
}

export class Properties {
  private readonly values = new Map<string, Value[]>()
  private readonly defaults?: Properties

  constructor(record: FbxRecord | undefined, defaults?: Properties) {
    this.defaults = defaults
    // The values follow the name, type and flags, and since version 7 a label too.
    for (const { values } of child(record, 'Properties60')?.children ?? [])
      this.values.set(String(values[0]), values.slice(3))
    for (const { values } of child(record, 'Properties70')?.children ?? [])
      this.values.set(String(values[0]), values.slice(4))
  }

  numbers(name: string): number[] | undefined {
    return this.values.get(name)?.map(Number) ?? this.defaults?.numbers(name)
  }

  number(name: string): number | undefined {
    return this.numbers(name)?.[0]
  }

  text(name: string): string {
    return String(this.values.get(name)?.[0] ?? '')
  }
}

export function inputsOf(object: FbxObject, kind: string): FbxObject[] {
  return object.inputs.map((input) => input.object).filter((input) => input.kind === kind)
}

/** The file's objects, connected. Version 7 identifies them by number, and version 6 by name. */
export function objectsOf(root: FbxRecord): FbxObject[] {
  const templates = new Map<string, Properties>()
  for (const type of child(root, 'Definitions')?.children ?? []) {
    templates.set(String(type.values[0]), new Properties(child(type, 'PropertyTemplate')))
  }
  const objects = new Map<string, FbxObject>()
  for (const record of child(root, 'Objects')?.children ?? []) {
    const fullName = String(record.values[record.values.length > 2 ? 1 : 0] ?? textOf(record, 'Name'))
    const properties = new Properties(record, templates.get(record.name))
    objects.set(String(record.values[0]), {
      kind: record.name,
      name: fullName.replace(/^\w*::/, ''),
      record,
      properties,
      inputs: [],
    })
  }
  for (const { values } of child(root, 'Connections')?.children ?? []) {
    const [type, from, to, property] = values.map(String)
    const [object, target] = [objects.get(from), objects.get(to)]
    if (!object || !target) continue
    target.inputs.push({ object, property })
    if (type === 'OO' && object.kind === 'Model' && target.kind === 'Model') object.parent = target
  }
  return [...objects.values()]
}
