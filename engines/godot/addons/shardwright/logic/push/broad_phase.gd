extends RefCounted
## Finds boxes that meet, by sweeping along the axis on which they are most spread out.


## The two indices of each pair, the lower first.
static func pairs_among(boxes: Array[AABB]) -> PackedInt32Array:
	var pairs := PackedInt32Array()
	if boxes.is_empty():
		return pairs
	var all := boxes[0]
	for box in boxes:
		all = all.merge(box)
	var axis := all.get_longest_axis_index()
	var starts := PackedVector2Array()
	for index in boxes.size():
		starts.append(Vector2(boxes[index].position[axis], index))
	starts.sort()
	var sorted: Array[AABB] = []
	for start in starts:
		sorted.append(boxes[int(start.y)])
	for i in sorted.size():
		var box := sorted[i]
		var a := int(starts[i].y)
		for j in range(i + 1, starts.bsearch(Vector2(box.end[axis], INF))):
			if box.intersects(sorted[j]):
				var b := int(starts[j].y)
				pairs.append(mini(a, b))
				pairs.append(maxi(a, b))
	return pairs
