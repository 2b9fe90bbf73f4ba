import { parse } from 'yaml'
import { InputError } from '../errors.ts'
import { validate } from '../formats/parse.ts'
import { recipeSchema, type Recipe } from '../formats/recipe.ts'

type Tree = Record<string, unknown>

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null && !Array.isArray(value)

/** Settings in ML-Agents' trainer files that have nothing to act on here, where there is no critic, camera or memory. */
const FOREIGN = new Set(
  `hyperparameters.lambd hyperparameters.shared_critic hyperparameters.epsilon_schedule
  network_settings.vis_encode_type network_settings.memory network_settings.goal_conditioning_type
  network_settings.deterministic reward_signals.extrinsic.strength time_horizon summary_freq keep_checkpoints checkpoint_interval threaded
  init_path`.split(/\s+/),
)

/**
 * Reads a recipe in JSON or YAML, or the first behaviour of an ML-Agents trainer file. What it leaves out comes from
 * `base`. `ignored` lists the ML-Agents settings in it that do not apply.
 */
export function readRecipe(
  name: string,
  bytes: Uint8Array,
  base: Partial<Recipe> = {},
): { recipe: Recipe; ignored: string[] } {
  let value: unknown
  try {
    // JSON is YAML too.
    value = parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes), { logLevel: 'error' })
  } catch (error) {
    const cause = (error as Error).message.split('\n')[0].replace(/:$/, '')
    throw new InputError(`${name} is not YAML or JSON in UTF-8 (${cause}). Correct it, or save it as UTF-8.`)
  }
  if (isTree(value) && isTree(value.behaviors)) value = Object.values(value.behaviors)[0]
  if (!isTree(value))
    throw new InputError(`${name} holds no settings. A recipe has lines such as "reward: { size: 2 }".`)
  if (typeof value.format === 'string') throw new InputError(`${name} is a "${value.format}" file, not a recipe.`)
  const { trainer_type = 'ppo', $schema: _, ...given } = value
  if (trainer_type !== 'ppo') throw new InputError(`${name}: trainer_type: only ppo is supported.`)

  const ignored: string[] = []
  function merge(under: Tree, over: Tree, path: string): Tree {
    const entries = Object.entries(over).flatMap(([key, each]) => {
      if (FOREIGN.has(path + key)) ignored.push(path + key)
      // An empty section of YAML reads as null.
      if (FOREIGN.has(path + key) || each === null) return []
      return [[key, isTree(each) ? merge(isTree(under[key]) ? under[key] : {}, each, `${path}${key}.`) : each]]
    })
    return { ...under, ...Object.fromEntries(entries) }
  }
  return { recipe: validate(name, recipeSchema, merge({ ...base, name: undefined }, given, '')), ignored }
}
