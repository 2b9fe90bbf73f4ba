import type { Sites } from '../cut/sites.ts'
import type { Recipe } from '../formats/recipe.ts'
import type { Pattern } from '../materials.ts'
import { exp } from '../math/portable.ts'
import { gaussian, seededRandom, type Random } from '../math/random.ts'
import { subtract, type Vec3 } from '../math/vec3.ts'
import { ACTIONS, Agents, OBSERVATIONS } from '../policy/agents.ts'
import { EMPTY, PIECES } from '../policy/cost.ts'
import type { Environment } from '../policy/environment.ts'
import { clip, type Network } from '../policy/network.ts'
import { environmentOf, refine } from '../policy/plan-sites.ts'
import { Runner } from '../policy/runner.ts'
import { patternFigures, type PatternFigures } from '../target/figures.ts'
import type { Look } from '../target/target.ts'
import { creditOf } from './credit.ts'
import type { Experience } from './ppo.ts'
import { generatedSubjects, pick, PRACTICE_SPECKS, practiceBreak, type Subject } from './practice.ts'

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

  prepare({ recipe, subjects, seed }: ActorSetup): void {
    this.recipe = recipe
    this.subjects = subjects.length > 0 ? subjects : generatedSubjects(seed)
    this.runner = undefined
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
    if (exploration) experience = explore(environment, runner, recipe.environment.steps, exploration, random)
    else refine(environment, runner, recipe.environment.steps)

    const impacts = request.impacts.map(({ point }) => subtract(point, environment.scene.origin))
    if (impacts.length === 0) impacts.push([0, 0, 0])
    const cells = environment.forms.flatMap((form, cell) => (form[PIECES] > EMPTY ? environment.momentsOf(cell) : []))
    return {
      pattern: request.pattern,
      reward: before - environment.cost(),
      figures:
        !subject.look && !isPlain(request)
          ? undefined
          : patternFigures(
              cells,
              impacts.map((point) => ({ point })),
            ),
      experience,
      picture: wantsPicture
        ? {
            subject: this.subjects.indexOf(subject),
            pattern: request.pattern,
            sites: environment.result(),
            impacts: request.impacts.map(({ point }) => point),
          }
        : undefined,
    }
  }
}

const isPlain = ({ impacts, strokes }: Look): boolean =>
  strokes.length === 0 && impacts.length === 1 && !impacts[0].radius

/** Acts with noise, and credits each site with what its own noise gained. */
function explore(
  environment: Environment,
  runner: Runner,
  steps: number,
  exploration: Float32Array,
  random: Random,
): Experience {
  const { count } = environment.scene
  const agents = new Agents(environment)
  const deviations = exploration.map(exp)
  const experience: Experience = {
    observations: new Float32Array(steps * count * OBSERVATIONS.length),
    outputs: new Float32Array(steps * count * ACTIONS.length),
    noises: new Float32Array(steps * count * ACTIONS.length).map(() => gaussian(random)),
    advantages: new Float32Array(steps * count),
  }
  for (let step = 0; step < steps; step++) {
    const observations = agents.observe(step / steps)
    const means = runner.forward(observations)
    const first = step * means.length
    const outputs = means.map((mean, i) => mean + deviations[i % ACTIONS.length] * experience.noises[first + i])
    const [intended, made] = [agents.movesOf(means), agents.movesOf(outputs)]
    agents.act(outputs)
    const credits = creditOf(
      environment,
      intended.map((move, i) => move - made[i]),
    )
    environment.reseed()

    // The small late moves decide the result, so each step's credits are brought to one scale.
    const typical = credits.reduce((sum, credit) => sum + Math.abs(credit), 1e-9) / count
    experience.advantages.set(
      credits.map((credit) => clip(credit / typical, 5)),
      step * count,
    )
    experience.observations.set(observations, step * observations.length)
    experience.outputs.set(outputs, first)
  }
  return experience
}
