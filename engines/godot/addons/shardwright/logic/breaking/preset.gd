extends RefCounted
## What breaking needs of a NAME.fracture.json, in packed arrays. Any number of props share one.

const Vec := preload("../vec.gd")

## Stands for the other end of a fragment's support.
const WORLD := -1
## A chip flakes off for this share of what its bonds would cost.
const FLAKING := 0.15

var impulse: float
var explosion_force: float
var bears_weight: bool
var stress: float
## As the file has them.
var bonds: Array

# By fragment.
var count: int
var masses: PackedFloat64Array
## A flat x, y, z list.
var centres: PackedFloat64Array
var anchored: PackedByteArray
var chips: PackedByteArray
## The link that it rests on, or -1.
var supports: PackedInt32Array
var links_of: Array[PackedInt32Array]
## For each level from the coarsest, the cluster of each fragment.
var levels: Array[PackedInt32Array]

# By link: the bonds in their order, then the supports.
var firsts: PackedInt32Array
var seconds: PackedInt32Array
var areas: PackedFloat64Array
## The impulse that a square metre of it takes, in N·s/m².
var strengths: PackedFloat64Array
## The impulse that it takes when it is new, in N·s.
var full: PackedFloat64Array


## A prop that is not [param held] has no anchors and no supports.
func _init(data: Dictionary, held := true) -> void:
	impulse = data.impulse
	explosion_force = data.explosionForce
	bears_weight = data.has("stress")
	stress = data.get("stress", 0.0)
	bonds = data.bonds
	count = data.fragments.size()
	var own_strengths := PackedFloat64Array()
	for fragment: Dictionary in data.fragments:
		masses.append(fragment.mass)
		centres.append_array(PackedFloat64Array(fragment.centerOfMass))
		anchored.append(int(held and fragment.anchored))
		chips.append(int(fragment.get("chip", false)))
		links_of.append(PackedInt32Array())
		own_strengths.append(fragment.get("bondStrength", data.bondStrength))
	for bond: Dictionary in bonds:
		var a := int(bond.a)
		var b := int(bond.b)
		_add_link(a, b, bond.area, bond.get("strength", 1.0) * minf(own_strengths[a], own_strengths[b]))
	for index in count:
		var support: float = data.fragments[index].get("support", 0.0) if held else 0.0
		supports.append(full.size() if support > 0 else -1)
		if support > 0:
			_add_link(index, WORLD, support, own_strengths[index])
	var clusters: Array = data.get("clusters", [])
	for index in clusters.size():
		var level := int(clusters[index].level)
		# A fragment that a level leaves out is a cluster to itself.
		while levels.size() < level:
			levels.append(PackedInt32Array(range(clusters.size(), clusters.size() + count)))
		for member: float in clusters[index].fragments:
			levels[level - 1][int(member)] = index


func other_end(link: int, end: int) -> int:
	return firsts[link] + seconds[link] - end


func place_of(fragment: int) -> Vec:
	return Vec.at(centres, fragment)


func mass_of(members: PackedInt32Array) -> float:
	var sum := 0.0
	for member in members:
		sum += masses[member]
	return sum


## Their centre of mass.
func centre_of(members: PackedInt32Array) -> Vec:
	var whole := mass_of(members)
	var x := 0.0
	var y := 0.0
	var z := 0.0
	for member in members:
		var share := masses[member] / whole
		x += share * centres[3 * member]
		y += share * centres[3 * member + 1]
		z += share * centres[3 * member + 2]
	return Vec.new(x, y, z)


## Tells a saved state of this preset from another's.
func fingerprint() -> int:
	var sum := count
	for link in full.size():
		sum = (sum * 8191 + 127 * firsts[link] + seconds[link] + 1) % 2147483647
	return sum


func _add_link(a: int, b: int, area: float, strength: float) -> void:
	links_of[a].append(full.size())
	if b != WORLD:
		links_of[b].append(full.size())
	firsts.append(a)
	seconds.append(b)
	areas.append(area)
	strengths.append(strength)
	full.append(area * strength * (FLAKING if chips[a] or (b != WORLD and chips[b]) else 1.0))
