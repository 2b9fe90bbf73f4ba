import type { Command } from 'commander'

/** A command's file gives it its arguments, options and action. `--json` is added to all. */
export interface CommandModule {
  define(command: Command): void
}

/** Only the command that runs is loaded. */
export const COMMANDS: Record<string, { summary: string; load: () => Promise<CommandModule> }> = {
  push: {
    summary: 'run a push-apart scenario, and print its overlaps and last positions',
    load: () => import('./push.ts'),
  },
  fracture: { summary: 'break meshes, and export a preset for each', load: () => import('./fracture/index.ts') },
  bake: { summary: 'record a break as an animation that needs no physics', load: () => import('./bake.ts') },
  train: { summary: 'train or fine-tune a policy', load: () => import('./train.ts') },
  inspect: { summary: 'check a file, and say what is in it', load: () => import('./inspect/index.ts') },
  edit: { summary: 'serve the editor to a browser, and print its address', load: () => import('./edit.ts') },
}
