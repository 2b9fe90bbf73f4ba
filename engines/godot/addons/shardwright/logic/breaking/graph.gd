extends RefCounted
## What still holds one prop's fragments to each other and to the world.

const Preset := preload("preset.gd")


## The unbroken links of some fragments: those among them, and those that lead out.
class Links:
	var inner: PackedInt32Array
	var outer: PackedInt32Array


var preset: Preset
## By link: the impulse that it can still take, in N·s. It is broken at zero.
var health: PackedFloat64Array


func _init(p_preset: Preset) -> void:
	preset = p_preset
	health = preset.full.duplicate()


## Sorts members into the groups that unbroken bonds join. Given a [param level], no group spans two of its clusters.
func groups_of(members: PackedInt32Array, level := PackedInt32Array()) -> Array[PackedInt32Array]:
	var seen := marks(1)
	for member in members:
		seen[member] = 0
	var groups: Array[PackedInt32Array] = []
	for first in members:
		if not seen[first]:
			groups.append(group_from(first, seen, level))
	return groups


## Those that unbroken bonds lead to from one fragment, in ascending order. It avoids the [param seen], and marks them.
func group_from(first: int, seen: PackedByteArray, level: PackedInt32Array) -> PackedInt32Array:
	var firsts := preset.firsts
	var seconds := preset.seconds
	var links_of := preset.links_of
	var is_bounded := not level.is_empty()
	var group := PackedInt32Array([first])
	seen[first] = 1
	var next := 0
	while next < group.size():
		var member := group[next]
		next += 1
		for link in links_of[member]:
			var other := firsts[link] + seconds[link] - member
			if other < 0 or seen[other] or health[link] == 0.0 or (is_bounded and level[other] != level[member]):
				continue
			seen[other] = 1
			group.append(other)
	group.sort()
	return group


## Whether a fragment is anchored, or still rests on a static part.
func is_fixed(fragment: int) -> bool:
	var support := preset.supports[fragment]
	return preset.anchored[fragment] or (support >= 0 and health[support] > 0.0)


func is_held(group: PackedInt32Array) -> bool:
	for member in group:
		if is_fixed(member):
			return true
	return false


func links_around(members: PackedInt32Array) -> Links:
	var firsts := preset.firsts
	var seconds := preset.seconds
	var links := Links.new()
	for member in members:
		for link in preset.links_of[member]:
			if health[link] == 0.0:
				continue
			if not members.has(firsts[link] + seconds[link] - member):
				links.outer.append(link)
			elif firsts[link] == member:
				links.inner.append(link)
	return links


func health_of(links: PackedInt32Array) -> float:
	var sum := 0.0
	for link in links:
		sum += health[link]
	return sum


func cut_out(fragment: int) -> void:
	for link in preset.links_of[fragment]:
		health[link] = 0.0


## One byte for each fragment.
func marks(value := 0) -> PackedByteArray:
	var bytes := PackedByteArray()
	bytes.resize(preset.count)
	bytes.fill(value)
	return bytes
