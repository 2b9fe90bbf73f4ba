// Loaded into the host. While a file named `fault` is in its folder, writes there stop halfway with the code it holds.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'

const { writeFile } = fs.promises

fs.promises.writeFile = async (path, bytes, options) => {
  if (!fs.existsSync('fault') || !String(path).startsWith(process.cwd())) return writeFile(path, bytes, options)
  await writeFile(path, bytes.slice(0, bytes.length / 2), options)
  const code = fs.readFileSync('fault', 'utf8')
  throw Object.assign(new Error(code), { code })
}
syncBuiltinESMExports()
