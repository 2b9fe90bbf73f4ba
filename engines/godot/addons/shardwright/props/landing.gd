extends RefCounted
## Tells when a chunk has landed, and breaks one that lands hard.

const Motion := preload("motion.gd")
const PlacedProp := preload("placed_prop.gd")
const Vec := preload("../logic/vec.gd")

## The loss of speed, in m/s, that counts as a landing, and as a crash that strains a chunk's bonds.
const LANDING := 1.0
const CRASH := 2.0
## A crash is spread over a few ticks, so a shock is remembered: it halves in this many seconds.
const SHOCK_SECONDS := 0.025
## The parts of a crashed chunk lose this share of what it lost. They fly on, and land for themselves.
const STOPPED := 0.6
## The parts of a crashed chunk scatter at up to this share of the speed that broke it.
const SPLASH := 0.2


## Where a chunk is pressed, and which way.
class Touch:
	var point: Vector3
	var normal: Vector3


## Looks at how a chunk's motion has changed since the last tick.
static func follow(prop: PlacedProp, chunk: ShardwrightChunk, seconds: float) -> void:
	var remembered := chunk.shock * pow(0.5, seconds / SHOCK_SECONDS)
	var lost := _speed_lost(chunk)
	var shock := remembered + lost
	var is_hard := shock > LANDING and lost > LANDING / 4.0
	# The game may have stopped it in the air, which is no landing.
	var touch := _touch_of(chunk) if is_hard else null
	chunk.shock = 0.0 if is_hard and not touch else minf(shock, CRASH)
	if touch and remembered < LANDING:
		prop.tell(true, chunk, touch.point, shock)
	if touch and shock > CRASH and chunk.fragments.size() > 1:
		if prop.structure.preset.bears_weight or prop.is_dynamic:
			_crash(prop, chunk, touch, shock - CRASH)
		else:
			_crumble(prop, chunk, touch, shock - CRASH)
	chunk.last_velocity = chunk.linear_velocity
	chunk.last_spin = chunk.angular_velocity


static func _crash(prop: PlacedProp, chunk: ShardwrightChunk, touch: Touch, speed: float) -> void:
	var after := prop.motion_of(chunk)
	var before := prop.motion_of(chunk)
	before.velocity = chunk.last_velocity
	before.spin = chunk.last_spin
	var strength := _strength_of(prop, chunk, speed)
	var islands := prop.structure.crash(after.local_point(touch.point), strength, chunk.fragments[0])
	var nudge := func(centre: Vector3) -> Vector3:
		var stopped := (after.velocity_at(centre) - before.velocity_at(centre)).project(touch.normal)
		var outwards := ((centre - after.pivot).slide(touch.normal) / chunk.size).limit_length()
		return STOPPED * stopped + SPLASH * speed * outwards
	prop.release(islands, before, chunk, nudge)


## In a preset that bears no weight, a chunk takes its own momentum as a hit that throws nothing.
static func _crumble(prop: PlacedProp, chunk: ShardwrightChunk, touch: Touch, speed: float) -> void:
	var motion := prop.motion_of(chunk)
	var strength := _strength_of(prop, chunk, speed)
	var islands := prop.structure.hit(motion.local_point(touch.point), Vec.new(), strength, chunk.fragments[0])
	for island in islands:
		island.velocity = Vec.new()
	prop.release(islands, motion, chunk)


static func _strength_of(prop: PlacedProp, chunk: ShardwrightChunk, speed: float) -> float:
	return speed * chunk.mass / (prop.hulls.growth * prop.structure.preset.impulse)


## The root mean square change in velocity over a chunk, if it has slowed.
static func _speed_lost(chunk: ShardwrightChunk) -> float:
	var velocity := chunk.linear_velocity
	var spin := chunk.angular_velocity
	var weight := chunk.gyration_squared
	var before := chunk.last_velocity.length_squared() + weight * chunk.last_spin.length_squared()
	if velocity.length_squared() + weight * spin.length_squared() >= before:
		return 0.0
	return sqrt(velocity.distance_squared_to(chunk.last_velocity) + weight * spin.distance_squared_to(chunk.last_spin))


## The mean of its contacts by force, or null if it has none.
static func _touch_of(chunk: ShardwrightChunk) -> Touch:
	var state := PhysicsServer3D.body_get_direct_state(chunk.get_rid())
	var touch := Touch.new()
	var total := 0.0
	for contact in state.get_contact_count() if state else 0:
		# The impulse is an estimate, which may be 0 for a real contact.
		var force := state.get_contact_impulse(contact).length() + 1e-3 * chunk.mass
		total += force
		touch.point += force * state.get_contact_local_position(contact)
		touch.normal += force / chunk.mass * state.get_contact_local_normal(contact)
	if touch.normal == Vector3.ZERO:
		return null
	touch.point /= total
	touch.normal = touch.normal.normalized()
	return touch
