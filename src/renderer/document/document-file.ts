import { basename, dirname, join } from 'pathe'
import type { z } from 'zod'
import { create, type StoreApi, type UseBoundStore } from 'zustand'
import { formatJson, parseFile, validate } from '../../core/formats/parse.ts'
import type { Draft, FileToWrite } from '../../shared/host.ts'
import { host } from '../host/host.ts'
import { isBorrowed, ownFolder, rememberFile } from '../host/session.ts'
import { ask, notify } from '../ui/index.ts'
import type { Document } from './document.ts'

export interface DocumentFileOptions<Value> {
  document: Document<Value>
  schema: z.ZodType<Value>
  /** The file's `format` field, by which File > Open knows it. */
  format: string
  /** As in "Save the mass table". */
  noun: string
  /** Such as `.masses.json`. */
  suffix: string
  /** Its name until it is saved. */
  untitled: string
  /** Runs before a value becomes the document. It may mend the value, throw, or give nothing to cancel. */
  prepare?(value: Value, folder: string): Promise<Value | undefined>
  /** What must change, and what must be written too, for the document to be saved in `folder`. */
  prepareSave?(folder: string): Promise<{ rewrite(value: Value): Value; files: FileToWrite[] }>
}

export interface Place {
  /** Absent until it is saved. */
  path?: string
  /** What its paths are relative to. */
  folder: string
  /** Without the suffix. */
  name: string
}

type FileState = Place & { unsaved: boolean }

/** A document's life on disk. As a workspace's `file`, it gets Open, Save, Undo, recovery and the JSON view. */
export interface DocumentFile<Value = unknown> extends DocumentFileOptions<Value> {
  useState: UseBoundStore<StoreApi<FileState>>
  /** These give false if the designer cancels. All but the saves first ask about unsaved work. */
  open(path: string): Promise<boolean>
  start(value: Value, place?: Place): Promise<boolean>
  recover(draft: Draft): Promise<boolean>
  save(): Promise<boolean>
  saveAs(): Promise<boolean>
  /** Asks nothing, and replaces any file at `path`. */
  saveTo(path: string): Promise<boolean>
}

export function createDocumentFile<Value>(options: DocumentFileOptions<Value>): DocumentFile<Value> {
  const { document, schema, noun, suffix, untitled } = options
  const useState = create<FileState>(() => ({ folder: '', name: untitled, unsaved: false }))
  let saved: Value | undefined = document.get()
  /** Of the file as it was last read or written. */
  let stamp: string | undefined
  document.subscribe((value) => useState.setState({ unsaved: value !== saved }))

  function placeOf(path: string): Place {
    const file = basename(path)
    const name = file.toLowerCase().endsWith(suffix) ? file.slice(0, -suffix.length) : file.replace(/\.json$/i, '')
    return { path: isBorrowed(path) ? undefined : path, folder: dirname(path), name }
  }

  async function mayDiscard(): Promise<boolean> {
    const { unsaved, name } = useState.getState()
    if (!unsaved) return true
    const message = `The ${noun} "${name}" has changes that are not saved.`
    const choice = await ask({ title: 'Save your changes?', message, choices: ['Save', "Don't save"] })
    return choice === 'Save' ? save() : choice !== undefined
  }

  async function start(value: Value, place: Place = { folder: '', name: untitled }, isSaved = true): Promise<boolean> {
    const prepared = options.prepare ? await options.prepare(value, place.folder) : value
    if (prepared === undefined || !(await mayDiscard())) return false
    stamp = place.path && (await host.stamp(place.path))
    saved = isSaved ? value : undefined
    useState.setState({ path: undefined, ...place, unsaved: prepared !== saved })
    document.reset(prepared)
    return true
  }

  async function open(path: string): Promise<boolean> {
    // Saving first would change the very file that is about to be read.
    if (path === useState.getState().path && useState.getState().unsaved) return revert(path)
    return start(parseFile(basename(path), schema, await host.read(path)), placeOf(path))
  }

  async function revert(path: string): Promise<boolean> {
    const message = `${basename(path)} is already open, with changes that are not saved.`
    if (!(await ask({ title: 'Go back to the saved file?', message, choices: ['Revert'] }))) return false
    useState.setState({ unsaved: false })
    return open(path).finally(() => useState.setState({ unsaved: document.get() !== saved }))
  }

  async function saveTo(path: string): Promise<boolean> {
    const place = { ...placeOf(path), path }
    const { rewrite = (value: Value) => value, files = [] } = (await options.prepareSave?.(place.folder)) ?? {}
    const before = document.get()
    const value = rewrite(before)
    // Validating also puts the fields in the schema's order, which keeps diffs small.
    const bytes = new TextEncoder().encode(formatJson(validate(basename(path), schema, value)))
    await host.write([...files, { path, bytes }])
    stamp = await host.stamp(path)
    saved = value
    document.rewrite((step) => (step === before ? value : rewrite(step)))
    useState.setState({ ...place, unsaved: document.get() !== saved })
    notify.info(`Saved ${basename(path)}`)
    await rememberFile(path)
    return true
  }

  async function save(): Promise<boolean> {
    const { path } = useState.getState()
    if (path === undefined) return saveAs()
    const onDisk = await host.stamp(path)
    return (
      (onDisk === undefined || onDisk === stamp || (await mayReplace(path, 'was changed by another program'))) &&
      saveTo(path)
    )
  }

  async function saveAs(): Promise<boolean> {
    const { folder, name } = useState.getState()
    const chosen = await host.chooseSave({
      title: `Save the ${noun}`,
      defaultPath: join(ownFolder(folder), name + suffix),
      filters: [{ name: `Shardwright ${noun}`, extensions: ['json'] }],
    })
    if (chosen === undefined) return false
    if (chosen.toLowerCase().endsWith(suffix)) return saveTo(chosen)
    const path = chosen.replace(/\.json$/i, '') + suffix
    return ((await host.stamp(path)) === undefined || (await mayReplace(path, 'already exists'))) && saveTo(path)
  }

  function recover({ text, name, path, folder }: Draft): Promise<boolean> {
    return start(validate(name, schema, JSON.parse(text)), { name, path, folder }, false)
  }

  return { ...options, useState, open, start, recover, save, saveAs, saveTo }
}

async function mayReplace(path: string, reason: string): Promise<boolean> {
  const message = `${basename(path)} ${reason}.`
  return (await ask({ title: 'Replace the file?', message, choices: ['Replace'] })) !== undefined
}
