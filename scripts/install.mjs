// Installs the dependencies if any is missing or at another version than the lock file's. It is plain JavaScript,
// because nothing that could run TypeScript is there yet.
import { spawnSync } from 'node:child_process'
import { existsSync, lstatSync, readFileSync } from 'node:fs'

/** @type {(path: string) => { version?: string, packages?: object } | undefined} */
const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined)

const { packages } = readJson('package-lock.json')
const names = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies })
const folders = names.map((name) => `node_modules/${name}`)

if (folders.some((folder) => readJson(`${folder}/package.json`)?.version !== packages[folder].version)) {
  if (lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()) {
    console.error('Dependencies are missing, but node_modules is a link to a shared folder. Install them there.')
    process.exit(1)
  }
  console.error('Installing the dependencies…')
  // The flags override what an enclosing `npm install --global` or `--omit=dev` passes down.
  const flags = '--ignore-scripts --include=dev --global=false --location=project --prefix=. --no-audit --no-fund'
  process.exitCode = spawnSync(`npm ci ${flags}`, { shell: true, stdio: ['ignore', 2, 2] }).status ?? 1
}
