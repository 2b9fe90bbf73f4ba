import { Command, CommanderError } from 'commander'
import { version } from '../../package.json'
import { COMMANDS } from './commands.ts'
import { messageOf, printError, printJson } from './output.ts'

const [DONE, BAD_INPUT, BAD_USAGE] = [0, 1, 2]

/** The whole command line or, with `only`, the list of commands and that one in full. */
export async function createProgram(only?: (name: string) => boolean): Promise<Command> {
  const program = new Command('shardwright')
    .description('Break game meshes the way the designer asked, and tune who shoves whom.')
    .version(version)
    .configureOutput({ outputError: (message) => printError(message.replace(/^error: /, '').trimEnd()) })
    .exitOverride()
  for (const [name, { summary, load }] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary)
    command.showHelpAfterError(`See "shardwright ${name} --help".`)
    if (only?.(name) ?? true) (await load()).define(command)
    command.option('--json', 'print the result as one JSON value, and nothing else, on standard output')
  }
  return program
}

/** Gives the exit code. An action that has reported its own failures sets `process.exitCode`. */
export async function run(args: string[]): Promise<number> {
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', () => {})
  try {
    const program = await createProgram((name) => args.slice(0, 2).includes(name))
    await program.parseAsync(args, { from: 'user' })
    return Number(process.exitCode ?? DONE)
  } catch (error) {
    const isUsage = error instanceof CommanderError
    if (isUsage && error.exitCode === 0) return DONE
    if (!isUsage) printError(messageOf(error))
    if (args.includes('--json'))
      printJson({ error: isUsage ? error.message.replace(/^error: /, '') : messageOf(error) })
    return isUsage ? BAD_USAGE : BAD_INPUT
  }
}
