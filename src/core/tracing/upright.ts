import type { Picture } from './picture.ts'

const ORIENTATION_TAG = 0x0112

/** A camera stores a photograph as its sensor lay, and notes in the JPEG's Exif data which way is up. */
export function upright(picture: Picture, bytes: Uint8Array): Picture {
  const orientation = orientationOf(bytes)
  if (!(orientation >= 2 && orientation <= 8)) return picture
  const { width, height, values } = picture
  const isTurned = orientation >= 5
  const [flipsX, flipsY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)]
  const across = isTurned ? height : width
  const turned = values.map((_, at) => {
    const [column, row] = [at % across, Math.floor(at / across)]
    const [x, y] = isTurned ? [row, column] : [column, row]
    return values[(flipsY ? height - 1 - y : y) * width + (flipsX ? width - 1 - x : x)]
  })
  return { width: across, height: values.length / across, values: turned }
}

/** From 1, which is upright, to 8. */
function orientationOf(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  for (let at = 2; bytes[at] === 0xff && at + 18 < bytes.length; at += 2 + view.getUint16(at + 2)) {
    if (bytes[at + 1] !== 0xe1 || String.fromCharCode(...bytes.subarray(at + 4, at + 8)) !== 'Exif') continue
    const tiff = at + 10
    const isLittle = bytes[tiff] === 0x49
    const list = tiff + view.getUint32(tiff + 4, isLittle)
    const end = list + 2 < bytes.length ? Math.min(bytes.length, list + 2 + 12 * view.getUint16(list, isLittle)) : 0
    for (let entry = list + 2; entry + 12 <= end; entry += 12) {
      if (view.getUint16(entry, isLittle) === ORIENTATION_TAG) return view.getUint16(entry + 8, isLittle)
    }
  }
  return 1
}
