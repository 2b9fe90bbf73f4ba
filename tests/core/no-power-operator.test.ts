import { readdirSync, readFileSync } from 'node:fs'
import { parseSync, Visitor } from 'vite'
import { expect, test } from 'vitest'

/** The lines that use `**` or `**=`, which like Math.pow differ between engines in the last bit. */
function powersIn(text) {
  const lines = []
  const check = ({ operator, start }) =>
    operator.startsWith('**') && lines.push(text.slice(0, start).split('\n').length)
  new Visitor({ BinaryExpression: check, AssignmentExpression: check }).visit(parseSync('source.ts', text).program)
  return lines
}

test('the search tells powers from comments', () => {
  expect(powersIn('/** a ** b */\nlet a: number = 2 ** 0.5\na **= 2')).toEqual([2, 3])
})

test.each(['src/core', 'src/runtime', 'src/bake'])('%s has no ** operator', (folder) => {
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ts'))
  const uses = files.flatMap((name) =>
    powersIn(readFileSync(`${folder}/${name}`, 'utf8')).map((line) => `${name}:${line}`),
  )
  expect(uses).toEqual([])
})
