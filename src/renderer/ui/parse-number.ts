/** Reads a typed number, with or without its unit, or gives nothing if it is none or could be read in two ways. */
export function parseNumber(typed: string, unit = ''): number | undefined {
  const trimmed = typed.trim()
  const text = (unit && trimmed.endsWith(unit) ? trimmed.slice(0, -unit.length) : trimmed).trim()
  // 1,500 is a thousand times more in London than in Paris.
  if (text === '' || /^-?[1-9]\d{0,2},\d{3}$/.test(text)) return undefined
  const number = Number(text.replace(',', '.'))
  return Number.isFinite(number) ? number : undefined
}
