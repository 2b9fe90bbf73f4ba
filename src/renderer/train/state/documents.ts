import { computed } from '@preact/signals-core'
import type { z } from 'zod'
import { policySchema } from '../../../core/formats/policy.ts'
import { recipeSchema, type Recipe } from '../../../core/formats/recipe.ts'
import { isOnnx, policyOfFile, readPolicy, writePolicy } from '../../../core/policy/policy-file.ts'
import { policyHash, type Policy } from '../../../core/policy/policy.ts'
import { readRecipe } from '../../../core/training/read-recipe.ts'
import { basename } from '../../../shared/paths.ts'
import type { Flaw } from '../../../core/formats/check-text.ts'
import { Document, type Admitted, type Place } from '../../document/document.ts'
import { messageOf } from '../../shell/notices.ts'
import type { Shell } from '../../shell/shell.ts'

export const DEFAULT_RECIPE = recipeSchema.parse({ name: 'default' })

/** A recipe file has no `format`, so it is known by its sections. */
export function isRecipe(json: object): boolean {
  return !('format' in json) && Object.keys(json).some((key) => key !== 'name' && key in recipeSchema.shape)
}

/** What the next run is to train for. */
export class RecipeDocument extends Document<Recipe> {
  constructor(shell: Shell) {
    super(shell, {
      format: 'shardwright.recipe',
      noun: 'recipe',
      suffix: '.recipe.json',
      untitled: DEFAULT_RECIPE.name,
      initial: DEFAULT_RECIPE,
      schema: recipeSchema,
    })
  }

  protected override async read(path: string): Promise<{ stored: Recipe; isOwn: boolean }> {
    const file = basename(path)
    const { recipe, ignored } = readRecipe(file, await this.shell.host.read(path))
    if (ignored.length > 0) this.shell.notices.warn(`${file}: these settings do not apply here: ${ignored.join(', ')}.`)
    // Save writes JSON, so it must not go back into YAML or an ML-Agents file.
    return { stored: recipe, isOwn: /\.json$/i.test(file) && ignored.length === 0 }
  }
}

export type StoredPolicy = z.output<typeof policySchema> | null

export function storedForm(policy: Policy): StoredPolicy {
  return JSON.parse(new TextDecoder().decode(writePolicy('.json', policy)))
}

/** The best checkpoint of the latest run, or a policy that was opened. Its file is JSON or ONNX. */
export class PolicyDocument extends Document<StoredPolicy> {
  readonly policy = computed(() => (this.value ? policyOfFile(this.kind.noun, this.value) : undefined))
  readonly hash = computed(() => this.policy.value && policyHash(this.policy.value))

  constructor(shell: Shell) {
    super(shell, {
      format: 'shardwright.policy',
      noun: 'policy',
      suffix: '.policy.json',
      untitled: 'trained',
      initial: null,
      schema: policySchema,
    })
  }

  override get exists(): boolean {
    return this.value !== null
  }

  protected override async read(path: string): Promise<{ stored: StoredPolicy; isOwn: boolean }> {
    return { stored: storedForm(readPolicy(basename(path), await this.shell.host.read(path))), isOwn: true }
  }

  protected override async admit(value: StoredPolicy, { name }: Place): Promise<Admitted<StoredPolicy>> {
    policyOfFile(name, value!)
    return { value }
  }

  protected override async flawsOf(value: StoredPolicy): Promise<Flaw[]> {
    try {
      policyOfFile('This', value!)
      return []
    } catch (error) {
      return [{ path: [], message: messageOf(error) }]
    }
  }

  protected override encode(name: string, value: StoredPolicy): Uint8Array {
    return isOnnx(name) ? writePolicy(name, policyOfFile(name, value!)) : super.encode(name, value)
  }
}
