extends RefCounted
## Finds how a prop's weight spreads over its bonds, by preconditioned conjugate gradients, a round at a time.

const Blocks := preload("blocks.gd")
const Preset := preload("../preset.gd")
const Springs := preload("springs.gd")
const Vec := preload("../../vec.gd")

## A solve ends when the energy that seems to be missing is this share of the whole.
const TOLERANCE := 1e-5

## Six for each fragment.
var motion: PackedFloat64Array

var _masses: PackedFloat64Array
var _springs: Springs
var _blocks: Blocks
var _weights: PackedFloat64Array
## The load that is not yet borne.
var _residual: PackedFloat64Array
var _direction: PackedFloat64Array
var _response: PackedFloat64Array
var _bonds: PackedInt32Array
var _missing := 0.0


func _init(preset: Preset) -> void:
	_masses = preset.masses
	_springs = Springs.new(preset)
	_blocks = Blocks.new(preset, _springs)
	for vector: PackedFloat64Array in [motion, _weights, _residual, _direction, _response]:
		vector.resize(6 * preset.count)


## Begins a solve from [member motion] as it is. The bonds must lead from every free fragment to one that is not.
## Returns whether it is solved already.
func start(is_free: PackedByteArray, bonds: PackedInt32Array, gravity: Vec) -> bool:
	_weights.fill(0.0)
	for i in is_free.size():
		if is_free[i]:
			var force := gravity.times(_masses[i])
			force.store(_weights, 2 * i)
			Vec.at(_springs.centres, i).cross(force).store(_weights, 2 * i + 1)
		else:
			for k in 6:
				motion[6 * i + k] = 0.0
	_bonds = bonds
	_blocks.prepare(is_free, bonds)
	_springs.resist(_residual, bonds, motion)
	for i in _residual.size():
		_residual[i] = _weights[i] - _residual[i]
	_direction.fill(0.0)
	_missing = INF
	return _aim()


## One round. Returns whether it is solved.
func improve() -> bool:
	_springs.resist(_response, _bonds, _direction)
	var stiffness := _inner(_direction, _response)
	if not stiffness > 0.0:
		return true
	var length := _missing / stiffness
	for i in motion.size():
		motion[i] += length * _direction[i]
		_residual[i] -= length * _response[i]
	return _aim()


func stress_in(bond: int) -> Vec:
	return _springs.stress_in(bond, motion)


func _aim() -> bool:
	var guess := _blocks.guess(_residual)
	var missing := _inner(guess, _residual)
	var kept := missing / _missing
	for i in _direction.size():
		_direction[i] = guess[i] + kept * _direction[i]
	_missing = missing
	return not missing > TOLERANCE * absf(_inner(_weights, motion))


static func _inner(a: PackedFloat64Array, b: PackedFloat64Array) -> float:
	var sum := 0.0
	for i in a.size():
		sum += a[i] * b[i]
	return sum
