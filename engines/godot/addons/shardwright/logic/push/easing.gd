extends RefCounted
## Works out how movable bodies ease each other apart. Every overlap is measured before anyone is moved.

const Body := preload("body.gd")
const Contact := preload("contact.gd")
const Roster := preload("roster.gd")
const Vec := preload("../vec.gd")

## Depth that walking holds past the limit eases this many times faster again.
const STIFFNESS := 6.0
const ROUNDER := Contact.ROUNDER

var _roster: Roster
var _contact: Contact
var _walks: PackedFloat64Array
var _max_depths: PackedFloat64Array
var _charging: PackedByteArray

# By place.
## The part of an overlap that this step takes.
var _easings: PackedFloat64Array
## A flat x, y, z list.
var _pushes: PackedFloat64Array
## The sum of the parts of its overlaps that it is taking.
var _loads: PackedFloat64Array
## The furthest that it may be pushed.
var _limits: PackedFloat64Array


## Takes the easing of each class.
func _init(roster: Roster, easings: PackedFloat64Array) -> void:
	_roster = roster
	_contact = roster.contact
	_walks = roster.walks
	_max_depths = roster.max_depths
	_charging = roster.charging
	for index in roster.classes:
		_easings.append(easings[index])
	_pushes.resize(3 * roster.mover_count)
	_loads.resize(roster.mover_count)
	_limits.resize(roster.mover_count)


## Takes the two places of each pair.
func find_pushes(pairs: PackedInt32Array) -> void:
	_roster.offset_by_changes()
	var stacked: Array[Vector2i] = []
	for i in range(0, pairs.size(), 2):
		if _roster.measure(pairs[i], pairs[i + 1]) <= Contact.TOUCH:
			continue
		if _roster.on_one_spot:
			stacked.append(Vector2i(pairs[i], pairs[i + 1]))
		else:
			_divide(pairs[i], pairs[i + 1])
	_scatter(stacked)


## Many overlaps at once would overshoot, which is jitter, or add up, which is a fling. Only the length of their sum is
## cut, so the places where a crowd can rest stay the same.
func push_on(place: int) -> Vec:
	var x := _pushes[3 * place]
	var y := _pushes[3 * place + 1]
	var z := _pushes[3 * place + 2]
	var length := sqrt(x * x + y * y + z * z)
	var excess := maxf(1.0, maxf(_loads[place], length / _limits[place])) if length > 0.0 else 1.0
	return Vec.new(x / excess, y / excess, z / excess)


## Three or more on one spot would all part along x. They part as if they stood on scattered points instead.
func _scatter(stacked: Array[Vector2i]) -> void:
	# How many earlier bodies are on the very same spot.
	var ranks := PackedInt32Array()
	ranks.resize(_loads.size())
	for pair in stacked:
		ranks[pair.y] += 1
	for pair in stacked:
		var a := ranks[pair.x]
		var b := ranks[pair.y]
		_roster.measure(pair.x, pair.y)
		if b > 1 and b != a and not (_roster.planar and _roster.lock_vertical):
			# The R2 sequence, which covers a square evenly.
			var across := fmod(b * 0.7548776662466927, 1.0) - fmod(a * 0.7548776662466927, 1.0)
			var along := fmod(b * 0.5698402909980532, 1.0) - fmod(a * 0.5698402909980532, 1.0)
			_contact.aim((Vec.new(-across, along, 0.0) if _roster.planar else Vec.new(-across, 0.0, along)).unit())
		_divide(pair.x, pair.y)


func _divide(a: int, b: int) -> void:
	var x := _contact.x
	var y := _contact.y
	var z := _contact.z
	var depth := _contact.depth
	var past := depth - minf(_max_depths[a], _max_depths[b])
	var walked := 0.0
	if past > 0.0 and not _charging[a] and not _charging[b]:
		var in_a := _walks[3 * a] * x + _walks[3 * a + 1] * y + _walks[3 * a + 2] * z
		var in_b := -(_walks[3 * b] * x + _walks[3 * b + 1] * y + _walks[3 * b + 2] * z)
		walked = maxf(in_a, 0.0) + maxf(in_b, 0.0)
	_take(a, b, -x, -y, -z, depth, past, walked)
	_take(b, a, x, y, z, depth, past, walked)


## Gives one body its share of an overlap, of which [param past] is past the limit.
func _take(place: int, pusher: int, x: float, y: float, z: float, depth: float, past: float, walked: float) -> void:
	var share := _roster.share_of(place, pusher)
	if share == 0.0:
		return
	var easing := _easings[place]
	# No more than was walked, so that bodies that start inside each other part with no jump.
	var extra := minf(minf(STIFFNESS * easing, 1.0 - easing) * past, walked) if walked > 0.0 else 0.0
	var eased := depth * easing + extra
	var thrown := _throw_aside(place, _roster.bodies[pusher], Vec.new(x, y, z)) if _charging[pusher] else null
	if thrown:
		eased *= sqrt(thrown.length_squared())
		thrown = thrown.unit()
		x = thrown.x
		y = thrown.y
		z = thrown.z
	var distance := eased * share
	var at := 3 * place
	_pushes[at] += x * distance + ROUNDER - ROUNDER
	_pushes[at + 1] += y * distance + ROUNDER - ROUNDER
	_pushes[at + 2] += z * distance + ROUNDER - ROUNDER
	_loads[place] += (easing + extra / past if extra > 0.0 else easing) * share + ROUNDER - ROUNDER
	_limits[place] = maxf(_limits[place], eased)


## A push with the part that runs along a charger's path turned to the side of that path, or null if it has none.
func _throw_aside(place: int, charger: Body, push: Vec) -> Vec:
	var heading := charger.position.minus(charger.settled)
	if _roster.lock_vertical or not _roster.planar:
		heading = Vec.new(heading.x, 0.0, heading.z)
	heading = heading.unit()
	var ahead := push.dot(heading)
	if ahead <= 0.0:
		return null
	# In 2D under the lock there is no side to go to, so the charger passes through.
	var axis := Vec.new(0.0, 0.0, 0.0 if _roster.lock_vertical else 1.0) if _roster.planar else Vec.new(0.0, 1.0, 0.0)
	var side := axis.cross(heading)
	if side.dot(_roster.bodies[place].position.minus(charger.position)) < 0.0:
		side = side.times(-1.0)
	var thrown := ahead * charger.rules.sideways_throw
	return push.plus(side.times(thrown).plus_times(-minf(ahead, thrown), heading))
