import { readFileSync } from 'node:fs'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { massesCsv } from '../../src/core/export/tables.ts'
import { DEFAULT_TABLE } from '../../src/core/push/default-table.ts'
import { readMassesCsv } from '../../src/core/push/masses-csv.ts'
import { hull } from './helpers.ts'

const TEXT = new TextDecoder().decode(massesCsv(DEFAULT_TABLE))
const read = (text, exported) => readMassesCsv('game.csv', Buffer.from(text), exported)
const resaved = (change, delimiter = ',') =>
  Papa.unparse(
    Papa.parse(TEXT).data.map((cells) => cells.map(change)),
    { delimiter },
  )

test('a table comes back from its CSV as it was', () => {
  const odd = {
    ...DEFAULT_TABLE,
    lockVertical: false,
    rate: undefined,
    classes: [
      { name: '=1+1', mass: 1e-7, rate: 1.125, maxDepth: 0.1, sidestep: 0.5 },
      { name: '보스, "big"; (2)', mass: 1250, crushes: true, shape: hull([0, 0, 0, 1, 0, 0, 0, 1.5, 0, 0, 0, -1]) },
    ],
    pairs: [
      { a: '=1+1', b: '=1+1', shares: [0, 0] },
      { a: '=1+1', b: '보스, "big"; (2)', shares: [1, 0.25] },
    ],
  }
  const stored = JSON.parse(readFileSync('tests/fixtures/version-1/game.masses.json', 'utf8'))
  for (const table of [DEFAULT_TABLE, odd, stored]) expect(read(massesCsv(table), table)).toEqual(table)
})

test.each([
  ['with semicolons, decimal commas and German truth', resaved(inGerman, ';')],
  ['as UTF-16 with tabs', Buffer.from(`\ufeff${resaved((cell) => cell, '\t')}`, 'utf16le')],
  ['with thousands, and shares taken for debts', resaved((cell) => ({ 1000: '1,000', '(0.2)': '-0.2' })[cell] ?? cell)],
  ['under a title, with empty rows and old line ends', `sep=,\rMasses,,\r\r${TEXT.replaceAll('\r\n', '\r,,\r')}`],
  ['with other headings', TEXT.replace('Name,Mass', ' name ,MASS (kg)').replace('ChargingMass', 'Charging mass')],
  ['with its columns reversed', Papa.unparse(Papa.parse(TEXT).data.map((cells) => cells.toReversed()))],
  ['without the columns that release 1 lacked', TEXT.replace(/(,[^,]*){3}\r\n/g, '\r\n')],
])('and the same %s', (_, text) => {
  expect(read(text)).toEqual(DEFAULT_TABLE)
})

function inGerman(cell) {
  return { true: 'WAHR', false: 'FALSCH', 1000: '1.000', '(0.2)': '-0,2' }[cell] ?? cell.replace(/^(\d+)\./, '$1,')
}

test('a charging mass that only repeated the mass follows it', () => {
  expect(read(TEXT.replace('player,2', 'player,5'), DEFAULT_TABLE).classes[0]).toEqual({
    ...DEFAULT_TABLE.classes[0],
    mass: 5,
  })
})

test.each([
  [TEXT.replace('player,2', 'player,heavy'), /row 2, Mass: "heavy" is not a number/],
  [TEXT.replace('player,2', 'player,-2'), /row 2, Mass: .*>0/],
  [TEXT.replace('player,2', 'player,2,5'), /row 2 has more cells/],
  [TEXT.replace('crate,10', 'barrel,10'), /row 2, PairClasses: no row is named "crate"/],
  [TEXT.replace('small enemy', 'wall'), /row 6, Name: .*repeated/],
  [TEXT.replace('(0.2)', '(2)'), /row 2, PairShares: .*<=1/],
  [TEXT.replace('"(1,1)"', '-1'), /row 2, PairShares: needs one share for each of the 2/],
  [TEXT.replace('true,#b9', 'false,#b9'), /row 3, LockVertical: differs/],
  ['Name;Mass\nboss;1.000', /row 2, Mass: "1.000" may be thousands or a fraction/],
  ['Name,Volume\na,1', /no row with the headings Name and Mass/],
  [Buffer.from('Name,Mass\nGröße,1', 'latin1'), /Save it as "CSV UTF-8"/],
])('a bad file is refused with the row and the cause: %#', (text, message) => {
  expect(() => read(text)).toThrow(message)
})

test('a row of totals is not taken for a class', () => {
  const sum = DEFAULT_TABLE.classes.reduce((total, { mass }) => total + mass, 0)
  expect(() => read(`${TEXT.trimEnd()}\r\nSumme,${sum}`)).toThrow('Remove the row of totals')
  expect(read(`${TEXT.trimEnd()}\r\ngiant,${sum + 1}`).classes.at(-1).name).toBe('giant')
})
