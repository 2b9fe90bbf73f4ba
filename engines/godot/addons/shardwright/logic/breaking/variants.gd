extends RefCounted
## Chooses among several breaks of one prop.

const Vec := preload("../vec.gd")


## The index of the preset whose impact lies nearest a point. [param roll], from 0 up to 1, settles a tie.
static func nearest(presets: Array, point: Vec, roll: float) -> int:
	var least := INF
	var tied := PackedInt32Array()
	for index in presets.size():
		var distance := INF
		for impact: Dictionary in presets[index].impacts:
			distance = minf(distance, Vec.at(impact.point).minus(point).length_squared())
		if distance < least:
			least = distance
			tied.clear()
		if distance == least:
			tied.append(index)
	return tied[int(roll * tied.size()) % tied.size()]
