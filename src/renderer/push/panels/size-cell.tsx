import type { ReactNode } from 'react'
import type { Shape } from '../../../runtime/formats/masses.ts'
import { NumberField, Tooltip } from '../../ui/index.ts'

const AXES = ['Width', 'Height', 'Depth']
const [SMALLEST, LARGEST] = [0.001, 1000]

/** The sizes of a shape, side by side. A `flat` box has no depth. */
export function SizeCell(props: {
  name: string
  shape?: Shape
  flat?: boolean
  onChange(shape: Shape): void
}): ReactNode {
  const { name, shape, flat, onChange } = props
  const field = (what: string, value: number, change: (value: number) => Shape, min = SMALLEST): ReactNode => (
    <div key={what} data-prefix={what[0]}>
      <NumberField
        bare
        label={`${what} of ${name}`}
        tip={`The ${what.toLowerCase()} of its shape.`}
        unit="m"
        min={min}
        max={LARGEST}
        step={0.05}
        value={Number(value.toFixed(4))}
        onChange={(next) => onChange(change(next))}
      />
    </div>
  )
  return (
    <div className="size-cell">
      {shape?.type === 'sphere' && field('Radius', shape.radius, (radius) => ({ ...shape, radius }))}
      {shape?.type === 'capsule' && [
        field('Radius', shape.radius, (radius) => ({ ...shape, radius, height: Math.max(shape.height, 2 * radius) })),
        field('Height', shape.height, (height) => ({ ...shape, height }), 2 * shape.radius),
      ]}
      {shape?.type === 'box' &&
        shape.halfExtents.slice(0, flat ? 2 : 3).map((half, axis) =>
          field(AXES[axis], 2 * half, (size) => ({
            ...shape,
            halfExtents: shape.halfExtents.with(axis, size / 2) as typeof shape.halfExtents,
          })),
        )}
      {shape?.type === 'hull' && (
        <Tooltip label="Hull" tip="Edit its points in the JSON view.">
          <span className="hint">{shape.points.length / 3} points</span>
        </Tooltip>
      )}
    </div>
  )
}
