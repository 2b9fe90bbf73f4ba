// What the editor may ask of whatever serves it. Every path is absolute, with forward slashes.

export interface Session {
  version: string
  /** Files named when the editor was started. */
  launchFiles: string[]
  samples: string[]
  /** The folders that the in-page file dialog offers. Work starts in the first. */
  folders: string[]
  /** Where samples and dropped copies live. A saved project must not depend on them. */
  borrowedFolders: string[]
}

export interface FileToWrite {
  path: string
  bytes: Uint8Array
}

/** All the files that one export of a prop gives. */
export interface ExportSet {
  folder: string
  /** What the files' names start with. */
  name: string
  /** The mesh. */
  source: string
  /** The other files that it is made from, which it must not replace. */
  inputs: string[]
  /** NAME.intact.glb is among them. */
  files: { name: string; bytes: Uint8Array }[]
}

export type ExportOutcome =
  /** `removed` are the files of the earlier export that this one has no use for. */
  | { kind: 'written'; removed: string[] }
  /** Another prop's export has the name, and nothing was written. */
  | { kind: 'taken'; message: string }

export interface FolderEntry {
  name: string
  isFolder: boolean
}

/** Unsaved work, kept until its document is saved or discarded. */
export interface Draft {
  id: string
  /** The document's `format`. */
  format: string
  name: string
  /** Absent if it was never saved. */
  path?: string
  /** What its paths are relative to. */
  folder: string
  text: string
  /** The stamp of its file when that was last read or saved. */
  stamp?: string
  /** Text in the JSON view that the document has not taken. */
  typed?: string
  /** In milliseconds since 1970. */
  time: number
}

/** Implemented once, in src/node, and carried by Electron's IPC or by HTTP. */
export interface FileService {
  session(): Promise<Session>
  read(path: string): Promise<Uint8Array>
  /** The path of a file that the model at `path` links to, or nothing if it is missing. */
  findSide(path: string, link: string): Promise<string | undefined>
  /** A text that changes whenever the file does, or nothing if the file is missing. */
  stamp(path: string): Promise<string | undefined>
  list(folder: string): Promise<FolderEntry[]>
  /** Writes all the files or none, making folders as needed. */
  write(files: FileToWrite[]): Promise<void>
  /** Replaces the prop's earlier export, whole or not at all; another prop's only if `replacesOther`. */
  writeExport(set: ExportSet, replacesOther: boolean): Promise<ExportOutcome>
  /** Keeps copies of files, given by relative path, whose place a browser won't tell. Returns their folder. */
  keepCopies(files: FileToWrite[]): Promise<string>
  recentFiles(): Promise<string[]>
  addRecentFile(path: string): Promise<void>
  /** The drafts of editors that are no longer running, newest first. */
  drafts(): Promise<Draft[]>
  keepDraft(draft: Draft): Promise<void>
  dropDraft(id: string): Promise<void>
}

export interface ChooseOptions {
  title: string
  /** The file or folder to start at. */
  defaultPath?: string
  /** Extensions have no leading dot. */
  filters?: { name: string; extensions: string[] }[]
}

/** Each gives nothing if the designer cancels. */
export interface FileDialogs {
  chooseOpen(options: ChooseOptions): Promise<string | undefined>
  chooseSave(options: ChooseOptions): Promise<string | undefined>
  chooseFolder(options: ChooseOptions): Promise<string | undefined>
}

export interface Host extends FileService, FileDialogs {}

/** The outcome of a call. Errors travel as values, because IPC garbles thrown ones. */
export type Reply = { value?: unknown; error?: undefined } | { error: string; isInputError: boolean }
