extends RefCounted
## Takes out of each walk what would press a neighbour past the limit. Easing alone can't hold a crowd, whose outer
## ranks walk in faster than they are eased out. A rank that stops by itself needs no word from the ranks ahead.

const Contact := preload("contact.gd")
const Demands := preload("demands.gd")
const Neighbours := preload("neighbours.gd")
const Roster := preload("roster.gd")
const Vec := preload("../vec.gd")

## Rounds in which moves are turned along the bodies in their way. One more then shortens them.
const TURNS := 2
## A body slows from the first crowding, which is one overlap at its limit, and stands at the second. Without that
## the inner ranks would squeeze on into every gap, and tremble.
const FREE := 1.0
const WEDGED := 2.5

var _roster: Roster
var _neighbours: Neighbours
var _demands: Demands
var _moves: PackedFloat64Array
var _walks: PackedFloat64Array
var _ends: PackedInt32Array
var _normals: PackedFloat64Array
## By place: the part of its move that a body keeps.
var _kept: PackedFloat64Array
## The pairs in which a body still moves. In a crowd that is held, few do.
var _active: PackedInt32Array


func _init(roster: Roster, neighbours: Neighbours) -> void:
	_roster = roster
	_neighbours = neighbours
	_demands = Demands.new(roster.mover_count)
	_moves = roster.moves
	_walks = roster.walks
	_ends = neighbours.ends
	_normals = neighbours.normals


func apply(sidestepping: bool) -> void:
	if _ends.is_empty():
		return
	for crowding in _neighbours.crowding.slice(0, _roster.mover_count):
		_kept.append(clampf((WEDGED - crowding) / (WEDGED - FREE), 0.0, 1.0))
	_roster.shorten_moves(_kept)
	for pair in _neighbours.mover_pairs:
		if _kept[_ends[2 * pair]] + _kept[_ends[2 * pair + 1]] > 0.0:
			_active.append(pair)
	if sidestepping and not (_roster.planar and _roster.lock_vertical):
		_sidestep()
	for _turn in TURNS:
		if not _gather(false):
			return
		_meet_demands()
	_kept.fill(1.0)
	_gather(true)
	_roster.shorten_moves(_kept)


## Two who walk into each other turn to the side that they already tend to or, dead ahead, each to its right.
func _sidestep() -> void:
	for pair in _active:
		var a := _ends[2 * pair]
		var b := _ends[2 * pair + 1]
		var x := _normals[3 * pair]
		var y := _normals[3 * pair + 1]
		var z := _normals[3 * pair + 2]
		var in_a := _moves[3 * a] * x + _moves[3 * a + 1] * y + _moves[3 * a + 2] * z
		var in_b := -(_moves[3 * b] * x + _moves[3 * b + 1] * y + _moves[3 * b + 2] * z)
		if in_a <= 0.0 or in_b <= 0.0 or in_a + in_b <= _neighbours.gaps[pair]:
			continue
		var side := (Vec.new(y, -x, 0.0) if _roster.planar else Vec.new(-z, 0.0, x)).unit()
		if not side.has_direction():
			continue
		if Vec.at(_moves, a).minus(Vec.at(_moves, b)).dot(side) < -Contact.TOUCH:
			side = side.times(-1.0)
		_demands.add(a, side.x, side.y, side.z, _roster.rules[a].sidestep * in_a)
		_demands.add(b, -side.x, -side.y, -side.z, _roster.rules[b].sidestep * in_b)
	_meet_demands()


func _meet_demands() -> void:
	var changes := _demands.take()
	for place in changes:
		var change := changes[place]
		_moves[3 * place] += change.x
		_moves[3 * place + 1] += change.y
		_moves[3 * place + 2] += change.z


## Returns whether any move leads too far.
func _gather(last: bool) -> bool:
	var rooms := _neighbours.rooms
	var limits := _neighbours.limits
	var hefts := _neighbours.hefts
	var found := false
	for pair in _active:
		var a := 3 * _ends[2 * pair]
		var b := 3 * _ends[2 * pair + 1]
		var x := _normals[3 * pair]
		var y := _normals[3 * pair + 1]
		var z := _normals[3 * pair + 2]
		var in_a := _moves[a] * x + _moves[a + 1] * y + _moves[a + 2] * z
		var in_b := -(_moves[b] * x + _moves[b + 1] * y + _moves[b + 2] * z)
		var inward := maxf(in_a, 0.0) + maxf(in_b, 0.0)
		var room := rooms[pair]
		if inward <= room:
			continue
		# Each may count on the other's moving off while their overlap is light, and not at all at the limit.
		room -= minf(2.0 * room / limits[pair], 1.0) * (minf(in_a, 0.0) + minf(in_b, 0.0))
		if inward <= room:
			continue
		for side in 2:
			var into := in_b if side else in_a
			if into <= 0.0:
				continue
			var at := b if side else a
			var back := 1.0 if side else -1.0
			var wanted := -back * (_walks[at] * x + _walks[at + 1] * y + _walks[at + 2] * z)
			var own := room * into / inward
			var allowed := own + hefts[2 * pair + side] * maxf(wanted - own, 0.0)
			if into <= allowed:
				continue
			found = true
			var place := _ends[2 * pair + side]
			if last:
				_kept[place] = minf(_kept[place], allowed / into)
			else:
				_demands.add(place, back * x, back * y, back * z, into - allowed)
			if back * y >= Contact.GROUND:
				_roster.bodies[place].grounded = true
	return found
