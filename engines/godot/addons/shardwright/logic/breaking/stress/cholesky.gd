extends RefCounted
## Solves a small symmetric system exactly. Fill the lower half of [member matrix], then [method factor].

## A pivot that has shrunk to this share of itself is rounding error, and its unknown is held at zero.
const LOST := 1e-13

var size: int
var matrix: PackedFloat64Array

## For each row, its first column that is not zero.
var _first: PackedInt32Array


func _init(p_size: int) -> void:
	size = p_size
	matrix.resize(size * size)
	_first.resize(size)


## In place. The diagonal is kept as its inverse.
func factor() -> void:
	for i in size:
		var row := size * i
		var first := 0
		while first < i and matrix[row + first] == 0.0:
			first += 1
		_first[i] = first
		for j in range(first, i + 1):
			var other := size * j
			var sum := matrix[row + j]
			for k in range(maxi(first, _first[j]), j):
				sum -= matrix[row + k] * matrix[other + k]
			if j < i:
				matrix[row + j] = sum * matrix[other + j]
			else:
				matrix[row + i] = 1.0 / sqrt(sum) if sum > LOST * matrix[row + i] else 0.0


## In place.
func solve(x: PackedFloat64Array) -> void:
	for i in size:
		var row := size * i
		var sum := x[i]
		for k in range(_first[i], i):
			sum -= matrix[row + k] * x[k]
		x[i] = sum * matrix[row + i]
	for i in range(size - 1, -1, -1):
		var row := size * i
		var value := x[i] * matrix[row + i]
		x[i] = value
		for k in range(_first[i], i):
			x[k] -= matrix[row + k] * value
