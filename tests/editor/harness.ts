// The editor with no page: the real file service on a temporary folder, and its workers' jobs in this thread.
import { expose } from 'comlink'
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { test as base, expect, vi } from 'vitest'
import { Actor } from '../../src/core/training/actor.ts'
import { createFileService } from '../../src/node/host/file-service.ts'
import { Editor } from '../../src/renderer/editor/editor.ts'
import { start } from '../../src/renderer/editor/start.ts'
import { Workbench } from '../../src/renderer/fracture/state/workbench.ts'
import { Arena } from '../../src/renderer/push/state/arena.ts'
import { Unreachable } from '../../src/renderer/shell/platform.ts'
import { until } from '../../src/renderer/shell/watch.ts'
import { Training } from '../../src/renderer/train/state/training.ts'
import { PictureJobs } from '../../src/renderer/train/work/picture-jobs.ts'
import { TrainerHost } from '../../src/renderer/train/work/trainer-host.ts'
import { Jobs } from '../../src/renderer/work/jobs.ts'
import { WORKSPACES } from '../../src/renderer/workspaces.ts'
import { join, resolve } from '../../src/shared/paths.ts'
import { readJson } from './files.ts'

export { expect, until }

const JOBS = {
  jobs: () => new Jobs(),
  pictures: () => new PictureJobs(),
  trainer: () => new TrainerHost(),
  actor: () => new Actor(),
  preview: async () => new (await import('../../src/renderer/fracture/preview/preview-jobs.ts')).PreviewJobs(),
}

function startWorker(name) {
  const { port1, port2 } = new MessageChannel()
  void Promise.resolve(JOBS[name]()).then((jobs) => expose(jobs, port2))
  return Object.assign(port1, { terminate: () => port1.close() })
}

export const test = base.extend({
  /** Empty at first, and the only folder granted to the editor. */
  // oxlint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  async folder({}, provide) {
    const root = realpathSync(mkdtempSync(join(tmpdir(), 'shardwright-')))
    mkdirSync(join(root, 'work'))
    vi.stubEnv('SHARDWRIGHT_DATA', join(root, 'data'))
    await provide(join(root, 'work'))
    vi.unstubAllEnvs()
    rmSync(root, { recursive: true, force: true, maxRetries: 3 })
  },

  /**
   * Starts an editor, on a file in the folder if one is named. `answers` are for the questions of its start. It has
   * no samples unless `samples` is set. `files` replaces methods of the file service.
   */
  async launch({ folder }, provide) {
    const living = new Map()
    async function launch(file, { answers = [], samples = false, storage = new Map(), hash = '', ...options } = {}) {
      const launchFiles = file ? [resolve(folder, file)] : []
      const service = { ...createFileService({ launchFiles, folders: [folder], confined: true }), ...options.files }
      const outside = { isHostUp: true, downloads: [], addresses: [], workers: [] }
      const session = async () => ({ ...(await service.session()), ...(!samples && { samples: [] }) })
      const files = Object.fromEntries(
        Object.entries({ ...service, session }).map(([name, call]) => [
          name,
          (...args) => (outside.isHostUp ? call(...args) : Promise.reject(new Unreachable('The host has stopped.'))),
        ]),
      )
      const held = []
      const tab = {
        storage: { getItem: (key) => storage.get(key) ?? null, setItem: (key, value) => storage.set(key, value) },
        hold: (name) => held.push(name),
        held: async () => [...living.values()].flat(),
        download: (name, bytes) => outside.downloads.push({ name, bytes }),
        openAnother: (address) => outside.addresses.push(address),
        takeHash: () => hash,
        canDecode: async () => true,
      }
      const workers = { cores: options.cores ?? 1, start: (name) => (outside.workers.push(name), startWorker(name)) }
      const editor = new Editor({ files, tab, workers, desktop: options.desktop }, WORKSPACES)
      living.set(editor, held)
      const driver = Object.assign(outside, driverOf(editor, folder), {
        /** Ends it with no chance to clean up, just after its drafts were last written. */
        async kill() {
          for (const drafts of editor.drafts.values()) await drafts.flush()
          editor.dispose()
          living.delete(editor)
        },
        async reload(...answers) {
          await driver.kill()
          return launch(file, { samples, storage, answers })
        },
      })
      driver.askedAtStart = await driver.answer(start(editor), ...answers)
      await driver.settle()
      return driver
    }
    await provide(launch)
    for (const editor of living.keys()) editor.dispose()
    for (const editor of living.keys()) for (const drafts of editor.drafts.values()) await drafts.flush()
  },
})

function driverOf(editor, folder) {
  const bench = editor.get(Workbench)

  /**
   * Waits for `work`, and answers its dialogs in order: with a choice, a text, a path in the folder, or `undefined` for
   * Cancel. It fails on any other number of them. Gives the title and message of each.
   */
  async function answer(work, ...answers) {
    const asked = []
    const ended = Promise.resolve(work).then(() => undefined)
    for (;;) {
      const dialog = await Promise.race([until(() => editor.dialogs.open.value.at(-1)), ended])
      if (!dialog) break
      asked.push([dialog.title, dialog.message].filter(Boolean).join(' '))
      if (asked.length > answers.length) throw new Error(`An unexpected question: ${asked.at(-1)}`)
      const given = answers[asked.length - 1]
      if (dialog.kind === 'choice' && given) expect(dialog.choices).toContain(given)
      dialog.close(dialog.kind === 'file' && given ? resolve(folder, given) : given)
    }
    expect(asked, 'the questions asked').toHaveLength(answers.length)
    return asked
  }

  /** Waits until the break follows the project. */
  const settle = () => until(() => !bench.isBusy)

  async function run(id, ...answers) {
    const command = editor.commands.value.find((each) => (each.id ?? each.label) === id)
    expect(command && command.enabled !== false, `the command "${id}" is enabled`).toBe(true)
    return answer(editor.run(id), ...answers)
  }

  return {
    editor,
    project: editor.project,
    breaker: editor.breaker,
    bench,
    training: editor.get(Training),
    arena: editor.get(Arena),
    answer,
    settle,
    run,
    open: (name, ...answers) => run('Open…', name, ...answers).then((asked) => settle().then(() => asked.slice(1))),
    /** Changes settings of the project, and waits for the break. */
    set: (settings) => (bench.editSettings('Set', (draft) => Object.assign(draft, settings)), settle()),
    /** The texts of the notices that are shown. */
    said: () => editor.notices.shown.value.map(({ text }) => text).join('\n'),
    /** Presses a notice's button. */
    act(label, ...answers) {
      const notice = editor.notices.shown.value.findLast(({ action }) => action?.label === label)
      notice.dismiss()
      return answer(notice.action.run(), ...answers)
    },
    /** Exports to `out`, and gives the preset. */
    async exported() {
      await run('Export', ...(editor.project.value.exportFolder ? [] : ['out']))
      expect(bench.exporter.state.value).toBe('current')
      return readJson(folder, `out/${editor.project.place.name}.fracture.json`)
    },
  }
}
