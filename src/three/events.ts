/** A piece that has come loose or landed. It is plain data, in world space. */
export interface PieceEvent {
  /** Where it cracked off, or where it struck. */
  point: [x: number, y: number, z: number]
  /** The name of its material, such as `concrete`. */
  material: string
  /** The side of a cube of its volume, in metres. */
  size: number
  /** In kg. */
  mass: number
  /** How fast it leaves, or how much speed it lost, in m/s. */
  speed: number
  /** Their indices in the preset. */
  fragments: number[]
}

export interface PropEvents {
  /** Once for each island that comes loose. */
  break: PieceEvent
  land: PieceEvent
}
