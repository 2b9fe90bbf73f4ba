import type { Plugin } from 'vite'

/** glTF-Transform and Draco name Node's modules in code that a page never runs. Only our own imports are worth a warning. */
export const quietDependencies: Plugin = {
  name: 'quiet-dependencies',
  onLog: (_, { message }) =>
    !/externalized for browser compatibility, imported by ".*node_modules\/(@gltf-transform|draco3dgltf)/.test(message),
}
