import type { MassClass } from '../../../runtime/formats/masses.ts'
import { withClasses } from '../arena/cast.ts'
import { colorOf, PLAIN_SHAPE, ruleFor, shareOf } from '../arena/classes.ts'
import type { Arena } from './arena.ts'

const REMOVE_BODIES = 'Remove the bodies too'

/** `undefined` removes the field. */
export function setClassField<Key extends keyof MassClass>(
  arena: Arena,
  label: string,
  index: number,
  key: Key,
  value: MassClass[Key],
): void {
  arena.table.edit(label, ({ classes }) => {
    if (value === undefined) delete classes[index][key]
    else classes[index][key] = value
  })
}

export function addClass(arena: Arena): void {
  arena.table.edit('Add class', ({ classes }) => {
    let number = classes.length + 1
    while (classes.some(({ name }) => name === `class ${number}`)) number++
    const entry = { name: `class ${number}`, mass: 1, shape: PLAIN_SHAPE }
    classes.push({ ...entry, color: colorOf(entry, classes.length) })
  })
}

/** Asks what becomes of its bodies, if the scene has any. */
export async function removeClass(arena: Arena, index: number): Promise<void> {
  const { editor, table, scenario } = arena
  const { name, immovable = false } = table.value.classes[index]
  const classes = table.value.classes.toSpliced(index, 1)
  const heir = classes.find((entry) => (entry.immovable ?? false) === immovable) ?? classes[0]
  const count = scenario.value.bodies.filter((body) => body.class === name).length
  const choice =
    count > 0 &&
    (await editor.dialogs.ask({
      title: `Remove the class "${name}"?`,
      message: `${count === 1 ? 'One body in the scene is' : `${count} bodies in the scene are`} of this class.`,
      choices: [REMOVE_BODIES, `Change to "${heir.name}"`],
    }))
  if (choice === undefined) return
  editor.gestures.asOne(() => {
    if (choice === REMOVE_BODIES) arena.editBodies('Remove class', (all) => all.filter((body) => body.class !== name))
    else scenario.replace('Remove class', withClasses(scenario.value, new Map([[name, heir.name]])))
    table.edit('Remove class', (draft) => {
      draft.classes.splice(index, 1)
      if (draft.pairs) draft.pairs = draft.pairs.filter(({ a, b }) => a !== name && b !== name)
    })
  })
}

export function renameClass(arena: Arena, index: number, typed: string): void {
  const name = typed.trim()
  if (name === '') return void arena.editor.notices.warn('A class needs a name.')
  if (arena.table.value.classes.some((entry, other) => other !== index && entry.name === name)) {
    return void arena.editor.notices.warn(`There is already a class "${name}". Choose another name.`)
  }
  arena.table.edit('Rename class', ({ classes, pairs = [] }) => {
    for (const rule of pairs) {
      if (rule.a === classes[index].name) rule.a = name
      if (rule.b === classes[index].name) rule.b = name
    }
    classes[index].name = name
  })
}

/** Overrides one side of a pair. The other side keeps the share that it has now. */
export function setShare(arena: Arena, own: MassClass, other: MassClass, share: number): void {
  arena.table.edit('Set share', (table) => {
    const rule = ruleFor(table, own.name, other.name)
    const kept = own.name === other.name ? share : Number(shareOf(table, other, own).toPrecision(4))
    if (rule) rule.shares = rule.a === own.name ? [share, kept] : [kept, share]
    else table.pairs = [...(table.pairs ?? []), { a: own.name, b: other.name, shares: [share, kept] }]
  })
}

export function removeRule(arena: Arena, own: MassClass, other: MassClass): void {
  arena.table.edit('Remove pair rule', (table) => {
    const rule = ruleFor(table, own.name, other.name)
    if (rule) table.pairs!.splice(table.pairs!.indexOf(rule), 1)
  })
}
