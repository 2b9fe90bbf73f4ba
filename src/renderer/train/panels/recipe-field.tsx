import type { ReactNode } from 'react'
import { jsonSchemaOf } from '../../../core/formats/index.ts'
import type { Recipe } from '../../../core/formats/recipe.ts'
import { NumberField, Select, Slider, Toggle, useValue } from '../../ui/index.ts'
import { useTraining } from './use-training.ts'

/** The recipe's groups of settings by name, wherever they lie in it. */
type Groups = Omit<Recipe, 'name' | 'look' | 'max_steps' | 'reward_signals'> & Recipe['reward_signals']
type Group = keyof Groups
const groupsOf = (whole: Recipe): Groups => ({ ...whole, ...whole.reward_signals })

interface FieldSchema {
  type: string
  description: string
  minimum?: number
  maximum: number
  enum?: string[]
  properties: Record<string, FieldSchema>
}

const { properties } = jsonSchemaOf('recipe') as FieldSchema
const GROUP_SCHEMAS = { ...properties, ...properties.reward_signals.properties }

export interface FieldLook {
  label: string
  unit?: string
  step?: number
  /** Gives it a slider, whose track ends here. */
  track?: number
  logarithmic?: boolean
}

/** The control for one setting of the recipe. Its kind, limits and tooltip come from the recipe's schema. */
function RecipeField({ group, name, track, ...look }: FieldLook & { group: Group; name: string }): ReactNode {
  const schema = GROUP_SCHEMAS[group].properties[name]
  const { recipe } = useTraining()
  const value = useValue(() => Reflect.get(groupsOf(recipe.value)[group], name))
  const onChange = (next: unknown): void =>
    recipe.edit(`Change ${look.label.toLowerCase()}`, (draft) => Reflect.set(groupsOf(draft)[group], name, next))
  const field = { ...look, tip: schema.description, value, onChange }
  if (schema.enum) return <Select {...field} options={schema.enum} />
  if (schema.type === 'boolean') return <Toggle {...field} />
  const limits = { min: schema.minimum ?? 1e-6, max: schema.maximum, integer: schema.type === 'integer' }
  return track ? <Slider {...field} {...limits} softMax={track} /> : <NumberField {...field} {...limits} />
}

/** `looks` gives the fields to show, in order. */
export function RecipeFields<Name extends Group>(props: {
  group: Name
  looks: Partial<Record<keyof Groups[Name], FieldLook>>
}): ReactNode {
  return Object.entries(props.looks as Record<string, FieldLook>).map(([name, look]) => (
    <RecipeField key={name} group={props.group} name={name} {...look} />
  ))
}
