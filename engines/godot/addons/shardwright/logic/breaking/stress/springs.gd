extends RefCounted
## Each fragment is rigid, and each bond is a bed of springs over its face. A fragment's motion is six numbers: a shift
## and a small turn, both about one origin for the whole prop. So fragments that move as one have the same six numbers.

const Preset := preload("../preset.gd")
const Vec := preload("../../vec.gd")

## A spring is ten numbers: its stiffness k, k times its centre, and its stiffness against turning about the origin as
## xx, yy, zz, xy, xz, yz. Springs side by side add, number by number.
const SPRING := 10
const FACE := 13
## The rim of a rectangle lies √3 standard deviations from its middle.
const RIM_SQUARED := 3.0
## Lets a face that is no more than a line resist a turn about it, by this share of its area.
const LEAST_SPREAD := 1e-6

## One spring for each bond.
var values: PackedFloat64Array
## Of the fragments, about the origin, as a flat x, y, z list.
var centres: PackedFloat64Array

var _firsts: PackedInt32Array
var _seconds: PackedInt32Array
## For each bond: the depth of material that it stands for, and its face's centre, normal and spread.
var _faces: PackedFloat64Array


func _init(preset: Preset) -> void:
	_firsts = preset.firsts
	_seconds = preset.seconds
	var origin := preset.centres
	for i in origin.size():
		centres.append(origin[i] - origin[i % 3])
	for index in preset.bonds.size():
		var bond: Dictionary = preset.bonds[index]
		var area := preset.areas[index]
		var a := 3 * _firsts[index]
		var b := 3 * _seconds[index]
		var x := centres[b] - centres[a]
		var y := centres[b + 1] - centres[a + 1]
		var z := centres[b + 2] - centres[a + 2]
		var depth := sqrt(x * x + y * y + z * z + area / 100.0)
		var centre: Array = bond.center
		var s: PackedFloat64Array = bond.spread
		x = centre[0] - origin[0]
		y = centre[1] - origin[1]
		z = centre[2] - origin[2]
		var least := LEAST_SPREAD * area
		var xx := s[0] + least + x * x
		var yy := s[1] + least + y * y
		var zz := s[2] + least + z * z
		var k := area / depth
		values.append_array([k, k * x, k * y, k * z, k * (yy + zz), k * (xx + zz), k * (xx + yy)])
		values.append_array([k * (-s[3] - x * y), k * (-s[4] - x * z), k * (-s[5] - y * z)])
		_faces.append_array([depth, x, y, z])
		_faces.append_array(bond.normal)
		_faces.append_array(s)


## The peak tension, compression and shear in a bond, bending included, in Pa.
func stress_in(bond: int, motion: PackedFloat64Array) -> Vec:
	var f := _faces
	var i := FACE * bond
	var a := 6 * _firsts[bond]
	var b := 6 * _seconds[bond]
	var nx := f[i + 4]
	var ny := f[i + 5]
	var nz := f[i + 6]
	var tx := motion[b + 3] - motion[a + 3]
	var ty := motion[b + 4] - motion[a + 4]
	var tz := motion[b + 5] - motion[a + 5]
	# How the two sides part at the centre, and how fast that changes across the face.
	var px := motion[b] - motion[a] + (ty * f[i + 3] - tz * f[i + 2])
	var py := motion[b + 1] - motion[a + 1] + (tz * f[i + 1] - tx * f[i + 3])
	var pz := motion[b + 2] - motion[a + 2] + (tx * f[i + 2] - ty * f[i + 1])
	var x := ny * tz - nz * ty
	var y := nz * tx - nx * tz
	var z := nx * ty - ny * tx
	var opening := px * nx + py * ny + pz * nz
	var squares := f[i + 7] * x * x + f[i + 8] * y * y + f[i + 9] * z * z
	var products := f[i + 10] * x * y + f[i + 11] * x * z + f[i + 12] * y * z
	var bending := sqrt(RIM_SQUARED * maxf(0.0, squares + 2.0 * products))
	var corner := sqrt(RIM_SQUARED * maxf(0.0, f[i + 7] + f[i + 8] + f[i + 9]))
	var sliding := sqrt(maxf(0.0, px * px + py * py + pz * pz - opening * opening))
	return Vec.new(
		maxf(0.0, bending + opening) / f[i],
		maxf(0.0, bending - opening) / f[i],
		(sliding + corner * absf(tx * nx + ty * ny + tz * nz)) / f[i]
	)


## Sets [param loads] to what some bonds need to hold the fragments at [param motion].
func resist(loads: PackedFloat64Array, bonds: PackedInt32Array, motion: PackedFloat64Array) -> void:
	var s := values
	loads.fill(0.0)
	for bond in bonds:
		var i := SPRING * bond
		var a := 6 * _firsts[bond]
		var b := 6 * _seconds[bond]
		var ux := motion[b] - motion[a]
		var uy := motion[b + 1] - motion[a + 1]
		var uz := motion[b + 2] - motion[a + 2]
		var tx := motion[b + 3] - motion[a + 3]
		var ty := motion[b + 4] - motion[a + 4]
		var tz := motion[b + 5] - motion[a + 5]
		var k := s[i]
		var x := s[i + 1]
		var y := s[i + 2]
		var z := s[i + 3]
		var xy := s[i + 7]
		var xz := s[i + 8]
		var yz := s[i + 9]
		var fx := k * ux + (ty * z - tz * y)
		var fy := k * uy + (tz * x - tx * z)
		var fz := k * uz + (tx * y - ty * x)
		var mx := y * uz - z * uy + s[i + 4] * tx + xy * ty + xz * tz
		var my := z * ux - x * uz + xy * tx + s[i + 5] * ty + yz * tz
		var mz := x * uy - y * ux + xz * tx + yz * ty + s[i + 6] * tz
		loads[a] -= fx
		loads[a + 1] -= fy
		loads[a + 2] -= fz
		loads[a + 3] -= mx
		loads[a + 4] -= my
		loads[a + 5] -= mz
		loads[b] += fx
		loads[b + 1] += fy
		loads[b + 2] += fz
		loads[b + 3] += mx
		loads[b + 4] += my
		loads[b + 5] += mz


## Adds a bond's spring to one of [param sums].
func add_to(sums: PackedFloat64Array, to: int, bond: int) -> void:
	var target := SPRING * to
	var source := SPRING * bond
	for i in SPRING:
		sums[target + i] += values[source + i]


## A spring as the 6 by 6 matrix that gives force and moment from shift and turn, row after row.
static func matrix_of(springs: PackedFloat64Array, index: int) -> PackedFloat64Array:
	var s := springs.slice(SPRING * index, SPRING * (index + 1))
	return [
		s[0], 0, 0, 0, s[3], -s[2],
		0, s[0], 0, -s[3], 0, s[1],
		0, 0, s[0], s[2], -s[1], 0,
		0, -s[3], s[2], s[4], s[7], s[8],
		s[3], 0, -s[1], s[7], s[5], s[9],
		-s[2], s[1], 0, s[8], s[9], s[6],
	]


## Turns each spring into what [method add_yield] needs: 1/k, its centre, and the inverse of its stiffness about that.
static func invert(s: PackedFloat64Array) -> void:
	for i in range(0, s.size(), SPRING):
		var k := s[i]
		if k == 0.0:
			continue
		var x := s[i + 1] / k
		var y := s[i + 2] / k
		var z := s[i + 3] / k
		var xx := s[i + 4] - k * (y * y + z * z)
		var yy := s[i + 5] - k * (x * x + z * z)
		var zz := s[i + 6] - k * (x * x + y * y)
		var xy := s[i + 7] + k * x * y
		var xz := s[i + 8] + k * x * z
		var yz := s[i + 9] + k * y * z
		var determinant := xx * (yy * zz - yz * yz) + xy * (xz * yz - xy * zz) + xz * (xy * yz - xz * yy)
		var scale := 1.0 / determinant if determinant > 0.0 else 0.0
		s[i] = 1.0 / k
		s[i + 1] = x
		s[i + 2] = y
		s[i + 3] = z
		s[i + 4] = scale * (yy * zz - yz * yz)
		s[i + 5] = scale * (xx * zz - xz * xz)
		s[i + 6] = scale * (xx * yy - xy * xy)
		s[i + 7] = scale * (xz * yz - xy * zz)
		s[i + 8] = scale * (xy * yz - xz * yy)
		s[i + 9] = scale * (xy * xz - xx * yz)


## Adds to [param motion] how far each inverted spring yields to its load.
static func add_yield(motion: PackedFloat64Array, s: PackedFloat64Array, loads: PackedFloat64Array) -> void:
	var j := -6
	for i in range(0, s.size(), SPRING):
		j += 6
		var give := s[i]
		if give == 0.0:
			continue
		var x := s[i + 1]
		var y := s[i + 2]
		var z := s[i + 3]
		var fx := loads[j]
		var fy := loads[j + 1]
		var fz := loads[j + 2]
		var mx := loads[j + 3] - (y * fz - z * fy)
		var my := loads[j + 4] - (z * fx - x * fz)
		var mz := loads[j + 5] - (x * fy - y * fx)
		var tx := s[i + 4] * mx + s[i + 7] * my + s[i + 8] * mz
		var ty := s[i + 7] * mx + s[i + 5] * my + s[i + 9] * mz
		var tz := s[i + 8] * mx + s[i + 9] * my + s[i + 6] * mz
		motion[j] += give * fx - (ty * z - tz * y)
		motion[j + 1] += give * fy - (tz * x - tx * z)
		motion[j + 2] += give * fz - (tx * y - ty * x)
		motion[j + 3] += tx
		motion[j + 4] += ty
		motion[j + 5] += tz
