extends RefCounted
## One hit, which spends its impulse on freeing fragments, the nearest first. What is left over weakens the next bond.

const Graph := preload("graph.gd")
const Order := preload("order.gd")
const Vec := preload("../vec.gd")

## Squared distances along a hit are less by this share, so that it punches through before it spreads.
const PENETRATION := 0.75
## The last fragment that a hit frees is this much slower than one at its point.
const SLOWING := 0.7
## The first fragment freed flies almost straight. Later ones fan out from the point.
const LEAST_SPREAD := 0.05
## A hole is a crater when its walls face the hit by more than this, as a mean cosine.
const CRATER := 0.1
## A hit that frees more than this share of the fragments carries on through.
const LARGEST_CRATER := 0.25
## The bonds inside a chunk lose this share of their health as it is freed, and the hit pays for that.
const CHUNK_WEAR := 0.3
## A chunk costs no more than this many times what the hit has spent, so that pieces grow with their distance.
const CHUNK_GROWTH := 2.0
## Nor more than this share of the hit, so that it frees several.
const LARGEST_CHUNK := 0.25
## A hit first takes up to this many chips, if they are nearer than CHIP_REACH other fragments.
const FIRST_CHIPS := 2
const CHIP_REACH := 12

## For each fragment that it has freed, the share of the impulse that was spent before its turn.
var freed: Dictionary[int, float]

var _graph: Graph
var _struck: PackedInt32Array
var _point: Vec
var _forward: Vec


func _init(graph: Graph, struck: PackedInt32Array, point: Vec, forward: Vec) -> void:
	_graph = graph
	_struck = struck
	_point = point
	_forward = forward


func spend(impulse: float) -> void:
	var health := _graph.health
	var targets := _targets()
	var left := impulse
	for index in _chips_near(targets) + targets:
		if freed.has(index):
			continue
		var spent := 1.0 - left / impulse
		var chunk := _chunk_around(index, minf(left, minf(CHUNK_GROWTH * (impulse - left), LARGEST_CHUNK * impulse)))
		var links := _graph.links_around(chunk)
		for link in links.outer:
			var damage := minf(left, health[link])
			health[link] -= damage
			left -= damage
			if health[link] != 0.0:
				return
		left = maxf(0.0, left - CHUNK_WEAR * _graph.health_of(links.inner))
		for link in links.inner:
			health[link] *= 1.0 - CHUNK_WEAR
		for member in chunk:
			freed[member] = spent


## Whether the hole is a crater, closed ahead, so that its rubble must burst out backwards.
func is_blocked() -> bool:
	if freed.size() > LARGEST_CRATER * _struck.size():
		return false
	var preset := _graph.preset
	var ahead := 0.0
	var all := 0.0
	for index in freed:
		for link in preset.links_of[index]:
			var other := preset.other_end(link, index)
			if freed.has(other) or not _struck.has(other):
				continue
			ahead += preset.areas[link] * _forward.dot(preset.place_of(other).minus(preset.place_of(index)).unit())
			all += preset.areas[link]
	return ahead > CRATER * all


## The velocity of an island. One that was not freed only falls.
func throw_of(island: PackedInt32Array, speed: float, ahead: Vec) -> Vec:
	if not freed.has(island[0]):
		return Vec.new()
	var spent := freed[island[0]]
	var outwards := _graph.preset.centre_of(island).minus(_point).unit()
	return ahead.plus_times(LEAST_SPREAD + spent, outwards).unit().times(speed * (1.0 - SLOWING * spent))


func _targets() -> PackedInt32Array:
	var targets := PackedInt32Array()
	var distances := PackedFloat64Array()
	for index in _struck:
		if _graph.preset.anchored[index]:
			continue
		var offset := _graph.preset.place_of(index).minus(_point)
		var along := offset.dot(_forward)
		targets.append(index)
		distances.append(offset.length_squared() - PENETRATION * along * along)
	return Order.by_keys(targets, distances)


func _chips_near(targets: PackedInt32Array) -> PackedInt32Array:
	var chips := PackedInt32Array()
	for i in targets.size():
		if i - chips.size() >= CHIP_REACH or chips.size() == FIRST_CHIPS:
			break
		if _graph.preset.chips[targets[i]]:
			chips.append(targets[i])
	return chips


## What is left of the largest cluster around a fragment that costs no more than [param most], or the fragment alone.
func _chunk_around(index: int, most: float) -> PackedInt32Array:
	if not _graph.preset.chips[index]:
		for level in _graph.preset.levels:
			var chunk := _graph.group_from(index, _graph.preset.anchored.duplicate(), level)
			var links := _graph.links_around(chunk)
			var cost := _graph.health_of(links.outer) + CHUNK_WEAR * _graph.health_of(links.inner)
			if not links.outer.is_empty() and cost <= most:
				return chunk
	return PackedInt32Array([index])
