extends RefCounted
## How an island snaps when it lands.

const Graph := preload("graph.gd")
const Order := preload("order.gd")

const MOST_LEVERAGE := 3.0


## Spends an impulse on snapping a group in two, and then the heaviest part again, until one holds and is weakened.
static func snap(graph: Graph, group: PackedInt32Array, impulse: float) -> void:
	var left := impulse
	var parts := graph.groups_of(group)
	var masses := parts.map(graph.preset.mass_of)
	while not parts.is_empty():
		var heaviest := masses.find(masses.max())
		var members: PackedInt32Array = parts.pop_at(heaviest)
		masses.remove_at(heaviest)
		if members.size() == 1:
			continue
		var crack := _crack_across(graph, members)
		var cost := graph.health_of(crack) / _leverage_on(graph, members, crack)
		for link in crack:
			graph.health[link] *= maxf(0.0, 1.0 - left / cost)
		if cost > left:
			return
		left -= cost
		for part in graph.groups_of(members):
			parts.append(part)
			masses.append(graph.preset.mass_of(part))


## A long thing snaps more easily than a stout one.
static func _leverage_on(graph: Graph, members: PackedInt32Array, crack: PackedInt32Array) -> float:
	var centre := graph.preset.centre_of(members)
	var reach := 0.0
	for member in members:
		reach = maxf(reach, graph.preset.place_of(member).minus(centre).length_squared())
	var area := 0.0
	for link in crack:
		area += graph.preset.areas[link]
	return clampf(sqrt(reach / area), 1.0, MOST_LEVERAGE)


## The bonds across the middle of a group's length.
static func _crack_across(graph: Graph, members: PackedInt32Array) -> PackedInt32Array:
	var preset := graph.preset
	var units := _units_of(graph, members)
	var centres := PackedFloat64Array()
	centres.resize(3 * units.size())
	for index in units.size():
		preset.centre_of(units[index]).store(centres, index)
	var order := Order.lengthwise(range(units.size()), centres)
	var side := units[order[0]].duplicate()
	var short := preset.mass_of(members) / 2.0 - preset.mass_of(side)
	for i in range(1, order.size() - 1):
		var mass := preset.mass_of(units[order[i]])
		if mass > 2.0 * short:
			break
		side.append_array(units[order[i]])
		short -= mass
	return graph.links_around(side).outer


## A crack runs between the largest clusters that a group has several of, or else between its fragments.
static func _units_of(graph: Graph, members: PackedInt32Array) -> Array[PackedInt32Array]:
	for level in graph.preset.levels:
		for member in members:
			if level[member] != level[members[0]]:
				return graph.groups_of(members, level)
	var units: Array[PackedInt32Array] = []
	for member in members:
		units.append(PackedInt32Array([member]))
	return units
