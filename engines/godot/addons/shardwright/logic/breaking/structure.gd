extends RefCounted
## The bonds of one prop, as hits and its own weight break them. All is in the preset's own space.

const Collapse := preload("collapse.gd")
const Crash := preload("crash.gd")
const Formats := preload("../formats.gd")
const Graph := preload("graph.gd")
const Hit := preload("hit.gd")
const Preset := preload("preset.gd")
const Vec := preload("../vec.gd")
const Weight := preload("stress/weight.gd")

const STANDING := -1
const REMOVED := -2
## The share of a crash that crumbles the place where it lands. The rest snaps the island.
const CRUMBLE := 0.2


## Fragments that are still bonded to each other, and move as one.
class Island:
	## In ascending order.
	var fragments: PackedInt32Array
	## What the break adds to their velocity, in m/s.
	var velocity := Vec.new()


var preset: Preset
## The fragments that have not come loose.
var standing: PackedInt32Array

var _graph: Graph
## By fragment: STANDING, REMOVED, or the first fragment of its island.
var _group_of: PackedInt32Array
var _weight: Weight


func _init(p_preset: Preset) -> void:
	preset = p_preset
	_graph = Graph.new(preset)
	_group_of.resize(preset.count)
	_group_of.fill(STANDING)
	standing = _members_of(STANDING)


## The impulse that all of its bonds can still take, in N·s.
func health() -> float:
	var sum := 0.0
	for left in _graph.health:
		sum += left
	return sum


## Whether weight has done all that it will, so that [method step] has no work.
func is_settled() -> bool:
	return _weight.is_settled() if _weight else not preset.bears_weight


## A bond's peak tension, compression and shear as of the last step, in Pa.
func stress(bond: int) -> Vec:
	var bears := _weight and _graph.health[bond] != 0.0 and _group_of[preset.firsts[bond]] == STANDING
	return _weight.stress_in(bond) if bears else Vec.new()


## Strikes what still stands or, given a [param fragment], whatever that is part of. Returns the islands that came
## loose: none if it held, and all of its parts if it was loose already or nothing holds it up.
func hit(point: Vec, direction: Vec, strength: float, fragment := STANDING) -> Array[Island]:
	if strength == 0.0:
		return []
	var group := STANDING if fragment == STANDING else _group_of[fragment]
	var struck := _members_of(group)
	var forward := direction.unit()
	var blow := Hit.new(_graph, struck, point, forward)
	var broken := _graph.health.count(0.0)
	blow.spend(strength * preset.impulse)
	if _weight and group == STANDING and _graph.health.count(0.0) > broken:
		_weight.disturb()
	var groups := _graph.groups_of(struck)
	if groups.size() == 1 and (blow.freed.is_empty() or group != STANDING):
		return []

	var speed := preset.explosion_force * sqrt(sqrt(strength))
	var ahead := forward.times(-1.0) if blow.is_blocked() else forward
	var islands := _loosen(groups)
	for island in islands:
		island.velocity = blow.throw_of(island.fragments, speed, ahead)
	return islands


## Like [method hit], for an island that lands: the shock runs through all of it, and snaps it into large parts.
func crash(point: Vec, strength: float, fragment := STANDING) -> Array[Island]:
	var struck := _members_of(STANDING if fragment == STANDING else _group_of[fragment])
	if strength == 0.0 or _graph.is_held(struck):
		return []
	var impulse := strength * preset.impulse
	var before := _graph.groups_of(struck).size()
	Crash.snap(_graph, struck, (1.0 - CRUMBLE) * impulse)
	Hit.new(_graph, struck, point, Vec.new()).spend(CRUMBLE * impulse)
	var groups := _graph.groups_of(struck)
	if groups.size() == before:
		return []
	return _loosen(groups)


## Takes fragments out, anchored or not. Returns the islands that came loose, and what is left of loose ones.
func remove(fragments: PackedInt32Array) -> Array[Island]:
	var touched: Dictionary[int, bool] = {}
	for fragment in fragments:
		touched[_group_of[fragment]] = true
		_graph.cut_out(fragment)
		_group_of[fragment] = REMOVED
	if _weight and touched.has(STANDING):
		_weight.disturb()
	var islands: Array[Island] = []
	for group in touched:
		islands.append_array(_loosen(_graph.groups_of(_members_of(group))))
	return islands


## Lets weight act for a time, and returns the islands that came loose. A collapse takes several steps, each of so many
## [param rounds] of the solver: by default, as many as the editor takes.
func step(seconds: float, gravity: Vec, rounds := Weight.rounds_for(preset)) -> Array[Island]:
	if not preset.bears_weight or not (_weight or gravity.has_direction()):
		return []
	if not _weight:
		_weight = Weight.new(_graph, gravity)
	var failing := _weight.step(seconds, gravity, rounds)
	if failing.is_empty():
		return []
	var velocities := Collapse.bring_down(_graph, standing, _weight, failing, gravity)
	_weight.disturb()
	var islands := _loosen(_graph.groups_of(standing))
	for island in islands:
		island.velocity = velocities.get(island.fragments[0], island.velocity)
	return islands


## Its state as plain JSON, in the form that the TypeScript runtime has.
func save() -> Dictionary:
	var saved := {
		"version": 1, "fingerprint": preset.fingerprint(), "worn": [], "health": [], "loose": [], "removed": [],
	}
	for link in preset.full.size():
		if _graph.health[link] != preset.full[link]:
			saved.worn.append(link)
			saved.health.append(_graph.health[link])
	for fragment in preset.count:
		if _group_of[fragment] != STANDING:
			saved["removed" if _group_of[fragment] == REMOVED else "loose"].append(fragment)
	return saved.merged(_weight.save() if _weight else {"gravities": [], "measured": false, "rounds": 0, "waited": 0.0})


## Whether [method save] could have given this state for this preset.
func can_restore(saved: Variant) -> bool:
	return (
		not Formats.fault_in(saved, Formats.SAVED)
		and saved.version == 1
		and saved.fingerprint == preset.fingerprint()
		and saved.health.size() == saved.worn.size()
		and saved.gravities.size() in ([0, 6] if preset.bears_weight else [0])
		and saved.rounds <= Weight.LAST_ROUND
		and Formats.are_below(saved.worn, preset.full.size())
		and Formats.are_below(saved.loose + saved.removed, preset.count)
	)


## Goes on from a saved state. Returns the islands that are loose in it.
func restore(saved: Dictionary) -> Array[Island]:
	_graph = Graph.new(preset)
	for i: int in saved.worn.size():
		_graph.health[int(saved.worn[i])] = saved.health[i]
	_group_of.fill(STANDING)
	for fragment in PackedInt32Array(saved.removed):
		_group_of[fragment] = REMOVED
	_weight = null
	if saved.gravities:
		_weight = Weight.new(_graph, Vec.at(saved.gravities))
		_weight.restore(saved)
	return _loosen(_graph.groups_of(saved.loose))


func _members_of(group: int) -> PackedInt32Array:
	var members := PackedInt32Array()
	if group != REMOVED:
		for fragment in _group_of.size():
			if _group_of[fragment] == group:
				members.append(fragment)
	return members


## Lets go of the groups that nothing holds up.
func _loosen(groups: Array[PackedInt32Array]) -> Array[Island]:
	var islands: Array[Island] = []
	for group in groups:
		if _graph.is_held(group):
			continue
		for member in group:
			_group_of[member] = group[0]
		islands.append(Island.new())
		islands[-1].fragments = group
	standing = _members_of(STANDING)
	return islands
