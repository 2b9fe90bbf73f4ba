import { cutSolid } from '../../../core/cut/cut-solid.ts'
import type { Recipe } from '../../../core/formats/recipe.ts'
import { settingsSchema, type Settings } from '../../../core/formats/settings.ts'
import { stitched } from '../../../core/fragment/stitch.ts'
import { momentsOf } from '../../../core/geometry/moments.ts'
import { beddingOf } from '../../../core/likeness/bedding.ts'
import { exampleOf, type Drawing, type Example } from '../../../core/likeness/example.ts'
import type { Histograms } from '../../../core/likeness/figures.ts'
import { figuresOf } from '../../../core/likeness/mosaic.ts'
import { mosaicOf } from '../../../core/taught/surface.ts'
import type { Pattern } from '../../../core/materials.ts'
import { breakProp } from '../../../core/pipeline/break-prop.ts'
import { cutBody } from '../../../core/pipeline/cut-body.ts'
import type { Prop } from '../../../core/pipeline/types.ts'
import type { Policy } from '../../../core/policy/policy.ts'
import { PATCH } from '../../../core/solid/solid.ts'
import { mean, patternFigures, type PatternFigures } from '../../../core/target/figures.ts'
import { cropped, decodePicture, type Crop, type Raster } from '../../../core/tracing/picture.ts'
import { upright } from '../../../core/tracing/upright.ts'
import type { Picture } from '../../../core/training/actor.ts'
import { generatedSubjects, type Subject } from '../../../core/training/practice.ts'
import { box } from '../../../core/training/shapes.ts'
import { misfitsOf } from '../../work/misfits.ts'
import { shardsOf, type Shards } from './shards.ts'

export interface PracticeBreak {
  name: string
  pattern: Pattern
  shards: Shards
}

/** The project's own break, really cut, by one policy. */
export interface Trial {
  shards: Shards
  figures: PatternFigures
  /** The fragments' mean distance from the target. */
  misfit: number
}

export interface Photo {
  name: string
  picture: Raster<Float32Array>
}

/** A pane with the example's proportions and count, really cut. */
export interface Imitation extends Drawing {
  figures: Histograms
}

const MOST_IMITATED = 200

export class PictureJobs {
  private subjects: Subject[] = []

  async decode(name: string, bytes: Uint8Array): Promise<Photo> {
    return { name, picture: upright(await decodePicture(name, bytes), bytes) }
  }

  trace({ name, picture }: Photo, crop: Crop, threshold: number): Example {
    return exampleOf(name, cropped(picture, crop), threshold)
  }

  imitate(policy: Policy): Imitation {
    const { width, height, pieces, direction } = policy.taught!.example
    const mesh = box(width / 1000, height / 1000, Math.min(width, height) / 200_000)
    const pane = { ...mesh, sources: new Int32Array(mesh.triangles.length / 3).fill(PATCH) }
    const settings = settingsSchema.parse({ look: 'taught', fragments: Math.max(2, Math.min(pieces, MOST_IMITATED)) })
    const mosaic = mosaicOf(stitched(cutBody(pane, settings, policy)), beddingOf(direction, momentsOf(pane).covariance))
    const cracks = mosaic.cracks
      .filter(({ normal }) => normal[2] > 0.5)
      .map(({ points }) => ({ points: points.flatMap(([x, y]) => [width / 2 + 1000 * x, height / 2 - 1000 * y]) }))
    return { width, height, cracks, figures: figuresOf(mosaic) }
  }

  holdSubjects(given: Subject[], seed: number): void {
    this.subjects = given.length > 0 ? given : generatedSubjects(seed)
  }

  practice(pictures: Picture[]): PracticeBreak[] {
    return pictures.map(({ subject, pattern, sites, impacts }) => {
      const { name, solid } = this.subjects[subject]
      const sources = new Int32Array(solid.triangles.length / 3).fill(PATCH)
      const pieces = cutSolid({ sources, ...solid }, sites, { seed: 1, fill: false })
      return { name, pattern, shards: shardsOf(pieces, pattern === 'uniform' ? [] : impacts) }
    })
  }

  trial(prop: Prop, settings: Settings, policy: Policy, shape: Recipe['shape']): Trial {
    const fracture = breakProp(
      prop,
      { ...settings, method: 'policy', ...(policy.taught && { look: 'taught' }) },
      policy,
    )
    const { fragments, impacts } = fracture
    return {
      shards: shardsOf(
        fragments.map(({ solid }) => solid),
        settings.impacts.map(({ point }) => point),
      ),
      figures: patternFigures(fragments, impacts),
      misfit: mean(misfitsOf(prop, fracture, shape)),
    }
  }
}
