extends RefCounted
## Has a body that will run into a prop in the next tick hit it now, so that it can carry on through.

const PlacedProp := preload("placed_prop.gd")

## A body that meets a prop more slowly than this, in m/s, only leans on it.
const GENTLE := 1.25
## Above this speed, in m/s, harm grows with a body's energy and not its momentum.
const SWIFT := 6.0
## A body is seen coming up to this speed, in m/s.
const FASTEST := 200.0
## Gravity speeds a body up within the tick, so its path is followed a little farther.
const LOOK_AHEAD := 1.2
## A body spends this share of its momentum at a time, up to MOST_BITES times, to break no more than is in its way.
const BITE := 0.25
const MOST_BITES := 12
## Seconds for which a body that did not get through is left to bounce off.
const REBOUND_SECONDS := 0.1
## How many other things a body's path is followed through, such as the floor that it rolls on.
const MOST_IGNORED := 4

## By body: the seconds left.
var _rebounding: Dictionary[RID, float]
var _path := PhysicsTestMotionParameters3D.new()
var _touch := PhysicsTestMotionResult3D.new()


## [param bounds] holds all of the prop that can still break.
func meet(prop: PlacedProp, bounds: AABB, bodies: Array[RigidBody3D], seconds: float) -> void:
	for id: RID in _rebounding.keys():
		_rebounding[id] -= seconds
		if _rebounding[id] <= 0.0:
			_rebounding.erase(id)
	for body in bodies:
		var speed := body.linear_velocity.length()
		if speed <= GENTLE or _rebounding.has(body.get_rid()):
			continue
		# Most are the debris of other props, whose size is known.
		var reach := bounds.grow(LOOK_AHEAD * seconds * speed)
		if body is not ShardwrightChunk or reach.intersects(body.global_transform * body.bounds):
			_meet(prop, body, seconds)


func _meet(prop: PlacedProp, body: RigidBody3D, seconds: float) -> void:
	var targets := prop.chunks.filter(func(chunk: ShardwrightChunk) -> bool: return chunk.fragments.size() > 1)
	var velocity := body.linear_velocity
	_path.from = body.global_transform
	_path.motion = LOOK_AHEAD * seconds * velocity
	for bites in MOST_BITES + 1:
		var fragment := _next_touch(prop, body, targets)
		if fragment < 0:
			if bites > 0:
				body.linear_velocity = velocity
			return
		var chunk := _touch.get_collider() as ShardwrightChunk
		var motion := prop.motion_of(chunk)
		var normal := _touch.get_collision_normal()
		var closing := velocity - motion.velocity_at(_touch.get_collision_point())
		var speed := -closing.dot(normal) - GENTLE
		if speed <= 0.0 and bites == 0:
			return
		if speed <= 0.0 or bites == MOST_BITES:
			break
		var mass := 1.0 / (1.0 / body.mass + (1.0 / chunk.mass if chunk else 0.0))
		# The impulse of strength 1 goes by the area of the bonds.
		var harm := maxf(1.0, speed / SWIFT) / pow(prop.hulls.growth, 2.0 / 3.0)
		# After the first, each goes to the very fragment that is in the way.
		var point := _touch.get_collision_point() if bites == 0 else motion.frame * prop.hulls.places[fragment]
		var health := prop.structure.health()
		prop.damage(chunk, point, closing, harm * BITE * mass * speed / prop.structure.preset.impulse)
		velocity += normal * (health - prop.structure.health()) / (harm * body.mass)
	_rebounding[body.get_rid()] = REBOUND_SECONDS


## The breakable fragment that is first in a body's way, or -1. It leaves the meeting in `_touch`.
func _next_touch(prop: PlacedProp, body: RigidBody3D, targets: Array[ShardwrightChunk]) -> int:
	var ignored: Array[RID] = []
	for chunk in prop.chunks:
		if chunk not in targets:
			ignored.append(chunk.get_rid())
	for _attempt in MOST_IGNORED:
		_path.exclude_bodies = ignored
		if not PhysicsServer3D.body_test_motion(body.get_rid(), _path, _touch):
			break
		var met := _touch.get_collider() as PhysicsBody3D
		if met == prop or (met is ShardwrightChunk and met in targets):
			return prop.fragment_at(met, _touch.get_collider_shape(), _touch.get_collision_point())
		ignored.append(_touch.get_collider_rid())
	return -1
