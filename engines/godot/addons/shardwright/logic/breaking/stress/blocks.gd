extends RefCounted
## The solver's preconditioner: a quick guess at how a load moves the fragments. Weight travels far, so the prop is
## halved again and again into rigid blocks. The largest are solved exactly, and each smaller one, down to the
## fragment, adds how it would yield if its neighbours held still.

const Cholesky := preload("cholesky.gd")
const Order := preload("../order.gd")
const Preset := preload("../preset.gd")
const Springs := preload("springs.gd")

## The blocks of one tier are those of the tier above, each halved this many times.
const HALVINGS := 3
## The top tier has about the cube root of this many blocks for each bond, so that solving it costs a few rounds.
const TOP_WORK := 2
const MOST_TOP_DEPTH := 7
const NONE := -1


class Tier:
	## For each block, the block above that it is part of, or NONE while it can't move.
	var parents: PackedInt32Array
	## For each block, the springs around it, inverted.
	var springs: PackedFloat64Array

	func _init(count: int) -> void:
		springs.resize(Springs.SPRING * count)
		for block in count:
			parents.append(block >> HALVINGS)


var _preset: Preset
var _springs: Springs
## From the fragments up.
var _tiers: Array[Tier]
## For each fragment, its block in the tier above.
var _homes: PackedInt32Array
var _top: Cholesky
var _top_count: int


func _init(preset: Preset, springs: Springs) -> void:
	_preset = preset
	_springs = springs
	var top := 0
	while top < MOST_TOP_DEPTH and 8 * (1 << (3 * top)) <= TOP_WORK * preset.bonds.size():
		top += 1
	var depth := top
	while 2 << (depth + HALVINGS) <= preset.count:
		depth += HALVINGS
	_homes.resize(preset.count)
	_halve(range(preset.count), 0, depth)
	_tiers.append(Tier.new(preset.count))
	for tier_depth in range(depth, top, -HALVINGS):
		_tiers.append(Tier.new(1 << tier_depth))
	_top_count = 1 << top
	_top = Cholesky.new(6 * _top_count)


## Fits the guess to the fragments that can move, and to the bonds that bear load.
func prepare(is_free: PackedByteArray, bonds: PackedInt32Array) -> void:
	for i in is_free.size():
		_tiers[0].parents[i] = _homes[i] if is_free[i] else NONE
	for tier in _tiers:
		tier.springs.fill(0.0)
	var between := PackedFloat64Array()
	between.resize(Springs.SPRING * _top_count * _top_count)
	var firsts := _preset.firsts
	var seconds := _preset.seconds
	for bond in bonds:
		var a := firsts[bond] if is_free[firsts[bond]] else NONE
		var b := seconds[bond] if is_free[seconds[bond]] else NONE
		for tier in _tiers:
			if a == b:
				break
			if a != NONE:
				_springs.add_to(tier.springs, a, bond)
				a = tier.parents[a]
			if b != NONE:
				_springs.add_to(tier.springs, b, bond)
				b = tier.parents[b]
		if a != b:
			# A spring to the ground is filed as from a block to itself.
			var high := maxi(a, b)
			_springs.add_to(between, _top_count * high + (high if mini(a, b) == NONE else mini(a, b)), bond)
	for tier in _tiers:
		Springs.invert(tier.springs)
	_factor_top(between)


## The motion of one tier's blocks under their loads.
func guess(loads: PackedFloat64Array, tier := 0) -> PackedFloat64Array:
	if tier == _tiers.size():
		_top.solve(loads)
		return loads
	var parents := _tiers[tier].parents
	var above := PackedFloat64Array()
	above.resize(6 * (_tiers[tier + 1].parents.size() if tier + 1 < _tiers.size() else _top_count))
	for block in parents.size():
		if parents[block] != NONE:
			var parent := 6 * parents[block]
			var own := 6 * block
			for k in 6:
				above[parent + k] += loads[own + k]
	above = guess(above, tier + 1)
	var motion := PackedFloat64Array()
	var still := PackedFloat64Array([0, 0, 0, 0, 0, 0])
	for parent in parents:
		motion.append_array(still if parent == NONE else above.slice(6 * parent, 6 * parent + 6))
	Springs.add_yield(motion, _tiers[tier].springs, loads)
	return motion


func _factor_top(between: PackedFloat64Array) -> void:
	var matrix := _top.matrix
	var size := _top.size
	matrix.fill(0.0)
	for a in _top_count:
		for b in a + 1:
			if between[Springs.SPRING * (_top_count * a + b)] == 0.0:
				continue
			var spring := Springs.matrix_of(between, _top_count * a + b)
			for i in 6:
				for j in 6:
					matrix[size * (6 * a + i) + 6 * a + j] += spring[6 * i + j]
					if a != b:
						matrix[size * (6 * b + i) + 6 * b + j] += spring[6 * i + j]
						matrix[size * (6 * a + i) + 6 * b + j] -= spring[6 * i + j]
	_top.factor()


func _halve(members: PackedInt32Array, block: int, depth: int) -> void:
	if depth == 0:
		for member in members:
			_homes[member] = block
		return
	var sorted := Order.lengthwise(members, _springs.centres)
	_halve(sorted.slice(0, sorted.size() >> 1), 2 * block, depth - 1)
	_halve(sorted.slice(sorted.size() >> 1), 2 * block + 1, depth - 1)
