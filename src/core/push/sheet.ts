// Reads a table of named columns, as any spreadsheet saves it.
import Papa from 'papaparse'
import { InputError } from '../errors.ts'

/** What spreadsheets write for true and false, in the languages that they are most used in. */
const YES = /^(true|yes|y|x|1|wahr|vrai|verdadero|verdadeiro|vero|waar|prawda|sant|sand|tosi|истина|ja|oui)$/i
const NO = /^(false|no|n|0|falsch|faux|falso|onwaar|fałsz|falskt|falsk|epätosi|ложь|nein|non|)$/i
/** A thousand or so, or a fraction with three digits. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i

const keyOf = (heading: string): string => heading.toLowerCase().replace(/\(.*\)|[\s_-]/g, '')

export interface Row {
  /** Empty if the cell is, or the column is missing. */
  text(column: string): string
  number(column: string, text?: string): number | undefined
  flag(column: string): boolean | undefined
  fault(column: string, cause: string): InputError
}

/** The rows under the first that has all the `required` headings. `name` is what messages call the file. */
export function readSheet(name: string, bytes: Uint8Array, required: string[]): Row[] {
  const text = decode(name, bytes)
  const isHeader = (cells: string[]): boolean => required.every((column) => cells.map(keyOf).includes(keyOf(column)))
  for (const delimiter of [',', ';', '\t', '|']) {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter })
    const top = data.findIndex(isHeader)
    if (top < 0) continue
    if (errors.length > 0) {
      throw new InputError(`${name}: row ${errors[0].row! + 1} has a quotation mark that is not closed. Correct it.`)
    }
    const lines = data.map((cells) => cells.map((cell) => cell.trim()))
    const keys = lines[top].map(keyOf)
    const mark = decimalMarkOf(lines.slice(top + 1).flat(), delimiter)
    return lines.flatMap((cells, index) => {
      if (index <= top || cells.every((cell) => cell === '') || isHeader(cells)) return []
      const where = `${name}: row ${index + 1}`
      if (cells.slice(keys.length).some((cell) => cell !== '')) {
        throw new InputError(
          `${where} has more cells than there are headings. Put text with a "${delimiter}" in quotes.`,
        )
      }
      return [rowOf(where, keys, cells, mark)]
    })
  }
  throw new InputError(`${name} has no row with the headings ${required.join(' and ')}. Export a CSV to start from.`)
}

function decode(name: string, bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8'
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n')
  } catch {
    throw new InputError(`${name} is not Unicode text, so its names can't be read for sure. Save it as "CSV UTF-8".`)
  }
}

/** The mark that the file's plain fractions have, or none if it has both. */
function decimalMarkOf(cells: string[], delimiter: string): string | undefined {
  const marks = new Set(cells.flatMap((cell) => (AMBIGUOUS.test(cell) ? [] : (/^\d+([.,])\d+$/.exec(cell)?.[1] ?? []))))
  if (marks.size === 0 && delimiter === ',') return '.'
  return marks.size === 1 ? [...marks][0] : undefined
}

function rowOf(where: string, keys: string[], cells: string[], mark: string | undefined): Row {
  const fault = (column: string, cause: string): InputError => new InputError(`${where}, ${column}: ${cause}.`)
  const text = (column: string): string => {
    const index = keys.indexOf(keyOf(column))
    if (index !== keys.lastIndexOf(keyOf(column))) throw fault(column, 'two columns have this heading. Remove one')
    return cells[index] ?? ''
  }
  return {
    text,
    fault,
    number(column, cell = text(column)) {
      if (cell === '') return undefined
      const packed = cell.replace(/[\s'’%]/g, '').replace('−', '-')
      if (AMBIGUOUS.test(packed) && !mark) {
        throw fault(column, `"${cell}" may be thousands or a fraction. Write it with no separator, or one more 0`)
      }
      const last = /[.,](?=[^.,]*$)/.exec(packed)?.[0]
      const grouped = AMBIGUOUS.test(packed) ? last !== mark : /^[1-9]\d{0,2}([.,])\d{3}(\1\d{3})+$/.test(packed)
      const plain = grouped ? packed.replace(/[.,]/g, '') : packed.replace(/[.,](?=\d{3}[.,])/g, '').replace(',', '.')
      if (!DECIMAL.test(plain)) throw fault(column, `"${cell}" is not a number. Correct it`)
      return Number(plain) / (cell.endsWith('%') ? 100 : 1)
    },
    flag(column) {
      const cell = text(column)
      if (!YES.test(cell) && !NO.test(cell)) throw fault(column, `"${cell}" is neither true nor false. Correct it`)
      return cell === '' ? undefined : YES.test(cell)
    },
  }
}
