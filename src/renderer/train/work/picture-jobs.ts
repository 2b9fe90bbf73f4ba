import { cutSolid } from '../../../core/cut/cut-solid.ts'
import type { Recipe } from '../../../core/formats/recipe.ts'
import type { Settings } from '../../../core/formats/settings.ts'
import type { Pattern } from '../../../core/materials.ts'
import { breakProp } from '../../../core/pipeline/break-prop.ts'
import type { Prop } from '../../../core/pipeline/types.ts'
import type { Policy } from '../../../core/policy/policy.ts'
import { PATCH } from '../../../core/solid/solid.ts'
import { mean, patternFigures, type PatternFigures } from '../../../core/target/figures.ts'
import type { Picture } from '../../../core/training/actor.ts'
import { generatedSubjects, type Subject } from '../../../core/training/practice.ts'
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

export class PictureJobs {
  private subjects: Subject[] = []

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
    const fracture = breakProp(prop, { ...settings, method: 'policy' }, policy)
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
