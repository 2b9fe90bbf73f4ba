import { ImagePlus, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, Hint, IconButton, Section, Slider, useValue } from '../../ui/index.ts'
import { useTraining } from './use-training.ts'

const SIDES = { left: 'Crop left', right: 'Crop right', top: 'Crop top', bottom: 'Crop bottom' } as const
const OPPOSITE = { left: 'right', right: 'left', top: 'bottom', bottom: 'top' } as const
/** In percent of a side. */
const LEAST_LEFT = 5

export function ExamplePanel(): ReactNode {
  const training = useTraining()
  const { teaching } = training
  const isOn = useValue(teaching.isOn)
  const hasPhoto = useValue(teaching.photo) !== undefined
  const { threshold, crop } = useValue(teaching.reading)
  const disabled = useValue(training.isUnderWay)
  const cutOff = (side: keyof typeof SIDES): number =>
    Math.round(100 * (side === 'left' || side === 'top' ? crop[side] : 1 - crop[side]))
  const remove = (
    <IconButton
      icon={X}
      label="Remove the example"
      tip="Training then goes by the recipe's reward."
      disabled={disabled}
      onClick={() => teaching.show(undefined)}
    />
  )
  return (
    <Section title="Break like this" actions={isOn && remove}>
      <Button
        icon={ImagePlus}
        tip="A photograph or a drawing of cracks, as PNG or JPEG. You can also drop one on the window."
        disabled={disabled}
        onClick={() => training.editor.notices.attempt(() => training.choosePicture())}
      >
        Choose a picture…
      </Button>
      {isOn && !hasPhoto && <Hint>This example came with the policy. Train to teach it further.</Hint>}
      {hasPhoto && (
        <Slider
          label="Threshold"
          tip="Lower finds fainter cracks. Higher leaves out stains and texture."
          min={0}
          max={1}
          step={0.05}
          disabled={disabled}
          value={threshold}
          onChange={(next) => teaching.read({ threshold: next })}
        />
      )}
      {hasPhoto &&
        (Object.keys(SIDES) as (keyof typeof SIDES)[]).map((side) => (
          <Slider
            key={side}
            label={SIDES[side]}
            tip="How much of the picture to leave out. You can also drag a box on it."
            unit="%"
            integer
            min={0}
            max={100 - LEAST_LEFT}
            disabled={disabled}
            value={cutOff(side)}
            onChange={(next) => {
              const percent = Math.min(next, 100 - LEAST_LEFT - cutOff(OPPOSITE[side]))
              teaching.read({
                crop: { ...crop, [side]: (side === 'left' || side === 'top' ? percent : 100 - percent) / 100 },
              })
            }}
          />
        ))}
    </Section>
  )
}
