import { basename, dirname } from 'pathe'
import { loadBundledPolicy } from '../../core/policy/bundled.ts'
import { readRecipe } from '../../core/training/read-recipe.ts'
import { workFolder } from '../document/index.ts'
import { host } from '../host/host.ts'
import { isBorrowed } from '../host/session.ts'
import { notify } from '../ui/index.ts'
import { DEFAULT_RECIPE, recipeFile } from './documents.ts'

/** Each ready recipe is that of the bundled policy of the same name. */
export async function pickRecipe(name: string): Promise<void> {
  const ready = name === DEFAULT_RECIPE.name ? DEFAULT_RECIPE : (await loadBundledPolicy(name)).recipe
  await recipeFile.start(ready, { folder: '', name })
}

export async function openRecipe(path: string): Promise<boolean> {
  const file = basename(path)
  const { recipe, ignored } = readRecipe(file, await host.read(path))
  // Save writes JSON, so it must not go back into YAML or an ML-Agents file.
  const isOwn = /\.json$/i.test(file) && ignored.length === 0 && !isBorrowed(path)
  const name = file.replace(/(\.recipe)?\.\w+$/i, '')
  if (!(await recipeFile.start(recipe, { path: isOwn ? path : undefined, folder: dirname(path), name }))) return false
  if (ignored.length > 0) notify.warn(`${file}: these settings do not apply here: ${ignored.join(', ')}.`)
  return true
}

export async function chooseRecipe(): Promise<void> {
  const filters = [{ name: 'Recipes', extensions: ['json', 'yaml', 'yml'] }]
  const path = await host.chooseOpen({ title: 'Open a recipe', filters, defaultPath: workFolder() })
  if (path !== undefined) await openRecipe(path)
}
