import { dialog, type BrowserWindow, type OpenDialogOptions } from 'electron'
import { normalize as toNative } from 'node:path'
import type { ChooseOptions, FileDialogs } from '../shared/host.ts'
import { normalize } from '../shared/paths.ts'

export function nativeDialogs(window: BrowserWindow): FileDialogs {
  async function open(
    options: ChooseOptions,
    properties: OpenDialogOptions['properties'],
  ): Promise<string | undefined> {
    const { canceled, filePaths } = await dialog.showOpenDialog(window, { ...withNativePath(options), properties })
    return canceled ? undefined : normalize(filePaths[0])
  }
  return {
    chooseOpen: (options) => open(options, ['openFile']),
    chooseFolder: (options) => open(options, ['openDirectory', 'createDirectory']),
    async chooseSave(options) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        ...withNativePath(options),
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      })
      return canceled ? undefined : normalize(filePath)
    },
  }
}

/** Windows' dialogs ignore a path with forward slashes. */
function withNativePath(options: ChooseOptions): ChooseOptions {
  return options.defaultPath ? { ...options, defaultPath: toNative(options.defaultPath) } : options
}
