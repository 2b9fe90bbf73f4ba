// The control kit. Every control takes a `label`, which is its name, and a `tip`; numbers also take a `unit`.
import '@fontsource-variable/inter/wght.css'
import './styles/theme.css'
import './styles/controls.css'
import './styles/layout.css'
import './styles/overlays.css'

export { Button, IconButton } from './button.tsx'
export { Segmented, Select, type Option } from './choice.tsx'
export { CrackLines } from './crack-lines.tsx'
export { Dialog } from './dialog.tsx'
export { ColorField, Field, Readout, TextField, Toggle } from './fields.tsx'
export { formatNumber, NumberField } from './number-field.tsx'
export {
  ButtonRow,
  EmptyState,
  Hint,
  Key,
  More,
  Overlay,
  Progress,
  Section,
  Separator,
  Spacer,
  Tabs,
  useFold,
} from './panels.tsx'
export { useShell, useValue } from './signals.ts'
export { Slider } from './slider.tsx'
export { Table, type Column } from './table.tsx'
export { Tooltip } from './tooltip.tsx'
