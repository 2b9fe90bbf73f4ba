// What a policy's inputs and outputs stand for. Stored policies depend on it. agents.ts fills them in.

const AXES = ['along', 'wide', 'thin']
/** A site moves along its cell's three axes, and changes its weight. */
export const ACTIONS = [...AXES, 'weight']

/** What a site observes, in order, and the parts of each observation that has several. */
const LAYOUT = {
  sizeSlope: ACTIONS,
  shapeSlope: ACTIONS,
  pressure: ACTIONS,
  growth: ACTIONS,
  neighbourMove: ACTIONS,
  lastMove: ACTIONS,
  centroid: AXES,
  extent: AXES,
  tilt: AXES.slice(1),
  sizeError: [],
  neighbourSizeError: [],
  contact: [],
  stretch: [],
  directed: [],
  outward: [],
  sizeWeight: [],
  progress: [],
}

/** A stored policy names them, and is refused if they are not these. */
export const OBSERVATIONS = Object.entries(LAYOUT).flatMap(([name, parts]) =>
  parts.length > 0 ? parts.map((part) => `${name}.${part}`) : name,
)

/** Where each observation starts in a row. */
export const AT = Object.fromEntries(
  Object.keys(LAYOUT).map((name) => [name, OBSERVATIONS.findIndex((each) => each.split('.')[0] === name)]),
) as Record<keyof typeof LAYOUT, number>

const OF_A_HALF = 'isDone count size slenderness direction sharpness doneSlenderness doneDirection doneSharpness price'
const OF_A_CRACK = 'contrast balance heading squareness narrowCorner wideCorner cornerPrice curve roughness isWild'

/** What a taught look's network sees of a proposed crack. taught/observer.ts fills them in. */
export const CRACK_OBSERVATIONS = [
  ...['behind', 'front'].flatMap((side) => OF_A_HALF.split(' ').map((name) => `${side}.${name}`)),
  ...OF_A_CRACK.split(' '),
]
/** How much it favours the crack, and the reward that it expects of the piece. */
export const CRACK_OUTPUTS = ['preference', 'value']
