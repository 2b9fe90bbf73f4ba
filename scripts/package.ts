// Makes this system's installer in release/, around the Electron in SHARDWRIGHT_ELECTRON if that is set.
import { execFileSync, spawnSync } from 'node:child_process'
import { dirname, resolve } from 'node:path'
import { OWN_ELECTRON } from './programs.ts'

function flagsFor(electron: string): string[] {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
  const version = execFileSync(electron, ['-p', 'process.versions.electron'], { env, encoding: 'utf8' }).trim()
  // On macOS the program lies in Electron.app/Contents/MacOS.
  const folder = resolve(dirname(electron), process.platform === 'darwin' ? '../../..' : '.')
  return [`--config.electronDist=${folder}`, `--config.electronVersion=${version}`]
}

const flags = [...(OWN_ELECTRON ? flagsFor(OWN_ELECTRON) : []), ...process.argv.slice(2)]
// npm names its own script, which needs no shell on Windows.
const builder = [process.env.npm_execpath!, 'exec', '--yes', '--', 'electron-builder@26', ...flags]
process.exitCode = spawnSync(process.execPath, builder, { stdio: 'inherit' }).status ?? 1
