extends RefCounted
## GJK and EPA as one loop. The moves of b that leave it inside a form a convex set, and a polytope is grown inside that
## set towards its boundary nearest the origin. The polytope bounds the depth from below, each direction tried bounds it
## from above, and the search ends where the two meet.

const Contact := preload("contact.gd")
const Convex := preload("convex.gd")
const Polytope := preload("polytope.gd")
const Vec := preload("../vec.gd")

const PRECISION := 1e-8
## An origin this near to the polytope counts as inside.
const SKIN := 1e-10
## A rounded set has no last vertex to find.
const MAX_ROUNDED_VERTICES := 128

var _a: Convex
var _b: Convex
var _offset: Vec
var _planar: bool
var _horizontal: bool
## The shortest move is the cores' plus the radii. The shortest horizontal one is not, so it takes the rounded shapes.
var _rounded: bool
var _hull := Polytope.new()
## The direction to try, and the least that the depth can be.
var _probe := Contact.new()


func _init(a: Convex, b: Convex, horizontal: bool) -> void:
	_a = a
	_b = b
	_offset = a.position.minus(b.position)
	_planar = a.planar
	_horizontal = horizontal
	_rounded = horizontal and a.radius + b.radius > 0.0


func separate(out: Contact) -> void:
	out.aim(Vec.new(-1.0))
	var least := INF
	var growing := _start_tetrahedron()
	while growing:
		_choose_probe()
		var way := _probe.direction()
		var point := _support(way)
		var x := way.x
		var y := 0.0 if _horizontal else way.y
		var z := 0.0 if _planar else way.z
		var allowed := sqrt(x * x + y * y + z * z)
		var depth := way.dot(point) / allowed
		if allowed > SKIN and depth < least:
			out.x = x / allowed
			out.y = y / allowed
			out.z = z / allowed
			least = depth
		if least - _probe.depth < PRECISION or (_rounded and _hull.vertex_count() == MAX_ROUNDED_VERTICES):
			break
		growing = _hull.add(point)
	# Only shapes with no volume between them find no depth.
	out.depth = 0.0 if least == INF else least
	if not _horizontal:
		out.depth += _a.radius + _b.radius


## Aims at the face that the origin reaches first by an allowed move or, from outside, at the nearest point.
func _choose_probe() -> void:
	var planes := _hull.planes
	var least := INF
	var best := -1
	for i in range(0, planes.size(), 4):
		var depth := planes[i + 3]
		if depth < -SKIN:
			_hull.find_nearest(_probe)
			return
		var allowed := 1.0
		if _horizontal or _planar:
			var y := 0.0 if _horizontal else planes[i + 1]
			var z := 0.0 if _planar else planes[i + 2]
			allowed = sqrt(planes[i] * planes[i] + y * y + z * z)
		if allowed > SKIN and depth < least * allowed:
			least = depth / allowed
			best = i
	_probe.depth = least
	if best >= 0:
		_probe.x = planes[best]
		_probe.y = planes[best + 1]
		_probe.z = planes[best + 2]


## The point of the set that lies furthest along a direction. In 2D, the set is made a tall prism.
func _support(way: Vec) -> Vec:
	var along_x := way.x
	var along_y := way.y
	var along_z := way.z
	var p := _a.points
	var q := _b.points
	var i := _a.furthest(along_x, along_y, along_z)
	var j := _b.furthest(-along_x, -along_y, -along_z)
	var x := _offset.x + (p[i] - q[j])
	var y := _offset.y + (p[i + 1] - q[j + 1])
	var z := _offset.z + (p[i + 2] - q[j + 2])
	if _planar:
		z = (-2.0 if along_z < 0.0 else 2.0) * (_a.reach + _b.reach)
		along_z = 0.0
	if not _rounded:
		return Vec.new(x, y, z)
	var length := sqrt(along_x * along_x + along_y * along_y + along_z * along_z)
	var scale := (_a.radius + _b.radius) / length if length > SKIN else 0.0
	return Vec.new(x + scale * along_x, y + scale * along_y, z + scale * along_z)


## Takes four points of the set that are far apart, wherever the origin may be.
func _start_tetrahedron() -> bool:
	# Askew, so that it meets corners and not the faces of level boxes.
	var first := _support(Vec.new(0.8, 0.48, 0.36))
	var second := _support(Vec.new(-0.8, -0.48, -0.36))
	var side := second.minus(first)
	var across := side.cross(Vec.new(1.0) if absf(side.x) < absf(side.y) else Vec.new(0.0, 1.0)).unit()
	var ahead := _support(across)
	var behind := _support(across.times(-1.0))
	var third := behind if -across.dot(behind.minus(first)) > across.dot(ahead.minus(first)) else ahead
	across = side.cross(third.minus(first)).unit()
	ahead = _support(across)
	behind = _support(across.times(-1.0))
	if -across.dot(behind.minus(first)) > across.dot(ahead.minus(first)):
		return _hull.start(first, second, third, behind)
	return _hull.start(first, third, second, ahead)
