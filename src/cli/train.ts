import { existsSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { basename, join } from 'node:path'
import { MessageChannel, Worker } from 'node:worker_threads'
import { SingleBar } from 'cli-progress'
import { wrap, type Endpoint } from 'comlink'
import { InvalidArgumentError, Option, type Command } from 'commander'
import { counted } from '../core/counted.ts'
import { recipeSchema, type Recipe } from '../core/formats/recipe.ts'
import { settingsSchema } from '../core/formats/settings.ts'
import { exampleOf, type Example } from '../core/likeness/example.ts'
import { prepareProp } from '../core/pipeline/prepare-prop.ts'
import { writePolicy } from '../core/policy/policy-file.ts'
import { policyHash, type Policy } from '../core/policy/policy.ts'
import { cropped, decodePicture, type Crop } from '../core/tracing/picture.ts'
import { upright } from '../core/tracing/upright.ts'
import type { ActorEndpoint } from '../core/training/learner.ts'
import type { Subject } from '../core/training/practice.ts'
import { readRecipe } from '../core/training/read-recipe.ts'
import { subjectsOf } from '../core/training/subjects.ts'
import { Trainer, type Report } from '../core/training/trainer.ts'
import { PACKAGE_ROOT } from '../node/package-root.ts'
import { readInput, readModel } from '../node/read-files.ts'
import { readProject } from '../node/read-project.ts'
import { writeFiles } from '../node/write-files.ts'
import { integer, positive, seed, share } from './flags.ts'
import { figure, printJson, printText, printWarning } from './output.ts'
import { loadPolicy, policyNamed } from './policies.ts'

interface Flags {
  out: string
  like?: string
  threshold?: number
  crop?: Crop
  config?: string
  mesh?: string[]
  from?: string
  seconds?: number
  updates?: number
  seed: number
  threads?: number
  json?: boolean
}

/** What the build makes of train-worker.ts. */
const WORKER = join(PACKAGE_ROOT, 'dist/cli/train-worker.js')
const INTERRUPTED = 130
/** For a look, when no length is given. */
const LOOK_UPDATES = 300

function crop(text: string): Crop {
  const [left, top, right, bottom, ...more] = text.split(',').map(share)
  if (more.length === 0 && left < right && top < bottom) return { left, top, right, bottom }
  throw new InvalidArgumentError('Give left,top,right,bottom as shares of the picture, such as 0.1,0,0.9,0.5.')
}

export function define(command: Command): void {
  command
    .requiredOption('--out <file>', 'where the best policy so far is kept: NAME.policy.json or NAME.onnx')
    .option('--like <picture>', 'a PNG or JPEG of cracks, whose look the policy is to learn')
    .option('--threshold <0..1>', '0 takes its faintest lines, 1 only the boldest; default: 0.5', share)
    .option('--crop <left,top,right,bottom>', 'the part of it to use, as shares of its size', crop)
    .option('--config <file>', 'a recipe in YAML or JSON: the reward and the settings of PPO')
    .option(
      '--mesh <file>',
      'a mesh to train on, or a project with its paint (repeatable); default: generated shapes',
      (file: string, files: string[] = []) => [...files, file],
    )
    .option('--from <policy>', 'a policy file, or the name of a bundled policy, to train further')
    .addOption(new Option('--seconds <n>', 'how long to train').argParser(positive).conflicts('updates'))
    .option('--updates <n>', 'how many updates to train for; such a run repeats exactly', integer(0))
    .option('--seed <n>', 'of the first weights and the practice breaks', seed, 1)
    .option('--threads <n>', 'how many play the environments; default: one for each core', integer(1, 64))
    .action(train)
}

async function train(flags: Flags, command: Command): Promise<void> {
  const { out, like, config, mesh = [], seconds, seed } = flags
  if (like === undefined && (flags.threshold !== undefined || flags.crop)) {
    command.error('error: --threshold and --crop are for a picture. Give --like too.')
  }
  const from = flags.from === undefined ? undefined : await loadPolicy(policyNamed(flags.from))
  const recipe = await recipeOf(config, from)
  const subjects: Subject[] = []
  const example = await exampleFor(flags, from)
  const updates = flags.updates ?? (example && seconds === undefined ? LOOK_UPDATES : undefined)
  if (example && mesh.length > 0) printWarning('A look is learned for every prop at once, so --mesh is not used.')
  for (const path of example ? [] : mesh) subjects.push(...(await readSubjects(path)))

  const save = (policy: Policy): Promise<void> => {
    const training = { ...policy.training!, command: commandOf(flags) }
    return writeFiles(
      [{ path: out, bytes: writePolicy(out, { ...policy, training }) }],
      [like, config, ...mesh].filter((path) => path !== undefined),
    )
  }
  // A network that has learned nothing yet does not replace an earlier run's policy.
  let kept = 0
  const isWorthSaving = (): boolean => kept > 0 || updates === 0 || !existsSync(out)

  const threads = Math.min(flags.threads ?? availableParallelism(), recipe.environment.num_envs)
  const channels = Array.from({ length: threads }, () => new MessageChannel())
  const workers = channels.map(({ port2 }) => new Worker(WORKER, { workerData: port2, transferList: [port2] }))
  const crash = new Promise<never>((_, reject) => workers.forEach((worker) => worker.once('error', reject)))
  const bar = new SingleBar({
    format: '{bar} {percentage}% {status}',
    barsize: 20,
    noTTYOutput: true,
    notTTYSchedule: 5000,
  })
  let [done, reward] = [0, NaN]
  const trainer = new Trainer(
    channels.map(({ port1 }) => wrap<ActorEndpoint>(port1 as unknown as Endpoint)),
    {
      recipe,
      seed,
      seconds,
      updates,
      from,
      example,
      subjects,
      async onCheckpoint(policy, update) {
        ;[reward, kept] = [policy.scores!.reward, update]
        if (isWorthSaving()) await save(policy)
      },
      onReport({ update, progress, secondsLeft }: Report) {
        if (done === 0) bar.start(1, 0, { status: 'starting' })
        done = update
        bar.update(progress, {
          status: `update ${update}, best reward ${figure(reward)}, ${Math.ceil(secondsLeft)} s left`,
        })
      },
    },
  )
  const interrupt = (): void => {
    process.exitCode = INTERRUPTED
    trainer.stop()
  }
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt)

  const best = await Promise.race([trainer.run(), crash]).finally(() => {
    bar.stop()
    return Promise.all(workers.map((worker) => worker.terminate()))
  })
  const wasStopped = process.exitCode === INTERRUPTED
  if (!wasStopped || isWorthSaving()) await save(best)
  if (wasStopped) process.stderr.write(`Stopped after ${counted(done, 'update')}. To go on, add --from ${out}.\n`)
  const hash = policyHash(best)
  if (flags.json) printJson({ file: out, hash, updates: done, bestUpdate: kept, stopped: wasStopped, ...best.scores })
  else printText(`${out}: policy ${hash}, from update ${kept} of ${done}, reward ${figure(reward)}`)
}

/** A policy that was taught a look goes on learning it, unless it is given meshes to place sites in. */
async function exampleFor({ like, crop, threshold, mesh }: Flags, from?: Policy): Promise<Example | undefined> {
  if (like === undefined) return mesh ? undefined : from?.taught?.example
  const bytes = await readInput(like)
  const picture = upright(await decodePicture(basename(like), bytes), bytes)
  return exampleOf(basename(like), crop ? cropped(picture, crop) : picture, threshold)
}

async function recipeOf(config: string | undefined, from: Policy | undefined): Promise<Recipe> {
  if (config === undefined) return from?.recipe ?? recipeSchema.parse({})
  const { recipe, ignored } = readRecipe(config, await readInput(config), from?.recipe)
  if (ignored.length > 0) printWarning(`${config}: these settings do not apply here: ${ignored.join(', ')}.`)
  return recipe
}

async function readSubjects(path: string): Promise<Subject[]> {
  const project = /\.json$/i.test(path) ? (await readProject(path)).project : undefined
  const { model } = await readModel(project?.source.file ?? path, project?.source)
  const prop = await prepareProp(model, project?.settings ?? settingsSchema.parse({}))
  return subjectsOf(prop, project?.settings)
}

/** Files go by name alone: a policy is passed around, and should not tell of the folders it was made in. */
function commandOf({ like, threshold, crop, config, mesh = [], from, seconds, updates, seed }: Flags): string {
  const files = [['like', like], ['config', config], ...mesh.map((file) => ['mesh', file]), ['from', from]]
  const flags = [
    ...files.map(([flag, file]) => [flag, file && basename(file)]),
    ...Object.entries({ threshold, crop: crop && Object.values(crop).join(), seconds, updates, seed }),
  ]
  return [
    'shardwright train',
    ...flags.flatMap(([flag, value]) => (value === undefined ? [] : `--${flag} ${value}`)),
  ].join(' ')
}
