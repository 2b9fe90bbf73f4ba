import { useEffect, useRef, type ReactNode } from 'react'
import type { StonePreview } from '../../../core/blocks/stones.ts'
import { counted } from '../../../core/counted.ts'
import { basename } from '../../../shared/paths.ts'
import { Hint, NumberField, Section, Segmented, Select, Slider, Toggle, useValue, type Option } from '../../ui/index.ts'
import { useWorkbench } from '../stage/use-workbench.ts'
import { chooseJoints, jointKindOf, type JointKind } from '../state/joints.ts'
import { useBound, useSettings } from './bind.ts'

const KINDS: Option<JointKind>[] = [
  { value: 'none', label: 'No joints' },
  { value: 'parts', label: 'Its parts' },
  { value: 'bricks', label: 'A brick bond' },
  { value: 'texture', label: 'Its texture' },
]
const NOUNS = { none: '', parts: 'part', bricks: 'brick', texture: 'block' }
const DRAGS: Option<'slide' | 'trace'>[] = [
  { value: 'slide', label: 'Slide', tip: 'Drag on the prop to move the whole bond.' },
  { value: 'trace', label: 'Trace a brick', tip: 'Drag across one brick of the texture, from joint to joint.' },
]

export function JointsPanel(): ReactNode {
  const bench = useWorkbench()
  const [settings, bind] = useSettings()
  const prop = useValue(bench.breaker.prop)
  const size = useValue(bench.breaker.source)?.size ?? 1
  const kind = jointKindOf(settings)
  return (
    <Section title="Made of" collapsed={kind === 'none' && !settings.hollow}>
      <Select
        label="Cracks follow"
        tip="The prop comes apart at its joints first: between its modelled parts, along a brick bond, or where its texture shows them."
        value={kind}
        options={KINDS}
        onChange={(next) => chooseJoints(bench, next)}
      />
      {kind === 'bricks' && <BrickFields />}
      {kind === 'texture' && <TextureFields />}
      {kind !== 'none' && (
        <Toggle
          label={`One per ${NOUNS[kind]}`}
          tip="Off, Fragments gives the count: more splits those near the impact, and fewer joins neighbours."
          value={settings.onePerPart ?? false}
          onChange={(isOn) =>
            bench.editSettings('One fragment each', (draft) => (draft.onePerPart = isOn || undefined))
          }
        />
      )}
      {kind !== 'none' && prop?.isJointed && <Hint>{counted(prop.bodies.length, NOUNS[kind])}</Hint>}
      <NumberField
        {...bind('hollow', 'Hollow', 'optional')}
        tip="Makes a closed prop a shell with walls this thick. Empty it for a solid prop."
        unit="m"
        placeholder="Solid"
        min={size / 5000}
        step={size / 500}
      />
      <Toggle
        label="Anchor base"
        tip="What touches the prop's lowest plane stays standing."
        value={settings.anchor === 'base'}
        onChange={(isOn) => bench.editSettings('Anchor base', (draft) => (draft.anchor = isOn ? 'base' : undefined))}
      />
    </Section>
  )
}

function BrickFields(): ReactNode {
  const bench = useWorkbench()
  const [, bind] = useSettings(({ bricks }) => bricks ?? { length: 0, height: 0 })
  const drag = useBound(bench.editing.bondDrag)
  const isHeld = useValue(bench.editing.tool) === 'bond'
  const range = { unit: 'm', min: 0.001, step: 0.001 }
  return (
    <>
      <NumberField {...bind('length', 'Brick length')} tip="With one joint." {...range} />
      <NumberField {...bind('height', 'Brick height')} tip="With one joint." {...range} />
      {isHeld ? (
        <Segmented label="Dragging" tip="What a drag on the prop does." options={DRAGS} {...drag} />
      ) : (
        <Hint>Press B to drag the bond into line with the texture.</Hint>
      )}
    </>
  )
}

function TextureFields(): ReactNode {
  const bench = useWorkbench()
  const [{ file, threshold = 0.5 }, bind] = useSettings(({ crackMap }) => crackMap ?? {})
  const preview = useValue(() =>
    bench.breaker.status.value.kind === 'failed' ? undefined : bench.breaker.prop.value?.stonePreview,
  )
  const options = [
    { value: 'own', label: 'Its colour map' },
    ...(file ? [{ value: 'file', label: basename(file) }] : []),
    { value: 'load', label: 'Load a picture…' },
  ]
  function choose(value: string): void {
    if (value === 'load') void bench.editor.notices.attempt(() => bench.project.chooseLink('crackMap'))
    if (value === 'own') bind('file', 'Picture', 'optional').onClear!()
  }
  return (
    <>
      <Select
        label="Picture"
        tip="Where to find the joints. They may be darker or lighter than what they part, and are laid on through the UVs."
        value={file ? 'file' : 'own'}
        options={options}
        onChange={choose}
      />
      <Slider
        {...bind('threshold', 'Threshold')}
        value={threshold}
        tip="Lower finds fainter joints. Higher keeps only the boldest."
        min={0}
        max={1}
        step={0.05}
      />
      {preview && <Preview {...preview} />}
    </>
  )
}

/** The prop's side in grey, with the joints that were found drawn over it. */
function Preview({ width, height, values, cracks }: StonePreview): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    const context = canvas.current!.getContext('2d')!
    const image = context.createImageData(width, height)
    const pixels = new Uint32Array(image.data.buffer)
    values.forEach((grey, at) => (pixels[at] = 0xff000000 | (0x010101 * grey)))
    context.putImageData(image, 0, 0)
    for (const points of cracks) points.forEach(([x, y], i) => (i ? context.lineTo(x, y) : context.moveTo(x, y)))
    Object.assign(context, { strokeStyle: '#ff8a3d', lineWidth: Math.max(width, height) / 250 })
    context.stroke()
    context.beginPath()
  }, [width, height, values, cracks])
  // The prop's lowest row comes first.
  const style = { display: 'block', margin: '0 auto', maxWidth: '100%', maxHeight: 180, scale: '1 -1' }
  return <canvas ref={canvas} role="img" aria-label="The joints that were found" {...{ width, height, style }} />
}
