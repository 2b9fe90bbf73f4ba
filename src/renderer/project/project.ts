import { batch } from '@preact/signals-core'
import { produce } from 'immer'
import { parseJson, validate } from '../../core/formats/parse.ts'
import { projectSchema, type Project } from '../../core/formats/project.ts'
import type { Settings } from '../../core/formats/settings.ts'
import { loadBundledPolicy } from '../../core/policy/bundled.ts'
import { policyHash } from '../../core/policy/policy.ts'
import type { FileToWrite } from '../../shared/host.ts'
import { basename, relative, resolve } from '../../shared/paths.ts'
import type { Flaw } from '../../core/formats/check-text.ts'
import { Document, type Admitted, type Departure, type Place } from '../document/document.ts'
import { openFile, type OpenFile } from '../document/open-file.ts'
import { Stopped } from '../shell/lane.ts'
import { messageOf } from '../shell/notices.ts'
import type { Shell } from '../shell/shell.ts'
import type { JobLane } from '../work/job-lane.ts'
import { policyOf } from '../work/source.ts'
import { planCopy } from './borrowed-files.ts'
import { LinkedFiles, type Files } from './linked-files.ts'
import { LINK_NAMES, linkOf, LINKS, mapPaths, withLink, type LinkName } from './links.ts'

function newProject(file: string): Project {
  return projectSchema.parse({ format: 'shardwright.project', version: 2, source: { file } })
}

/** The open project, and the files that it names. Its place's `name` is also the NAME of its exports. */
export class ProjectDocument extends Document<Project> {
  readonly files: LinkedFiles
  /** Settings as they were read from a file of an earlier version. */
  readonly upgraded = new WeakSet<Settings>()

  constructor(
    shell: Shell,
    private readonly lane: JobLane,
  ) {
    super(shell, {
      format: 'shardwright.project',
      noun: 'project',
      suffix: '.shardwright.json',
      untitled: 'Untitled',
      initial: withLink(newProject('none'), 'source', ''),
      schema: projectSchema,
    })
    this.files = new LinkedFiles(shell, (name) => this.pathOf(name))
  }

  /** Not until a mesh is opened. */
  override get exists(): boolean {
    return this.value.source.file !== ''
  }

  /** Where file dialogs should start: beside the project, unless that is a sample. */
  get workFolder(): string {
    return this.shell.session.ownFolder(this.place.folder)
  }

  /** The absolute path for one that is stored in the project. */
  resolve(path: string): string {
    return resolve(this.place.folder, path)
  }

  /** An absolute path as the project stores it. */
  relative(path: string): string {
    return relative(this.place.folder, path) || '.'
  }

  /** Makes a file one of the project's if it passes its check, in one undo step with whatever `also` changes. */
  async link(name: LinkName, path: string, also?: (draft: Project) => unknown): Promise<void> {
    const linked = (): Project => withLink(withLink(this.value, name, undefined), name, this.relative(path))
    const file = await this.checked(name, path, linked())
    batch(() => {
      this.files.take({ [name]: file })
      this.replace(
        `Choose ${LINKS[name].noun}`,
        produce(linked(), (draft) => void also?.(draft)),
      )
    })
  }

  /** Asks for a file, and links it. */
  async chooseLink(name: LinkName): Promise<void> {
    const { noun, filters } = LINKS[name]
    const path = await this.shell.host.chooseOpen({
      title: `Choose the ${noun}`,
      filters,
      defaultPath: this.workFolder,
    })
    if (path !== undefined) await this.link(name, path)
  }

  /** Reads a linked file again. If the new contents can't be used, the old ones stay. */
  async reloadLink(name: LinkName): Promise<void> {
    const path = this.pathOf(name)
    if (path !== undefined) this.files.take({ [name]: await this.checked(name, path, this.value) })
  }

  /** Any file but JSON is taken for a mesh to start a project on. The importer knows best what to say if it is none. */
  protected override async read(path: string): Promise<{ stored: Project; isOwn: boolean }> {
    if (!/\.json$/i.test(path)) return { stored: newProject(basename(path)), isOwn: false }
    const json = parseJson(basename(path), await this.shell.host.read(path))
    const stored = validate(basename(path), projectSchema, json)
    if (Object(json).version !== stored.version) this.upgraded.add(stored.settings)
    return { stored, isOwn: true }
  }

  protected override async admit(stored: Project, place: Place): Promise<Admitted<Project> | undefined> {
    const files: Files = {}
    let value = stored
    for (const name of LINK_NAMES) {
      const link = linkOf(value, name)
      if (link === undefined) continue
      const stated = resolve(place.folder, link)
      const file = await (stated === place.origin ? this.checked(name, stated, value) : this.find(name, value, place))
      if (file === undefined) return undefined
      if (file === 'without') value = withLink(value, name, undefined)
      else {
        files[name] = file
        if (file.path !== stated) value = withLink(value, name, relative(place.folder, file.path))
      }
    }
    return { value, isMended: value !== stored, settle: () => this.files.take(files) }
  }

  protected override async flawsOf(project: Project): Promise<Flaw[]> {
    const flaws: Flaw[] = []
    const note = (path: string[]) => (error: unknown) => void flaws.push({ path, message: messageOf(error) })
    await loadBundledPolicy(project.policy.bundled).catch(note(['policy', 'bundled']))
    for (const name of LINK_NAMES) {
      const link = linkOf(project, name)
      if (link === undefined || this.resolve(link) === this.files.get(name)?.path) continue
      await this.checked(name, this.resolve(link), project).catch(note(LINKS[name].field))
    }
    return flaws
  }

  protected override async depart(folder: string): Promise<Departure<Project>> {
    const copies = new Map<string, string>()
    const files: FileToWrite[] = []
    for (const file of Object.values(this.files.all)) {
      if (!this.shell.session.isBorrowed(file.path)) continue
      const copy = await planCopy(this.shell.host, file, folder)
      copies.set(file.path, copy.path)
      files.push(...copy.files)
    }
    const oldFolder = this.place.folder
    function move(path: string): string {
      const absolute = resolve(oldFolder, path)
      return relative(folder, copies.get(absolute) ?? absolute) || '.'
    }
    const { policy: used } = this.value
    // A policy that can't be loaded must not stop a save.
    const isLoaded = used.file === undefined || this.files.get('policy')
    const hash = isLoaded && (await policyOf(used.bundled, this.files.get('policy')).then(policyHash, () => undefined))
    const withHash = (project: Project): Project =>
      produce(project, ({ policy }) => {
        if (hash && policy.file === used.file && policy.bundled === used.bundled) policy.hash = hash
      })
    return { files, rewrite: (value) => mapPaths(withHash(value), move) }
  }

  private pathOf(name: LinkName): string | undefined {
    const link = linkOf(this.value, name)
    return link && this.resolve(link)
  }

  private async checked(name: LinkName, path: string, project: Project): Promise<OpenFile> {
    const file = await openFile(this.shell.host, path)
    await LINKS[name].check(file, { project, lane: this.lane, tab: this.shell.tab })
    return file
  }

  /** The file that a project names or, if that is missing or useless, the designer's answer to that. */
  private async find(name: LinkName, project: Project, { folder }: Place): Promise<OpenFile | 'without' | undefined> {
    const { host, dialogs } = this.shell
    const { noun, filters, without } = LINKS[name]
    const stated = resolve(folder, linkOf(project, name)!)
    let chosen: string | undefined
    for (;;) {
      let [title, trouble] = [`Where is ${basename(stated)}?`, `The project's ${noun} is no longer at ${stated}.`]
      try {
        // Looked up as a side file is, so that a path written on Windows is found in any letter case.
        const path = chosen ?? (await host.findSide(stated, basename(stated)))
        if (path !== undefined) {
          title = `${basename(path)} can't be used`
          return await this.checked(name, path, project)
        }
      } catch (error) {
        if (error instanceof Stopped) return undefined
        trouble = messageOf(error)
      }
      const message = without ? `${trouble} ${without}` : trouble
      const choice = await dialogs.ask({
        title,
        message,
        choices: without ? ['Locate…', 'Go on without'] : ['Locate…'],
      })
      if (choice !== 'Locate…') return choice && 'without'
      chosen = await host.chooseOpen({ title: `Choose the ${noun}`, filters, defaultPath: folder })
      if (chosen === undefined) return undefined
    }
  }
}
