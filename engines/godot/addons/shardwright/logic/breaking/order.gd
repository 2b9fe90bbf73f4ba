extends RefCounted
## Sorts indices. Ties go to the lower index, as Godot's sort is not stable.


static func by_keys(indices: PackedInt32Array, keys: PackedFloat64Array) -> PackedInt32Array:
	var pairs := []
	for i in indices.size():
		pairs.append([keys[i], indices[i]])
	pairs.sort()
	var sorted := PackedInt32Array()
	for pair: Array in pairs:
		sorted.append(pair[1])
	return sorted


## By their points in a flat x, y, z list, along the axis on which those lie farthest apart.
static func lengthwise(indices: PackedInt32Array, points: PackedFloat64Array) -> PackedInt32Array:
	var keys := PackedFloat64Array()
	var longest := -INF
	for axis in 3:
		var along := PackedFloat64Array()
		var low := INF
		var high := -INF
		for index in indices:
			var value := points[3 * index + axis]
			along.append(value)
			low = minf(low, value)
			high = maxf(high, value)
		if high - low > longest:
			longest = high - low
			keys = along
	return by_keys(indices, keys)
