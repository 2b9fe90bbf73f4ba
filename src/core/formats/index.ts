import { z } from 'zod'
import { massTableSchema } from './masses.ts'
import { policySchema } from './policy.ts'
import { presetSchema } from './preset.ts'
import { projectSchema } from './project.ts'
import { recipeSchema } from './recipe.ts'
import { scenarioSchema } from './scenario.ts'

/** Every stored format, by the name of its JSON Schema in resources/schemas. */
export const FORMATS = {
  project: projectSchema,
  fracture: presetSchema,
  policy: policySchema,
  recipe: recipeSchema,
  masses: massTableSchema,
  scenario: scenarioSchema,
}

export type FormatName = keyof typeof FORMATS

/** Describes a file as a person may write it (`input`), or as it is once the defaults are filled in (`output`). */
export function jsonSchemaOf(name: FormatName, io: 'input' | 'output' = 'input'): object {
  return z.toJSONSchema(FORMATS[name], { target: 'draft-7', io })
}
