import { Braces, FolderOpen, Save } from 'lucide-react'
import type { ReactNode } from 'react'
import { BUNDLED_POLICIES } from '../../../core/policy/bundled.ts'
import { Hint, IconButton, Section, Select, useValue } from '../../ui/index.ts'
import { DEFAULT_RECIPE } from '../state/documents.ts'
import { bundledName } from '../state/words.ts'
import { RecipeFields } from './recipe-field.tsx'
import { useTraining } from './use-training.ts'

const WEIGHTS = Object.fromEntries(
  Object.keys(DEFAULT_RECIPE.reward).map((term) => [
    term,
    { label: term[0].toUpperCase() + term.slice(1), step: 0.1, track: 5 },
  ]),
)

const SHAPE = {
  radial_elongation: { label: 'Wedge length', unit: ': 1', step: 0.1, track: 8 },
  grain: { label: 'Grain axis' },
  grain_elongation: { label: 'Grain length', unit: ': 1', step: 0.1, track: 8, logarithmic: true },
}

/** The value of the choice that stands for a recipe of the designer's own. */
const OWN = '.own'

export function RecipePanel(): ReactNode {
  const training = useTraining()
  const { editor, recipe } = training
  const { name, folder } = useValue(() => recipe.place)
  const unsaved = useValue(() => recipe.isUnsaved)
  const showsJson = useValue(() => editor.showsJson.value && editor.document === recipe)
  const isReady = folder === '' && !unsaved && BUNDLED_POLICIES.includes(name)
  const own = `${folder === '' ? bundledName(name) : name}${unsaved ? ' (edited)' : ''}`
  const options = [
    ...BUNDLED_POLICIES.map((value) => ({ value, label: bundledName(value) })),
    ...(isReady ? [] : [{ value: OWN, label: own }]),
  ]
  const actions = (
    <>
      <IconButton icon={FolderOpen} label="Open recipe…" onClick={() => training.chooseRecipe()} />
      <IconButton
        icon={Save}
        label="Save recipe as…"
        shortcut="Mod+Shift+S"
        onClick={() => editor.saveEach([recipe], 'saveAs')}
      />
      <IconButton
        icon={Braces}
        label="Edit recipe as JSON"
        shortcut="Mod+J"
        pressed={showsJson}
        onClick={() => {
          editor.reveal(recipe)
          editor.showsJson.value = !showsJson
        }}
      />
    </>
  )
  return (
    <>
      <Section title="What to learn" actions={actions}>
        <Select
          label="Recipe"
          tip="A ready set of the settings below: what the fragments should be like, and how to learn it."
          value={isReady ? name : OWN}
          options={options}
          onChange={(value) => value !== OWN && editor.notices.attempt(() => training.pickRecipe(value))}
        />
        <RecipeFields group="shape" looks={SHAPE} />
      </Section>
      <Section title="Reward">
        <Hint>How much each quality matters. 0 ignores it.</Hint>
        <RecipeFields group="reward" looks={WEIGHTS} />
      </Section>
    </>
  )
}
