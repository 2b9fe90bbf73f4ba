extends RefCounted
## What one step needs of each body, in packed arrays, which GDScript reads faster than the fields of objects. A body's
## place is its index in them: the movable bodies come first, and then the sweepers.

const Body := preload("body.gd")
const BroadPhase := preload("broad_phase.gd")
const Rules := preload("rules.gd")
const Separation := preload("separation.gd")
const Vec := preload("../vec.gd")
const Walls := preload("walls.gd")

## Bodies this near, against their size, may come to overlap once a step has changed their moves.
const NEARNESS := 1.125

var walls: Walls
var lock_vertical: bool
var planar: bool
var bodies: Array[Body]
var mover_count: int
## The two places of each pair of movable bodies that are near each other.
var pairs: PackedInt32Array
## Whether any body has a move of its own.
var stirring: bool

# By place.
var rules: Array[Rules]
var classes: PackedInt32Array
var masses: PackedFloat64Array
var max_depths: PackedFloat64Array
var charging: PackedByteArray

# By place, as flat x, y, z lists.
## Its own move, as far as fixed walls let it go.
var walks: PackedFloat64Array
## Its move as it stands. It starts as its walk.
var moves: PackedFloat64Array

## What [method measure] found, and whether the two are on the very same spot.
var contact := Separation.new()
var on_one_spot := false

## The shares of pair rules, a row for each class.
var _shares: PackedFloat64Array
var _class_count: int
## From where the game sent the body, back to where it settled.
var _backs: PackedFloat64Array
## How far from where it was sent [method measure] takes it to be.
var _offsets: PackedFloat64Array
var _middles: PackedFloat64Array
var _halves: PackedFloat64Array
var _radii: PackedFloat64Array
var _aligned: PackedByteArray
## An upright capsule or a sphere, in 3D under the lock.
var _upright: PackedByteArray


func _init(movers: Array[Body], p_walls: Walls, all_rules: Array[Rules], p_lock_vertical: bool, p_planar: bool) -> void:
	walls = p_walls
	lock_vertical = p_lock_vertical
	planar = p_planar
	_class_count = all_rules.size()
	for each in all_rules:
		_shares.append_array(each.shares)
	bodies = movers + walls.sweepers
	mover_count = movers.size()
	stirring = not walls.sweepers.is_empty()
	for list: PackedFloat64Array in [walks, _backs, _offsets, _middles, _halves]:
		list.resize(3 * bodies.size())
	var boxes: Array[AABB] = []
	for place in bodies.size():
		_enter(place, bodies[place])
		if place < mover_count:
			boxes.append(bodies[place].bounds(NEARNESS))
	moves = walks.duplicate()
	pairs = BroadPhase.pairs_among(boxes)


## The part of its overlap with another movable body that one takes.
func share_of(place: int, other: int) -> float:
	var ruled := _shares[_class_count * classes[place] + classes[other]]
	return ruled if ruled >= 0.0 else 1.0 / (1.0 + masses[place] / masses[other])


## Offsets a body to a time of its walk, from 0 to 1. If [param level], it keeps the height at which it ends.
func rewind(place: int, time: float, level: bool) -> void:
	var at := 3 * place
	_offsets[at] = _backs[at] + time * walks[at]
	_offsets[at + 1] = _backs[at + 1] + (1.0 if level else time) * walks[at + 1]
	_offsets[at + 2] = _backs[at + 2] + time * walks[at + 2]


## Offsets every movable body by how the step has changed its walk.
func offset_by_changes() -> void:
	for i in 3 * mover_count:
		_offsets[i] = moves[i] - walks[i]


## Where a body was sent, with what the step has changed of its walk so far.
func end_of(place: int) -> Vec:
	var at := 3 * place
	var sent := bodies[place].position
	return Vec.new(
		sent.x + (moves[at] - walks[at]),
		sent.y + (moves[at + 1] - walks[at + 1]),
		sent.z + (moves[at + 2] - walks[at + 2])
	)


## Keeps a part of each of the first moves. Under the lock, nobody is slowed in a jump or a fall.
func shorten_moves(kept: PackedFloat64Array) -> void:
	for place in kept.size():
		moves[3 * place] *= kept[place]
		if not lock_vertical or place >= mover_count:
			moves[3 * place + 1] *= kept[place]
		moves[3 * place + 2] *= kept[place]


## Finds how to take [param b] out of [param a], each at its offset, and returns the depth. Only [param a] may sweep.
func measure(a: int, b: int) -> float:
	var i := 3 * a
	var j := 3 * b
	var x := _middles[j] - _middles[i] + (_offsets[j] - _offsets[i])
	var y := _middles[j + 1] - _middles[i + 1] + (_offsets[j + 1] - _offsets[i + 1])
	var z := _middles[j + 2] - _middles[i + 2] + (_offsets[j + 2] - _offsets[i + 2])
	var half_y := _halves[i + 1] + _halves[j + 1]
	var radius := _radii[a] + _radii[b]
	on_one_spot = x == 0.0 and z == 0.0 and (lock_vertical or y == 0.0)
	if _upright[a] and _upright[b] and not on_one_spot and absf(y) <= half_y:
		# Most of any crowd: two circles in the plane.
		var distance := sqrt(x * x + z * z)
		contact.x = x / distance
		contact.y = 0.0
		contact.z = z / distance
		contact.depth = radius - distance
		return radius - distance
	if a < mover_count and _aligned[a] and _aligned[b]:
		var half_x := _halves[i] + _halves[j]
		contact.from_box(x, y, z, half_x, half_y, _halves[i + 2] + _halves[j + 2], radius, planar, lock_vertical)
	else:
		_measure_shapes(a, b)
	return contact.depth


func _measure_shapes(a: int, b: int) -> void:
	var sent_a := bodies[a].position
	var sent_b := bodies[b].position
	bodies[a].position = sent_a.plus(Vec.at(_offsets, a))
	bodies[b].position = sent_b.plus(Vec.at(_offsets, b))
	contact.between(bodies[a], bodies[b], a < mover_count and lock_vertical)
	bodies[a].position = sent_a
	bodies[b].position = sent_b


func _enter(place: int, body: Body) -> void:
	var own := body.rules
	var sent := body.position
	var settled := body.settled
	var at := 3 * place
	body.grounded = false
	if not sent.equals(settled):
		stirring = true
		walks[at] = sent.x - settled.x
		walks[at + 1] = sent.y - settled.y
		walks[at + 2] = sent.z - settled.z
		for i in range(at, at + 3):
			_backs[i] = -walks[i]
		if place < mover_count and not walls.bodies.is_empty():
			walls.confine(body, Vec.at(walks, place)).store(walks, place)
	(sent if body.aligned else sent.plus(body.middle)).store(_middles, place)
	body.half.store(_halves, place)
	rules.append(own)
	classes.append(own.index)
	masses.append(own.charging_mass if body.charging and own.charging_mass > 0.0 else body.mass)
	max_depths.append(body.max_depth)
	charging.append(int(body.charging))
	_radii.append(body.radius)
	_aligned.append(int(body.aligned))
	_upright.append(int(lock_vertical and not planar and place < mover_count and body.upright))
