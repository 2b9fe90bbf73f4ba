extends RefCounted
## Lets heavy walkers and sweepers move others out of their way. A shove spreads from them rank by rank. What a wall
## or a greater weight refuses then comes back through the same ranks, and shortens the move that began it.

const Contact := preload("contact.gd")
const Demands := preload("demands.gd")
const Neighbours := preload("neighbours.gd")
const Roster := preload("roster.gd")
const Vec := preload("../vec.gd")

## How many bodies deep a shove is passed on in one step.
const MAX_RANK := 24
const UNREACHED := 255
## A body slips out along a wall if the shove meets the wall at more than 14°. This is 1 over the sine, squared.
const MAX_SLIP := 16.0
## A body resists a shove if it has this part of the mass behind it.
const RESISTANT := 0.05
## A walker stops once those that it has trapped are pressed together by this part past their limit.
const MAX_OVERSTRAIN := 0.25
const TOUCH := Contact.TOUCH

var _roster: Roster
var _neighbours: Neighbours
var _demands: Demands
var _ends: PackedInt32Array
var _moves: PackedFloat64Array
## The ends whose body could shove the other.
var _hefty: PackedInt32Array
## The way from a pusher to a body, as `_find_excess` leaves it.
var _way: Vec

# By place.
var _ends_of: Array[PackedInt32Array]
## 1 for a body that a walker shoves, 2 for one that it shoves in turn, and so on.
var _ranks: PackedByteArray
## 1 if a wall or a great weight stands somewhere in the way of its shove.
var _blocked: PackedByteArray
## The mass behind a body's shove. A charge has none: it throws bodies aside, and shoves only to find the trapped.
var _weights: PackedFloat64Array
## Its move before any shove.
var _unshoved: PackedFloat64Array


func _init(roster: Roster, neighbours: Neighbours) -> void:
	_roster = roster
	_neighbours = neighbours
	_ends = neighbours.ends
	_moves = roster.moves
	_demands = Demands.new(roster.mover_count)


func apply() -> void:
	if not _neighbours.any_heft:
		return
	var count := _roster.bodies.size()
	_ranks.resize(count)
	_blocked.resize(count)
	_weights.resize(count)
	_ends_of.resize(count)
	var hefts := _neighbours.hefts
	for end in _ends.size():
		_ends_of[_ends[end]].append(end)
		if hefts[end] != 0.0:
			_hefty.append(end)
	_unshoved = _moves.duplicate()
	if _run():
		# A sweeper was stopped short, so those that it did not reach must stay where they are.
		for i in 3 * _roster.mover_count:
			_moves[i] = _unshoved[i]
		_run()


func reached(place: int) -> bool:
	return not _ranks.is_empty() and _ranks[place] != UNREACHED


## How far a body was shoved.
func shove_of(place: int) -> Vec:
	return Vec.at(_moves, place).minus(Vec.at(_unshoved, place))


## Returns whether a sweeper was held back.
func _run() -> bool:
	_ranks.fill(UNREACHED)
	_blocked.fill(0)
	_weights.fill(0.0)
	# For each rank from the walkers on, the ends at which its bodies are.
	var fronts: Array[PackedInt32Array] = [_hefty]
	while fronts.size() <= MAX_RANK and _spread(fronts[-1], fronts.size() - 1):
		fronts.append(_give_way(fronts.size()))
	if fronts.size() == 1:
		return false
	for rank in range(fronts.size() - 2, 0, -1):
		_recoil(fronts[rank], rank)
	return _hold_back()


## Asks those in the way of a rank, or for rank 0 of the walkers, to give way. Returns whether there are any.
func _spread(front: PackedInt32Array, rank: int) -> bool:
	var found := false
	for end in front:
		var place := _ends[end ^ 1]
		var excess := _find_excess(end, rank) if _ranks[place] > rank else 0.0
		if excess <= TOUCH:
			continue
		found = true
		var pusher := _ends[end]
		var sweeps := pusher >= _roster.mover_count
		if place >= _roster.mover_count or (not sweeps and _roster.rules[place].ignores(_roster.classes[pusher])):
			_blocked[place] = 1
			continue
		var weight := _roster.masses[pusher]
		if sweeps:
			weight = INF
			if _way.y >= Contact.GROUND:
				_roster.bodies[place].grounded = true
		elif rank > 0:
			weight += _weights[pusher]
			var resistance := _roster.masses[place] / weight
			excess /= 1.0 + resistance
			if resistance > RESISTANT:
				_blocked[place] = 1
		elif _roster.charging[pusher] and _roster.rules[pusher].sideways_throw > 0.0:
			weight = 0.0
		_weights[place] = maxf(_weights[place], weight)
		_demands.add(place, _way.x, _way.y, _way.z, excess)
	return found


## Moves those that were asked to, and returns their ends.
func _give_way(rank: int) -> PackedInt32Array:
	var front := PackedInt32Array()
	var shoves := _demands.take()
	for place in shoves:
		_ranks[place] = rank
		front.append_array(_ends_of[place])
		_slip(place, shoves[place], _shift(place, shoves[place]))
	return front


## Makes good along a wall what the wall took of a shove.
func _slip(place: int, shove: Vec, denied: Vec) -> void:
	var taken := -denied.dot(shove)
	var squared := denied.length_squared()
	if squared <= TOUCH * TOUCH or taken <= 0.0:
		return
	_blocked[place] = 1
	var along := shove.plus_times(taken / squared, denied)
	if _roster.lock_vertical:
		along = Vec.new(along.x, 0.0, along.z)
	_shift(place, along.times(taken / maxf(along.length_squared(), shove.length_squared() / MAX_SLIP)))


## Takes a rank back out of those beyond it that are blocked.
func _recoil(front: PackedInt32Array, rank: int) -> void:
	for end in front:
		if _ranks[_ends[end ^ 1]] <= rank or not _blocked[_ends[end ^ 1]]:
			continue
		_blocked[_ends[end]] = 1
		var excess := _find_excess(end, rank)
		if excess > TOUCH:
			_demands.add(_ends[end], -_way.x, -_way.y, -_way.z, excess)
	var recoils := _demands.take()
	for place in recoils:
		_shift(place, recoils[place])


## Shortens the walks that still lead too far. Returns whether a sweeper's was among them.
func _hold_back() -> bool:
	var sweeper_held := false
	var kept := PackedFloat64Array()
	kept.resize(_ranks.size())
	kept.fill(1.0)
	for end in _hefty:
		var pusher := _ends[end]
		var place := _ends[end ^ 1]
		if _roster.rules[pusher].crushes:
			continue
		var excess := _find_excess(end, 0)
		var into := Vec.at(_moves, pusher).dot(_way)
		if into <= TOUCH:
			continue
		var part := 1.0 - excess / into if excess > TOUCH else 1.0
		if _blocked[place] and _ranks[place] == 1:
			part = minf(part, 1.0 - (_neighbours.strain[place] - 1.0) / MAX_OVERSTRAIN)
		if pusher >= _roster.mover_count:
			sweeper_held = sweeper_held or part < 1.0
		elif not _roster.charging[pusher]:
			# A body that stays this deep is held by something that the crowd does not know, such as a level's wall.
			var deepest := maxf(2.0 * _neighbours.limits[end >> 1], _roster.max_depths[pusher])
			part = minf(part, (1.0 + _neighbours.gaps[end >> 1] / deepest) / MAX_OVERSTRAIN)
		kept[pusher] = minf(kept[pusher], maxf(part, 0.0))
	for place in _ranks.size():
		if _ranks[place] == 1 and _weights[place] == 0.0:
			_ranks[place] = UNREACHED
			Vec.at(_unshoved, place).store(_moves, place)
	_roster.shorten_moves(kept)
	return sweeper_held


## How far past its limit a pair's moves take it, as far as one end's walk or, past rank 0, its shove is to blame.
func _find_excess(end: int, rank: int) -> float:
	var pusher := _ends[end]
	if rank > 0 and _weights[pusher] == 0.0:
		return 0.0
	var place := _ends[end ^ 1]
	var pair := end >> 1
	var normals := _neighbours.normals
	var outwards := -1.0 if end & 1 else 1.0
	var x := outwards * normals[3 * pair]
	var y := outwards * normals[3 * pair + 1]
	var z := outwards * normals[3 * pair + 2]
	_way = Vec.new(x, y, z)
	var into := _moves[3 * pusher] * x + _moves[3 * pusher + 1] * y + _moves[3 * pusher + 2] * z
	var against := -(_moves[3 * place] * x + _moves[3 * place + 1] * y + _moves[3 * place + 2] * z)
	var room := _neighbours.rooms[pair]
	var excess := into + against - room
	if rank > 0:
		return minf(excess, shove_of(pusher).dot(_way)) if excess > TOUCH else 0.0
	if pusher >= _roster.mover_count:
		return excess
	if into <= TOUCH:
		return 0.0
	# Easing out of a heavy body presses a light one twice as deep into its equals, so the heavy one keeps back.
	excess += _neighbours.hefts[end] * minf(room, _neighbours.limits[pair] * _neighbours.strain[place] / 2.0)
	if against > 0.0 and _neighbours.hefts[end ^ 1] > 0.0:
		excess *= into / (into + against)
	return excess


## Adds a shove to a body's move as far as walls allow, and returns their answer.
func _shift(place: int, shove: Vec) -> Vec:
	var wanted := Vec.at(_moves, place).plus(shove)
	var move := _roster.walls.confine(_roster.bodies[place], wanted)
	move.store(_moves, place)
	return move.minus(wanted)
