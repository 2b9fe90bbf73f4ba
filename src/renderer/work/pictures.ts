// Turns the pipeline's results into what the viewport draws. It runs in the workers.
import { convexHull } from '../../core/colliders/hull.ts'
import { sourcePrimitives } from '../../core/export/source-primitives.ts'
import type { Recipe } from '../../core/formats/recipe.ts'
import { facingsOf, type Facing } from '../../core/fragment/facing.ts'
import { skinOf, type Primitive } from '../../core/fragment/skin.ts'
import type { Model } from '../../core/import/model.ts'
import { MAX_HULL_VERTICES } from '../../core/limits.ts'
import type { Vec3 } from '../../core/math/vec3.ts'
import type { Fracture, Fragment, Prop } from '../../core/pipeline/types.ts'
import { INNER, PATCH } from '../../core/solid/solid.ts'
import type { Collider, Preset } from '../../runtime/formats/preset.ts'
import { batchesOf, STILL, type Batch, type Shading, type Shape } from './batch.ts'
import { misfitsOf } from './misfits.ts'
import { cracksOf, creasesOf } from './outlines.ts'
import { paintedFigures } from './painted-figures.ts'

export interface PropPicture {
  whole: Batch[]
  statics: Batch[]
  /** The solids, with what the repair added apart from the rest. */
  repairs: Batch[]
}

export interface Picture {
  surfaces: Batch[]
  cracks: Batch[]
  figures: ReturnType<typeof paintedFigures>
  /** Each fragment's distance from the target. */
  misfits: number[]
}

export function propPictureOf({ model, bodies, statics }: Prop): PropPicture {
  const asMade = (part?: number): Shape[] =>
    sourcePrimitives(model, part).map((each) => shapeOf(each, STILL, each.material))
  const repairs = [...bodies, ...statics].flatMap(({ solid: { positions, triangles, sources } }) =>
    (['plain', 'patch'] as const).map((shading) => {
      const indices = triangles.filter(
        (_, corner) => (sources[Math.floor(corner / 3)] === PATCH) === (shading === 'patch'),
      )
      return { shading, piece: STILL, positions, indices }
    }),
  )
  return {
    whole: batchesOf(asMade()),
    statics: batchesOf(statics.flatMap(({ part }) => asMade(part))),
    repairs: batchesOf(repairs),
  }
}

export function pictureOf(prop: Prop, fracture: Fracture, shape: Recipe['shape']): Picture {
  const { fragments } = fracture
  const facings = facingsOf(fragments.map(({ solid }) => solid))
  return {
    surfaces: batchesOf(fragments.flatMap((fragment, i) => shapesOf(prop.model, fragment, i + 1, facings[i]))),
    cracks: batchesOf(fragments.map(({ solid }, i) => ({ shading: 'line', piece: i + 1, ...cracksOf(solid) }))),
    figures: paintedFigures(fracture),
    misfits: misfitsOf(prop, fracture, shape),
  }
}

export function hullsOf({ fragments, statics }: Preset): Batch[] {
  return batchesOf([
    ...fragments.flatMap(({ colliders, centerOfMass }, i) =>
      colliders.flatMap((each) => hullOf(each, i + 1, centerOfMass)),
    ),
    ...statics.flatMap(({ colliders }) => colliders.flatMap((each) => hullOf(each, STILL, [0, 0, 0]))),
  ])
}

/** Inner UVs are in metres, and the texture's repeat sets the tile size, so changing that cuts nothing again. */
function shapesOf(model: Model, { solid, material, look, grain }: Fragment, piece: number, facing: Facing): Shape[] {
  const skin = skinOf(model, solid, { origin: [0, 0, 0], tileSize: 1, look, grain, facing })
  return skin.map((each) => shapeOf(each, piece, each.material === INNER ? material : each.material))
}

function shapeOf(primitive: Primitive, piece: number, shading: Shading): Shape {
  return { shading, piece, indices: primitive.triangles, ...primitive }
}

function hullOf({ points }: Collider, piece: number, origin: Vec3): Shape[] {
  const hull = convexHull(
    Float64Array.from(points, (value, i) => value + origin[i % 3]),
    MAX_HULL_VERTICES,
  )
  if (!hull) return []
  return [
    { shading: 'plain', piece, positions: hull.positions, indices: hull.triangles },
    { shading: 'line', piece, ...creasesOf(hull) },
  ]
}
