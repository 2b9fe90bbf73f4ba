extends RefCounted
## What follows when bonds fail under a prop's weight.

const Crash := preload("crash.gd")
const Graph := preload("graph.gd")
const Vec := preload("../vec.gd")
const Weight := preload("stress/weight.gd")

## A fragment that weight crushes is squeezed out at this speed, in m/s.
const SQUEEZE := 1.0
## What weight brings down is cracked as by a crash at this speed, in m/s, or it would settle as one slab.
const CRACKING := 2.5
## And it is tipped, or it would settle as a dry stack: its top moves at this many m/s times the root of its height.
const TIPPING := 1.6


## Breaks the failing bonds. Returns the velocity of each piece that falls, by its first fragment.
static func bring_down(
	graph: Graph, standing: PackedInt32Array, weight: Weight, failing: PackedInt32Array, gravity: Vec
) -> Dictionary[int, Vec]:
	var preset := graph.preset
	var velocities: Dictionary[int, Vec] = {}
	# A crack alone would leave the load resting on it, so a bond that is crushed takes a fragment with it.
	for bond in failing:
		if weight.is_crushed(bond):
			var fragment := _lighter_end_of(graph, bond)
			velocities[fragment] = _way_out(graph, fragment).times(SQUEEZE)
	var hinge := Vec.new()
	for bond in failing:
		graph.health[bond] = 0.0
		hinge = hinge.plus(Vec.at(preset.bonds[bond].center))
	hinge = hinge.times(1.0 / failing.size())
	for fragment in velocities:
		graph.cut_out(fragment)

	var up := gravity.times(-1.0).unit()
	for group in graph.groups_of(standing):
		if group.size() == 1 or graph.is_held(group):
			continue
		var height := 0.0
		for member in group:
			height = maxf(height, preset.place_of(member).minus(hinge).dot(up))
		var rate := TIPPING / sqrt(height) if height > 0.0 else 0.0
		var way := _way_to_tip(graph, group, hinge, up)
		Crash.snap(graph, group, CRACKING * preset.mass_of(group))
		for part in graph.groups_of(group):
			velocities[part[0]] = way.times(rate * maxf(0.0, preset.centre_of(part).minus(hinge).dot(up)))
	return velocities


## A group tips across its length, and towards the side on which it overhangs.
static func _way_to_tip(graph: Graph, group: PackedInt32Array, hinge: Vec, up: Vec) -> Vec:
	var centre := graph.preset.centre_of(group)
	var along := Vec.new()
	for member in group:
		var offset := _level(graph.preset.place_of(member).minus(centre), up)
		if offset.length_squared() > along.length_squared():
			along = offset
	var across := up.cross(along).unit()
	var overhang := _level(centre.minus(hinge), up).unit()
	return overhang.plus_times(-2.0 if across.dot(overhang) < 0.0 else 2.0, across).unit()


static func _level(vector: Vec, up: Vec) -> Vec:
	return vector.plus_times(-vector.dot(up), up)


static func _lighter_end_of(graph: Graph, bond: int) -> int:
	var a := graph.preset.firsts[bond]
	var b := graph.preset.seconds[bond]
	var masses := graph.preset.masses
	return b if graph.is_fixed(a) or (not graph.is_fixed(b) and masses[b] < masses[a]) else a


## Away from the neighbours that a fragment has left.
static func _way_out(graph: Graph, fragment: int) -> Vec:
	var preset := graph.preset
	var way := Vec.new()
	for link in preset.links_of[fragment]:
		var other := preset.other_end(link, fragment)
		if other >= 0 and graph.health[link] != 0.0:
			way = way.plus_times(-preset.areas[link], preset.place_of(other).minus(preset.place_of(fragment)).unit())
	return way.unit()
