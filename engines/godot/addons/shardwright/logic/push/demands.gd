extends RefCounted
## Gathers the distances that each body must go in several directions at once, in any order, and finds one move.

const Contact := preload("contact.gd")
const Vec := preload("../vec.gd")

## Lifts the squares of small distances clear of the rounding.
const LIFT := 256.0
## Demands that nearly cancel would be met only far to the side.
const MAX_STRETCH := 4.0
const ROUNDER := Contact.ROUNDER

## By place: the sum of the demands, and of their squares.
var _sums: PackedFloat64Array


func _init(count: int) -> void:
	_sums.resize(4 * count)


func add(place: int, x: float, y: float, z: float, distance: float) -> void:
	var at := 4 * place
	_sums[at] += distance * x + ROUNDER - ROUNDER
	_sums[at + 1] += distance * y + ROUNDER - ROUNDER
	_sums[at + 2] += distance * z + ROUNDER - ROUNDER
	_sums[at + 3] += LIFT * distance * distance + ROUNDER - ROUNDER


## For each body that has demands, the move along their sum that meets them on average. That is exact for one demand,
## for two at right angles, and for two alike. It then forgets them.
func take() -> Dictionary[int, Vec]:
	var moves: Dictionary[int, Vec] = {}
	for at in range(0, _sums.size(), 4):
		if _sums[at + 3] == 0.0:
			continue
		var x := _sums[at]
		var y := _sums[at + 1]
		var z := _sums[at + 2]
		var stretch := minf(_sums[at + 3] / LIFT / (x * x + y * y + z * z), MAX_STRETCH)
		moves[at >> 2] = Vec.new(stretch * x, stretch * y, stretch * z)
	_sums.fill(0.0)
	return moves
