import { DataTexture, FloatType, RGBAFormat, type Color, type Matrix4 } from 'three'

/** Fragments in one row of the texture. Each takes four texels: three rows of its matrix, then its colour. */
export const ROW = 256

/** Where each piece of a batch is, and its colour, in a texture that the vertex shader reads. */
export class Poses {
  readonly uniform = { value: textureFor(1) }

  /** Makes room for `count` pieces, whose matrices and colours are then to be set. */
  reserve(count: number): void {
    if (count <= ROW * this.uniform.value.image.height) return
    this.dispose()
    this.uniform.value = textureFor(count)
  }

  setMatrix(piece: number, { elements }: Matrix4): void {
    const data = this.change()
    for (let i = 0; i < 12; i++) data[16 * piece + i] = elements[4 * (i & 3) + (i >> 2)]
  }

  setColor(piece: number, color: Color): void {
    color.toArray(this.change(), 16 * piece + 12)
  }

  dispose(): void {
    this.uniform.value.dispose()
  }

  private change(): Float32Array {
    this.uniform.value.needsUpdate = true
    return this.uniform.value.image.data as Float32Array
  }
}

function textureFor(count: number): DataTexture {
  const rows = Math.ceil(count / ROW)
  return new DataTexture(new Float32Array(16 * ROW * rows), 4 * ROW, rows, RGBAFormat, FloatType)
}
