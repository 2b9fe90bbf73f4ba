import { Dices } from 'lucide-react'
import type { ReactNode } from 'react'
import { METHODS } from '../../../core/formats/settings.ts'
import { MAX_CHIPS, MAX_FRAGMENTS, MAX_LEVELS } from '../../../core/limits.ts'
import { PATTERNS } from '../../../core/materials.ts'
import { countWanted } from '../../../core/pipeline/allot.ts'
import { BUNDLED_POLICIES } from '../../../core/policy/bundled.ts'
import { basename } from '../../../shared/paths.ts'
import { BRUSH_INFO } from '../../project/brushes.ts'
import { METHOD_NAMES } from '../../project/words.ts'
import { IconButton, More, NumberField, Section, Segmented, Select, Slider, useValue } from '../../ui/index.ts'
import { useWorkbench } from '../stage/use-workbench.ts'
import { chooseCount } from '../state/joints.ts'
import { useSettings } from './bind.ts'

const PATTERN_OPTIONS = PATTERNS.map((value) => ({ value, label: BRUSH_INFO[value].label, tip: BRUSH_INFO[value].tip }))
const METHOD_OPTIONS = METHODS.map((value) => ({ value, label: METHOD_NAMES[value] }))

export function BreakPanel(): ReactNode {
  const bench = useWorkbench()
  const [settings, bind] = useSettings()
  const prop = useValue(bench.breaker.prop)
  const { bundled, file } = useValue(() => bench.project.value.policy)
  const isTuned = Boolean(
    settings.chips || (settings.levels ?? 1) > 1 || settings.method !== 'policy' || bundled || file,
  )
  return (
    <Section title="Break">
      <Segmented
        {...bind('pattern', 'Pattern')}
        tip="Where fragments are small and which way they point, wherever no other is painted."
        options={PATTERN_OPTIONS}
      />
      <Slider
        label="Fragments"
        value={prop ? countWanted(prop, settings) : settings.fragments}
        onChange={(count) => chooseCount(bench, count)}
        tip="How many fragments to make."
        integer
        logarithmic
        min={2}
        softMax={1000}
        max={MAX_FRAGMENTS}
      />
      <div className="with-button">
        <NumberField
          {...bind('seed', 'Seed')}
          tip="The same seed gives the same break."
          integer
          min={0}
          max={0xffffffff}
        />
        <IconButton icon={Dices} label="Roll another seed" shortcut="R" onClick={() => bench.rollSeed()} />
      </div>
      <More of="break settings" inUse={isTuned}>
        <Slider
          {...bind('chips', 'Chips')}
          tip="Small flakes off edges and cracks, on top of the fragments."
          integer
          min={0}
          softMax={200}
          max={MAX_CHIPS}
          placeholder={0}
        />
        <Slider
          {...bind('levels', 'Levels')}
          tip="Above 1, a hard hit frees chunks, which break again when they are hit or land."
          integer
          min={1}
          max={MAX_LEVELS}
          placeholder={1}
        />
        <Select
          {...bind('method', 'Method')}
          tip="The policy steers to your pattern, impacts and paint. The random methods heed only keep-whole and anchor paint."
          options={METHOD_OPTIONS}
        />
        {settings.method === 'policy' && <PolicyChoice />}
      </More>
    </Section>
  )
}

function PolicyChoice(): ReactNode {
  const bench = useWorkbench()
  const { bundled = 'default', file } = useValue(() => bench.project.value.policy)
  const options = [
    ...BUNDLED_POLICIES,
    ...(file ? [{ value: '.file', label: basename(file) }] : []),
    { value: '.load', label: 'Load a file…' },
  ]
  function choose(value: string): void {
    if (value === '.load') void bench.editor.notices.attempt(() => bench.project.chooseLink('policy'))
    else if (value !== '.file') bench.choosePolicy(value)
  }
  return (
    <Select
      label="Policy"
      tip="The trained network that places the cracks: one that ships with Shardwright, or a file of your own."
      value={file ? '.file' : bundled}
      options={options}
      onChange={choose}
    />
  )
}
