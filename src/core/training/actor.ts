import type { Sites } from '../cut/sites.ts'
import type { Recipe } from '../formats/recipe.ts'
import type { Pattern } from '../materials.ts'
import { seededRandom } from '../math/random.ts'
import { subtract, type Vec3 } from '../math/vec3.ts'
import { EMPTY, PIECES } from '../policy/cost.ts'
import type { Environment } from '../policy/environment.ts'
import type { Network } from '../policy/network.ts'
import { environmentOf, refine } from '../policy/plan-sites.ts'
import { Runner } from '../policy/runner.ts'
import { patternFigures, type PatternFigures } from '../target/figures.ts'
import type { Wish } from '../target/target.ts'
import { explore } from './explore.ts'
import type { Experience } from './ppo.ts'
import { generatedSubjects, pick, PRACTICE_SPECKS, practiceBreak, type Subject } from './practice.ts'
import { rehearse, type Rehearsal, type Rehearsed } from './rehearse.ts'

export interface ActorSetup {
  recipe: Recipe
  /** With none, generated shapes. */
  subjects: Subject[]
  seed: number
}

/** One break to play. Its seed and pattern decide all of it, whichever actor plays it. */
export interface Assignment {
  seed: number
  pattern: Pattern
  network: Network
  /** The log of the noise on each output. Without it the policy acts as in use, and gathers no experience. */
  exploration?: Float32Array
  wantsPicture: boolean
}

/** Enough of a finished break to cut and draw it. */
export interface Picture {
  /** An index in the run's subjects, given or generated. */
  subject: number
  pattern: Pattern
  sites: Sites
  impacts: Vec3[]
}

export interface Episode {
  pattern: Pattern
  /** The fall in mean cost from the first step to the last. */
  reward: number
  /** Absent where paint, a radius or several impacts, drawn at random, would cloud them. */
  figures?: PatternFigures
  experience?: Experience
  picture?: Picture
}

/** Plays episodes for a trainer. Each worker has one. */
export class Actor {
  private recipe!: Recipe
  private subjects: Subject[] = []
  private runner?: Runner
  private chooser?: Runner

  prepare({ recipe, subjects, seed }: ActorSetup): void {
    this.recipe = recipe
    this.subjects = subjects.length > 0 ? subjects : generatedSubjects(seed)
    this.runner = undefined
  }

  rehearse(rehearsal: Rehearsal): Rehearsed {
    const runner = (this.chooser ??= new Runner(rehearsal.network))
    runner.load(rehearsal.network)
    return rehearse(rehearsal, runner)
  }

  play({ seed, pattern, network, exploration, wantsPicture }: Assignment): Episode {
    const { recipe } = this
    const random = seededRandom(seed)
    const subject = pick(this.subjects, random)
    const request = practiceBreak(subject, pattern, recipe, random)
    const environment = environmentOf(request, recipe, PRACTICE_SPECKS)
    const runner = (this.runner ??= new Runner(network))
    runner.load(network)

    const before = environment.cost()
    let experience: Experience | undefined
    if (exploration) experience = explore(environment, runner, recipe, exploration, random)
    else refine(environment, runner, recipe.environment.steps)

    const episode: Episode = { pattern: request.pattern, reward: before - environment.cost(), experience }
    if (subject.wish || isPlain(request)) episode.figures = figuresOf(environment, request)
    if (wantsPicture) {
      const impacts = request.impacts.map(({ point }) => point)
      episode.picture = {
        subject: this.subjects.indexOf(subject),
        pattern: request.pattern,
        sites: environment.result(),
        impacts,
      }
    }
    return episode
  }
}

function figuresOf(environment: Environment, { impacts }: Wish): PatternFigures {
  const { forms, scene } = environment
  const cells = forms.flatMap((form, cell) => (form[PIECES] > EMPTY ? environment.momentsOf(cell) : []))
  const points = impacts.length > 0 ? impacts.map(({ point }) => point) : [scene.origin]
  return patternFigures(
    cells,
    points.map((point) => ({ point: subtract(point, scene.origin) })),
  )
}

const isPlain = ({ impacts, strokes }: Wish): boolean =>
  strokes.length === 0 && impacts.length === 1 && !impacts[0].radius
