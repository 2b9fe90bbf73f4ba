// Written by `npm run schemas` from src/core/formats.

export type TimedHit =
  | {
      kind: 'hit'
      /**
       * In seconds.
       */
      time: number
      /**
       * Where it lands, in metres.
       *
       * @minItems 3
       * @maxItems 3
       */
      point: [number, number, number]
      /**
       * The way it travels.
       *
       * @minItems 3
       * @maxItems 3
       */
      direction?: [number, number, number]
      /**
       * 1 is the hit that the prop was designed for.
       */
      strength: number
    }
  | {
      kind: 'ball'
      /**
       * In seconds.
       */
      time: number
      /**
       * Where it lands, in metres.
       *
       * @minItems 3
       * @maxItems 3
       */
      point: [number, number, number]
      /**
       * The way it travels.
       *
       * @minItems 3
       * @maxItems 3
       */
      direction?: [number, number, number]
      /**
       * In kg.
       */
      mass: number
      /**
       * In m/s.
       */
      speed: number
    }
  | {
      kind: 'remove'
      /**
       * In seconds.
       */
      time: number
      /**
       * Where it lands, in metres.
       *
       * @minItems 3
       * @maxItems 3
       */
      point: [number, number, number]
      /**
       * The way it travels.
       *
       * @minItems 3
       * @maxItems 3
       */
      direction?: [number, number, number]
    }

export interface Preset {
  format: 'shardwright.fracture'
  version: 1
  /**
   * The fractured GLB, beside this file.
   */
  model: string
  /**
   * The unbroken GLB, beside this file.
   */
  intact: string
  material: string
  /**
   * In kg/m³.
   */
  density: number
  pattern: 'uniform' | 'radial' | 'normal'
  /**
   * The impulse that a bond survives, in N·s/m².
   */
  bondStrength: number
  /**
   * The impulse that strength 1 stands for, in N·s.
   */
  impulse: number
  /**
   * The speed at which strength 1 throws fragments apart, in m/s.
   */
  explosionForce: number
  friction: number
  bounce: number
  /**
   * Seconds until loose fragments fade. 0 keeps them.
   */
  debrisLifetime: number
  /**
   * How near the whole prop is to failing under its weight. A preset without it bears no weight.
   */
  stress?: number
  impacts: Impact[]
  fragments: PresetFragment[]
  bonds: Bond[]
  /**
   * Fragments that come loose together, and break again.
   */
  clusters?: Cluster[]
  /**
   * Parts that never break.
   */
  statics: {
    node: string
    /**
     * In scene space.
     */
    colliders: Collider[]
  }[]
  /**
   * What made this break.
   */
  settings: Settings
  /**
   * Of the policy that placed the sites.
   */
  policyHash?: string
}
export interface Impact {
  /**
   * Where it lands, in metres.
   *
   * @minItems 3
   * @maxItems 3
   */
  point: [number, number, number]
  /**
   * The way it travels. It carries the fine zone into the body.
   *
   * @minItems 3
   * @maxItems 3
   */
  direction?: [number, number, number]
  /**
   * 1 is ordinary. A stronger impact crushes finer.
   */
  strength: number
  /**
   * The distance from the impact at which fragments gather, in metres.
   */
  radius?: number
}
export interface PresetFragment {
  /**
   * Its node in the fractured model.
   */
  node: string
  /**
   * In m³.
   */
  volume: number
  /**
   * In kg.
   */
  mass: number
  /**
   * @minItems 3
   * @maxItems 3
   */
  centerOfMass: [number, number, number]
  /**
   * xx, yy, zz, xy, xz, yz about the centre of mass, in kg·m².
   *
   * @minItems 6
   * @maxItems 6
   */
  inertia: [number, number, number, number, number, number]
  /**
   * An anchored fragment never moves, and holds up what is bonded to it.
   */
  anchored: boolean
  /**
   * A flake, which a light hit frees.
   */
  chip?: boolean
  /**
   * Its contact with static parts, in m²: a bond to the world.
   */
  support?: number
  /**
   * Where it differs from the preset's.
   */
  material?: string
  /**
   * Where it differs from the preset's.
   */
  density?: number
  /**
   * Where it differs from the preset's. A bond takes its weaker side's.
   */
  bondStrength?: number
  /**
   * About the centre of mass.
   */
  colliders: Collider[]
}
export interface Collider {
  /**
   * A convex hull's vertices, as a flat x, y, z list.
   */
  points: number[]
}
export interface Bond {
  a: number
  b: number
  /**
   * The face that the two fragments share, in m².
   */
  area: number
  /**
   * A multiple of its weaker side's bond strength. Default 1.
   */
  strength?: number
  /**
   * Of the face.
   *
   * @minItems 3
   * @maxItems 3
   */
  center?: [number, number, number]
  /**
   * Of the face, from a to b.
   *
   * @minItems 3
   * @maxItems 3
   */
  normal?: [number, number, number]
  /**
   * The covariance of the face's points: xx, yy, zz, xy, xz, yz, in m².
   *
   * @minItems 6
   * @maxItems 6
   */
  spread?: [number, number, number, number, number, number]
}
export interface Cluster {
  /**
   * 1 is the coarsest.
   */
  level: number
  /**
   * The index of the cluster that it is part of, or -1.
   */
  parent: number
  fragments: number[]
}
export interface Settings {
  /**
   * Where pieces are small, and which way they point.
   */
  pattern: 'uniform' | 'radial' | 'normal'
  /**
   * How the cracks run. Default: the policy's, or else the material's.
   */
  look?: 'plain' | 'concrete' | 'stone' | 'ceramic' | 'glass' | 'wood' | 'taught'
  /**
   * Each look's controls, from 0 to 1.
   */
  looks?: {
    plain?: {
      /**
       * How slender radial pieces are. Default: 0.5.
       */
      wedges?: number
      /**
       * How far pieces stretch along the prop. 0 leaves it to the policy. Default: 0.
       */
      grain?: number
    }
    concrete?: {
      /**
       * How jagged the cracks are. Default: 0.5.
       */
      crags?: number
      /**
       * How far a crack runs on before it turns. Default: 0.35.
       */
      run?: number
      /**
       * Finer crags, for more triangles. Default: 0.5.
       */
      detail?: number
    }
    stone?: {
      /**
       * How jagged the cracks are. Default: 0.5.
       */
      crags?: number
      /**
       * How far a crack runs on before it turns. Default: 0.85.
       */
      run?: number
      /**
       * Finer crags, for more triangles. Default: 0.5.
       */
      detail?: number
    }
    ceramic?: {
      /**
       * How much the cracks bend. Default: 0.5.
       */
      curve?: number
      /**
       * How far the shards differ in size. Default: 0.5.
       */
      variety?: number
    }
    glass?: {
      /**
       * How long and slender the shards are. Default: 0.5.
       */
      daggers?: number
      /**
       * How often a spoke branches off another. Default: 0.6.
       */
      forks?: number
      /**
       * How wide the crushed centre is. Default: 0.5.
       */
      crush?: number
    }
    wood?: {
      /**
       * How long the splinters are. Default: 0.5.
       */
      length?: number
      /**
       * How ragged their ends and sides are. Default: 0.5.
       */
      tear?: number
      /**
       * Finer teeth, for more triangles. Default: 0.5.
       */
      detail?: number
    }
    taught?: {
      /**
       * How far fragments differ in size. The middle is as in the picture. Default: 0.5.
       */
      variety?: number
      /**
       * How much the cracks bend. The middle is as in the picture. Default: 0.5.
       */
      curve?: number
      /**
       * How jagged they are. The middle is as in the picture. Default: 0.5.
       */
      crags?: number
    }
  }
  /**
   * How many pieces to make.
   */
  fragments: number
  /**
   * Small flakes off edges and cracks, on top of the fragments. Default: none.
   */
  chips?: number
  /**
   * Above 1, the default, fragments come loose in chunks that break again.
   */
  levels?: number
  /**
   * The same seed gives the same break.
   */
  seed: number
  /**
   * The learned policy, random Voronoi sites or random planes.
   */
  method: 'policy' | 'voronoi' | 'planes'
  /**
   * The layout that the policy refines.
   */
  start: 'shaped' | 'random'
  /**
   * Leaves the uniform fragments of a branching prop as uneven as version 1 did.
   */
  unevenLimbs?: boolean
  /**
   * With none, there is one at the solid's centre.
   */
  impacts: Impact[]
  /**
   * Paint, stored in space.
   */
  strokes: Stroke[]
  /**
   * Brings a look, a density and a bond strength.
   */
  material: 'concrete' | 'brick' | 'stone' | 'glass' | 'ceramic' | 'ice' | 'wood' | 'steel'
  /**
   * In kg/m³. Default: the material's.
   */
  density?: number
  /**
   * The mass of all fragments together, in kg. Overrides the density.
   */
  totalMass?: number
  /**
   * Given to single sheets, in metres. Default: fitted to their size.
   */
  thickness?: number
  /**
   * Parts not listed break, and have the prop's material.
   */
  parts: {
    /**
     * The name of an object in the mesh file.
     */
    name: string
    /**
     * A part that does not break is exported static.
     */
    breaks: boolean
    /**
     * Default: the prop's material.
     */
    material?: 'concrete' | 'brick' | 'stone' | 'glass' | 'ceramic' | 'ice' | 'wood' | 'steel'
    /**
     * Default: the prop's look if it names one, or else the material's.
     */
    look?: 'plain' | 'concrete' | 'stone' | 'ceramic' | 'glass' | 'wood' | 'taught'
  }[]
  /**
   * Cracks follow the borders between the file's objects and shells.
   */
  keepParts?: boolean
  /**
   * Cracks follow a running bond.
   */
  bricks?: {
    /**
     * Of a brick with its joint, in metres.
     */
    length: number
    /**
     * Of a brick with its joint, in metres.
     */
    height: number
    /**
     * How far along and up from the prop's lowest corner a whole brick starts, in metres.
     *
     * @minItems 2
     * @maxItems 2
     */
    offset?: [number, number]
  }
  /**
   * Cracks follow the joints in a picture, through the UVs.
   */
  crackMap?: {
    /**
     * A PNG or JPEG, relative to the project file. Default: the prop's colour map.
     */
    file?: string
    /**
     * 0 takes the faintest lines, 1 only the boldest. Default: 0.5.
     */
    threshold?: number
  }
  /**
   * Each part, brick or stone is one piece, whatever `fragments` says.
   */
  onePerPart?: boolean
  /**
   * Makes the prop a shell of this thickness, in metres.
   */
  hollow?: number
  /**
   * Anchors what touches the prop's lowest plane.
   */
  anchor?: 'base'
  /**
   * How broken faces appear.
   */
  inner: {
    /**
     * The colour of broken faces. Default: the material's.
     */
    color?: string
    /**
     * A colour map for broken faces: a PNG or JPEG, relative to the project file.
     */
    texture?: string
    /**
     * A normal map for them, with green up.
     */
    normalMap?: string
    /**
     * A roughness map for them: white is rough.
     */
    roughnessMap?: string
    /**
     * The metres that one repeat of these maps covers.
     */
    tileSize: number
    /**
     * How rough broken faces are: 0 is flat, 1 is craggy.
     */
    relief: number
  }
  /**
   * The most triangles in all fragments together.
   */
  maxTriangles?: number
  /**
   * The most vertices in one collider.
   */
  hullVertices: number
  /**
   * How the break plays, in the preview and in the game.
   */
  physics: {
    /**
     * How near the whole prop is to failing under its weight. At 0 it never fails. Default: 0.25.
     */
    stress?: number
    /**
     * The impulse a bond survives, in N·s/m². Default: the material's.
     */
    bondStrength?: number
    /**
     * The impulse that strength 1 stands for, in N·s. Default: fitted to the prop.
     */
    impulse?: number
    /**
     * The speed at which strength 1 throws fragments apart, in m/s.
     */
    explosionForce: number
    /**
     * Downwards, in m/s².
     */
    gravity: number
    /**
     * 0 is ice, 1 is rubber.
     */
    friction: number
    /**
     * The share of its speed that a fragment keeps in a bounce.
     */
    bounce: number
    /**
     * Seconds until loose fragments fade. 0 keeps them.
     */
    debrisLifetime: number
  }
  /**
   * What happens in the preview and in a baked animation.
   */
  animation?: {
    /**
     * Whether the impacts land. Default true.
     */
    strikes?: boolean
    /**
     * When they do, in seconds. Default: 0.2.
     */
    impactTime?: number
    /**
     * Drops the prop from this height, in metres, instead of striking it.
     */
    drop?: number
    /**
     * More that happens to it, each at its own time.
     */
    hits?: TimedHit[]
    /**
     * The length of a bake. Default: until all is at rest.
     */
    seconds?: number
    /**
     * The most keys in a second. Default: 30.
     */
    fps?: number
    /**
     * Bakes one skinned mesh, with a bone for each fragment.
     */
    skinned?: boolean
  }
}
export interface Stroke {
  /**
   * What the stroke paints. Later strokes cover earlier ones.
   */
  brush: 'uniform' | 'radial' | 'normal' | 'finer' | 'coarser' | 'grain' | 'whole' | 'anchor' | 'crack' | 'erase'
  /**
   * The centres of its dabs, as a flat x, y, z list in metres. Each dab is a ball, but a crack is the line through them.
   */
  points: number[]
  /**
   * Of each dab, in metres.
   */
  radius: number
  /**
   * The outer share of the radius over which it fades.
   */
  falloff: number
  /**
   * The grain, for the grain brush.
   *
   * @minItems 3
   * @maxItems 3
   */
  direction?: [number, number, number]
}
