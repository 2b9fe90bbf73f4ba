import { IDENTITY, multiply, rotation, scaling, translation, type Matrix } from '../transform.ts'
import { child, type FbxRecord } from './records.ts'
import { Properties, type FbxObject } from './scene.ts'

/** By the value of RotationOrder, the axes in the order they are turned about. */
const ORDERS = ['012', '021', '120', '102', '201', '210']
/** Values of InheritType. With any other, the parent's whole transform applies, as in glTF. */
const [SCALE_AFTER_TURN, IGNORE_PARENT_SCALE] = [0, 2]

const ZERO = [0, 0, 0]
const ONE = [1, 1, 1]
const negated = (vector: number[]): number[] => vector.map((value) => -value)

function euler(degrees: number[], order = ORDERS[0]): Matrix {
  return multiply(...[...order].reverse().map((axis) => rotation(Number(axis), degrees[Number(axis)])))
}

/** From the file's unit and axes to metres, with +Y up and +Z in front. */
export function sceneMatrix(root: FbxRecord): Matrix {
  const settings = new Properties(child(root, 'GlobalSettings') ?? child(child(root, 'Objects'), 'GlobalSettings'))
  const metres = (settings.number('UnitScaleFactor') || 1) / 100
  const names = ['CoordAxis', 'UpAxis', 'FrontAxis']
  const axes = names.map((name, fallback) => settings.number(name) ?? fallback)
  if (axes.toSorted().join() !== '0,1,2')
    return multiply(scaling([metres, metres, metres]), rotation(0, axes[1] === 2 ? -90 : 0))
  const matrix = scaling(ZERO)
  names.forEach((name, row) => (matrix[4 * axes[row] + row] = metres * (settings.number(`${name}Sign`) || 1)))
  return matrix
}

/** Where a model's own geometry lies in the file's space. Its geometric transform is not passed on to children. */
export function geometryMatrix(model: FbxObject): Matrix {
  const { properties } = model
  return multiply(
    frameOf(model).world,
    translation(properties.numbers('GeometricTranslation') ?? ZERO),
    euler(properties.numbers('GeometricRotation') ?? ZERO),
    scaling(properties.numbers('GeometricScaling') ?? ONE),
  )
}

/** Whether it, or a model that it hangs from, has a pre-rotation, post-rotation or order that is switched off. */
export const hasIdleTurn = (model: FbxObject): boolean => frameOf(model).hasIdleTurn

interface Frame {
  world: Matrix
  /** The model's own scale. */
  size: number[]
  /** The rotations and the scales that have built up from the root, each without the other. */
  turn: Matrix
  worldSize: number[]
  hasIdleTurn: boolean
}

const ROOT: Frame = { world: IDENTITY, size: ONE, turn: IDENTITY, worldSize: ONE, hasIdleTurn: false }
const frames = new WeakMap<FbxObject, Frame>()

function frameOf(model: FbxObject): Frame {
  const known = frames.get(model)
  if (known) return known
  const { properties } = model
  const parent = model.parent ? frameOf(model.parent) : ROOT
  const vector = (name: string): number[] => properties.numbers(name) ?? ZERO
  const size = properties.numbers('Lcl Scaling') ?? ONE
  const hasRotationSpace = properties.number('RotationActive') !== 0 && !properties.number('RotationSpaceForLimitOnly')
  const inRotationSpace = multiply(
    euler(vector('PreRotation')),
    euler(vector('Lcl Rotation'), ORDERS[properties.number('RotationOrder') ?? 0]),
    euler(negated(vector('PostRotation')), '210'),
  )
  const ownTurn = hasRotationSpace ? inRotationSpace : euler(vector('Lcl Rotation'))
  const isIdle = parent.hasIdleTurn || ownTurn.some((value, i) => Math.abs(value - inRotationSpace[i]) > 1e-9)
  let world = multiply(
    parent.world,
    ...['Lcl Translation', 'RotationOffset', 'RotationPivot'].map((name) => translation(vector(name))),
    ownTurn,
    ...[negated(vector('RotationPivot')), vector('ScalingOffset'), vector('ScalingPivot')].map(translation),
    scaling(size),
    translation(negated(vector('ScalingPivot'))),
  )
  const inherit = properties.number('InheritType') ?? SCALE_AFTER_TURN
  const turn = multiply(parent.turn, ownTurn)
  const worldSize = size.map(
    (own, k) => (own * parent.worldSize[k]) / (inherit === IGNORE_PARENT_SCALE ? parent.size[k] || 1 : 1),
  )
  if (inherit === SCALE_AFTER_TURN || inherit === IGNORE_PARENT_SCALE) {
    world = multiply(translation(world.slice(12)), turn, scaling(worldSize))
  }
  const frame = { world, size, turn, worldSize, hasIdleTurn: isIdle }
  frames.set(model, frame)
  return frame
}
