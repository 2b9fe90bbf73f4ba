import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { INNER_MAPS, type InnerMapName } from '../../../core/export/inner-maps.ts'
import { innerColorOf } from '../../../core/export/inner-material.ts'
import { basename } from '../../../shared/paths.ts'
import { INNER_LINKS } from '../../project/links.ts'
import { Button, ColorField, IconButton, NumberField, Section, Slider, useValue } from '../../ui/index.ts'
import { useWorkbench } from '../stage/use-workbench.ts'
import { looksInUse } from '../state/looks.ts'
import { useSettings } from './bind.ts'

const MAPS: Record<InnerMapName, { label: string; tip: string }> = {
  texture: { label: 'Colour map', tip: "A PNG or JPEG, in place of the material's." },
  normalMap: { label: 'Normal map', tip: "A PNG or JPEG with green up, in place of the material's." },
  roughnessMap: { label: 'Roughness map', tip: 'A grey PNG or JPEG: white is rough, and black is polished.' },
}

export function InnerPanel(): ReactNode {
  const bench = useWorkbench()
  const [settings] = useSettings()
  const [inner, bind] = useSettings((each) => each.inner)
  const hasFlatFaces = useValue(() => bench.settings.method === 'planes' || looksInUse(bench).includes('plain'))
  const boundColor = bind('color', 'Colour', 'optional')
  return (
    <Section title="Broken faces" collapsed>
      <ColorField
        {...boundColor}
        tip="The colour inside. With a colour map of your own, it tints that."
        value={innerColorOf(settings, inner.texture !== undefined)}
        onClear={inner.color ? boundColor.onClear : undefined}
      />
      {INNER_MAPS.map((map) => (
        <MapChoice key={map} map={map} />
      ))}
      {INNER_MAPS.some((map) => inner[map]) && (
        <NumberField
          {...bind('tileSize', 'Tile size')}
          tip="What one repeat of your own maps covers."
          unit="m"
          min={0.001}
          step={0.05}
        />
      )}
      {hasFlatFaces && (
        <Slider
          {...bind('relief', 'Relief')}
          tip="Bumps on the plain look's flat faces. Both sides of a crack get the same shape."
          min={0}
          max={1}
          step={0.05}
        />
      )}
    </Section>
  )
}

function MapChoice({ map }: { map: InnerMapName }): ReactNode {
  const { project } = useWorkbench()
  const [{ [map]: path }, bind] = useSettings(({ inner }) => inner)
  const { label, tip } = MAPS[map]
  const removal = `Remove the ${label.toLowerCase()}`
  return (
    <div className="field" role="group" aria-label={label}>
      <span className="field-label">{label}</span>
      <div className="field-control file-choice">
        <Button tip={tip} onClick={() => project.chooseLink(INNER_LINKS[map])}>
          {path ? basename(path) : 'Use your own…'}
        </Button>
        {path && <IconButton icon={X} label={removal} onClick={bind(map, removal, 'optional').onClear} />}
      </div>
    </div>
  )
}
