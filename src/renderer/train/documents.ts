// The workspace's two documents. Being documents gives them Save, recovery after a crash and the question on closing.
import type { z } from 'zod'
import { policySchema } from '../../core/formats/policy.ts'
import { recipeSchema } from '../../core/formats/recipe.ts'
import { createDocument, createDocumentFile } from '../document/index.ts'

export const DEFAULT_RECIPE = recipeSchema.parse({ name: 'default' })

/** What the next run is to train for. */
export const recipe = createDocument(DEFAULT_RECIPE)

export const recipeFile = createDocumentFile({
  document: recipe,
  schema: recipeSchema,
  format: 'shardwright.recipe',
  noun: 'recipe',
  suffix: '.recipe.json',
  untitled: DEFAULT_RECIPE.name,
})

/** A recipe file has no `format`, so it is known by its sections. */
export function isRecipe(json: object): boolean {
  return !('format' in json) && Object.keys(json).some((key) => key !== 'name' && key in recipeSchema.shape)
}

export type StoredPolicy = z.output<typeof policySchema>

/** The best checkpoint of the latest run, or a policy that was opened. */
export const policyFile = createDocumentFile<StoredPolicy | null>({
  document: createDocument<StoredPolicy | null>(null),
  schema: policySchema.nullable(),
  format: 'shardwright.policy',
  noun: 'policy',
  suffix: '.policy.json',
  untitled: 'trained',
})
