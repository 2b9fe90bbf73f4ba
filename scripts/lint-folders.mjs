// An oxlint plugin. Its one rule: no folder of src imports another in a circle, types and lazy imports included.
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'

const SPECIFIER = /(?:from|import|import\(|new URL\()\s*'(\.[^']*)'/g

/**
 * The two neighbouring folders that an import leads from and to. A folder counts with all that is below it.
 * @param {string} root
 * @param {string} file
 * @param {string} specifier
 * @returns {[from: string, to: string] | undefined}
 */
function crossingOf(root, file, specifier) {
  const [from, to] = [file, resolve(dirname(file), specifier)].map((path) => relative(root, dirname(path)).split(sep))
  const fork = from.findIndex((name, depth) => name !== to[depth])
  if (fork < 0 || !from[fork] || !to[fork] || to[0] === '..') return undefined
  return [from.slice(0, fork + 1).join('/'), to.slice(0, fork + 1).join('/')]
}

/**
 * For each folder, those that it imports.
 * @param {string} root
 * @returns {Map<string, Set<string>>}
 */
function graphOf(root) {
  const graph = new Map()
  for (const name of readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((name) => /\.tsx?$/.test(name))) {
    const file = join(root, name)
    for (const [, specifier] of readFileSync(file, 'utf8').matchAll(SPECIFIER)) {
      const [from, to] = crossingOf(root, file, specifier) ?? []
      if (from) graph.set(from, (graph.get(from) ?? new Set()).add(to))
    }
  }
  return graph
}

/**
 * The shortest chain of imports between two folders.
 * @param {Map<string, Set<string>>} graph
 * @param {string} start
 * @param {string} end
 * @returns {string[] | undefined}
 */
function chainOf(graph, start, end) {
  const chains = new Map([[start, [start]]])
  for (const [folder, chain] of chains) {
    for (const next of graph.get(folder) ?? []) if (!chains.has(next)) chains.set(next, [...chain, next])
  }
  return chains.get(end)
}

/** @type {Map<string, Set<string>> | undefined} */
let graph

export default {
  meta: { name: 'folders' },
  rules: {
    'no-circles': {
      create(context) {
        const root = resolve(context.cwd, 'src')
        const check = ({ source }) => {
          const [from, to] = (source?.value?.startsWith('.') && crossingOf(root, context.filename, source.value)) || []
          const back = from && chainOf((graph ??= graphOf(root)), to, from)
          if (back)
            context.report({ node: source, message: `Folders import in a circle: ${[from, ...back].join(' → ')}.` })
        }
        return {
          ImportDeclaration: check,
          ImportExpression: check,
          ExportNamedDeclaration: check,
          ExportAllDeclaration: check,
        }
      },
    },
  },
}
