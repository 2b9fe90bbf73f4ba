extends RefCounted
## The pairs of bodies that are near each other in one step, each as a plane between them.

const Roster := preload("roster.gd")
const Separation := preload("separation.gd")

const MAX_ADVANCES := 8
const ROUNDER := Separation.ROUNDER

## The two places of each pair.
var ends: PackedInt32Array
## The first pairs are of two movable bodies. The rest are of a sweeper and a movable body.
var mover_pairs := 0
## By end: the part of its move past the limit that it forces on the other.
var hefts: PackedFloat64Array
## Whether any body could shove another.
var any_heft := false

# By pair.
## The way from the first body to the second, as a flat x, y, z list.
var normals: PackedFloat64Array
## How far apart they start along that way, which is negative if they overlap.
var gaps: PackedFloat64Array
## The greatest depth that walking may give them, and how much nearer that lets them come.
var limits: PackedFloat64Array
var rooms: PackedFloat64Array

# By place.
## The sum of a body's overlaps, each as the square of its part of the limit. Lighter bodies count less.
var crowding: PackedFloat64Array
## Its deepest overlap with a body that does not shove it, as a part of the limit.
var strain: PackedFloat64Array

var _roster: Roster
var _contact: Separation
var _walks: PackedFloat64Array
var _max_depths: PackedFloat64Array


## Where nobody moves there is nothing to limit, and none are listed.
func _init(roster: Roster) -> void:
	_roster = roster
	_contact = roster.contact
	_walks = roster.walks
	_max_depths = roster.max_depths
	crowding.resize(roster.bodies.size())
	strain.resize(roster.bodies.size())
	if not roster.stirring:
		return
	# Under the lock, movable bodies meet at the heights where they end.
	var level := roster.lock_vertical
	for place in roster.mover_count:
		roster.rewind(place, 0.0, level)
	var pairs := roster.pairs
	for i in range(0, pairs.size(), 2):
		_add_movers(pairs[i], pairs[i + 1], level)
	mover_pairs = gaps.size()
	if roster.walls.sweepers.is_empty():
		return
	for place in roster.mover_count:
		for wall in roster.walls.near(roster.bodies[place], true):
			if wall.sweeping and not roster.rules[place].ignores(wall.rules.index):
				_add_sweeper(roster.mover_count + roster.walls.sweepers.find(wall), place)


func _add_movers(a: int, b: int, level: bool) -> void:
	var first := _roster.share_of(a, b)
	var second := _roster.share_of(b, a)
	if first + second == 0.0:
		return
	var depth := _add(a, b, level)
	var limit := minf(_max_depths[a], _max_depths[b])
	var of_a := _roster.rules[a]
	var of_b := _roster.rules[b]
	# By mass only the heavier shoves, or a crowd would pass its walk inwards. A rule's shares hold as they are.
	var even := 0.0 if of_a != of_b and of_a.shares[of_b.index] >= 0.0 else minf(first, second)
	var heft_a := 1.0 if of_a.crushes else (second - even) / (first + second - even)
	var heft_b := 1.0 if of_b.crushes else (first - even) / (first + second - even)
	any_heft = any_heft or heft_a + heft_b > 0.0
	hefts.append(heft_a)
	hefts.append(heft_b)
	limits.append(limit)
	rooms.append(maxf(limit - depth, 0.0))
	if depth <= 0.0:
		return
	var part := depth / limit
	var squared := minf(part * part, 1.0)
	crowding[a] += squared * (1.0 - heft_a) + ROUNDER - ROUNDER
	crowding[b] += squared * (1.0 - heft_b) + ROUNDER - ROUNDER
	if heft_b == 0.0:
		strain[a] = maxf(strain[a], part)
	if heft_a == 0.0:
		strain[b] = maxf(strain[b], part)


func _add_sweeper(sweeper: int, place: int) -> void:
	_roster.rewind(sweeper, 0.0, false)
	_roster.rewind(place, 0.0, false)
	any_heft = true
	hefts.append_array([1.0, 0.0])
	limits.append(0.0)
	rooms.append(-_add(sweeper, place, false))


## Takes a pair's plane from where the two first touch on their walks, so that no speed carries one past the other.
## Returns the depth across that plane before they moved.
func _add(a: int, b: int, level: bool) -> float:
	var x := _walks[3 * a] - _walks[3 * b]
	var y := _walks[3 * a + 1] - _walks[3 * b + 1]
	var z := _walks[3 * a + 2] - _walks[3 * b + 2]
	var time := 0.0
	var depth := 0.0
	for advance in MAX_ADVANCES:
		depth = _roster.measure(a, b)
		if level and _contact.y != 0.0:
			_contact.flatten()
			depth = _contact.depth
		if advance == 0 and -depth <= Separation.TOUCH:
			break
		var closing := x * _contact.x + y * _contact.y + z * _contact.z
		if -depth <= Separation.TOUCH or closing * (1.0 - time) <= -depth or advance == MAX_ADVANCES - 1:
			if advance > 0:
				depth -= closing * time
				_roster.rewind(a, 0.0, level)
				_roster.rewind(b, 0.0, level)
			break
		time += -depth / closing
		_roster.rewind(a, time, level)
		_roster.rewind(b, time, level)
	ends.append(a)
	ends.append(b)
	normals.append(_contact.x)
	normals.append(_contact.y)
	normals.append(_contact.z)
	gaps.append(-depth)
	return depth
