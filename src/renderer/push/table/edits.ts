import type { MassClass } from '../../../runtime/formats/masses.ts'
import { notify } from '../../ui/index.ts'
import { colorOf, PLAIN_SHAPE, ruleFor, shareOf } from './classes.ts'
import { massTable } from './document.ts'

/** `undefined` removes the field. */
export function setClassField<Key extends keyof MassClass>(
  label: string,
  index: number,
  key: Key,
  value: MassClass[Key],
): void {
  massTable.edit(label, ({ classes }) => {
    if (value === undefined) delete classes[index][key]
    else classes[index][key] = value
  })
}

export function addClass(): void {
  massTable.edit('Add class', ({ classes }) => {
    let number = classes.length + 1
    while (classes.some(({ name }) => name === `class ${number}`)) number++
    const entry = { name: `class ${number}`, mass: 1, shape: PLAIN_SHAPE }
    classes.push({ ...entry, color: colorOf(entry, classes.length) })
  })
}

export function removeClass(index: number): void {
  massTable.edit('Remove class', (table) => {
    const [{ name }] = table.classes.splice(index, 1)
    if (table.pairs) table.pairs = table.pairs.filter(({ a, b }) => a !== name && b !== name)
  })
}

export function renameClass(index: number, typed: string): void {
  const name = typed.trim()
  if (name === '') return void notify.warn('A class needs a name.')
  if (massTable.get().classes.some((entry, other) => other !== index && entry.name === name)) {
    return void notify.warn(`There is already a class "${name}". Choose another name.`)
  }
  massTable.edit('Rename class', ({ classes, pairs = [] }) => {
    for (const rule of pairs) {
      if (rule.a === classes[index].name) rule.a = name
      if (rule.b === classes[index].name) rule.b = name
    }
    classes[index].name = name
  })
}

/** Overrides one side of a pair. The other side keeps the share that it has now. */
export function setShare(own: MassClass, other: MassClass, share: number): void {
  massTable.edit('Set share', (table) => {
    const rule = ruleFor(table, own.name, other.name)
    const kept = own.name === other.name ? share : Number(shareOf(table, other, own).toPrecision(4))
    if (rule) rule.shares = rule.a === own.name ? [share, kept] : [kept, share]
    else table.pairs = [...(table.pairs ?? []), { a: own.name, b: other.name, shares: [share, kept] }]
  })
}

export function removeRule(own: MassClass, other: MassClass): void {
  massTable.edit('Remove pair rule', (table) => {
    const rule = ruleFor(table, own.name, other.name)
    if (rule) table.pairs!.splice(table.pairs!.indexOf(rule), 1)
  })
}
