extends RefCounted
## A shape in place. Every shape is the hull of a few points, its core, grown by a radius.

const Vec := preload("../vec.gd")

const STRAIGHT := 1e-12
## Boxes that only touch, or that lie flat in one plane, would not intersect.
const SLACK := 1e-5

var position := Vec.new()
var radius := 0.0
## The core about the position, rotated, as a flat x, y, z list. In 2D, every z is 0.
var points: PackedFloat64Array
## The box round the core: its middle, from the position, and half its size.
var middle: Vec
var half: Vec
## Whether the core is that very box, as for a sphere, an upright capsule or a box that lies along the axes.
var aligned: bool
## Whether it is a sphere, or a capsule that stands exactly along y.
var upright: bool
## No part of the shape is further than this from the position.
var reach: float
var planar: bool

var _type: String
var _unrotated: PackedFloat64Array
## The box round all of it.
var _centre: Vector3
var _extent: Vector3


## Takes a shape as a mass table writes it.
func _init(shape: Dictionary, p_planar: bool) -> void:
	planar = p_planar
	_type = shape.type
	if _type in ["sphere", "capsule"]:
		radius = shape.radius
	_unrotated = _core_of(shape)
	var squared := 0.0
	for i in range(0, _unrotated.size(), 3):
		squared = maxf(squared, Vec.at(_unrotated.slice(i, i + 3)).length_squared())
	reach = sqrt(squared) + radius
	points.resize(_unrotated.size())
	rotate(0.0, 0.0, 0.0, 1.0)


## Sets its rotation to a quaternion.
func rotate(x: float, y: float, z: float, w: float) -> void:
	var s := 2.0 / (x * x + y * y + z * z + w * w)
	var xx := 1.0 - s * (y * y + z * z)
	var xy := s * (x * y - z * w)
	var xz := s * (x * z + y * w)
	var yx := s * (x * y + z * w)
	var yy := 1.0 - s * (x * x + z * z)
	var yz := s * (y * z - x * w)
	var zx := s * (x * z - y * w)
	var zy := s * (y * z + x * w)
	var zz := 1.0 - s * (x * x + y * y)
	var p := _unrotated
	for i in range(0, p.size(), 3):
		points[i] = xx * p[i] + xy * p[i + 1] + xz * p[i + 2]
		points[i + 1] = yx * p[i] + yy * p[i + 1] + yz * p[i + 2]
		points[i + 2] = 0.0 if planar else zx * p[i] + zy * p[i + 1] + zz * p[i + 2]
	# A unit vector lies along an axis when its parts add up to 1.
	var straight_x := absf(xx) + absf(yx) + absf(zx) < 1.0 + STRAIGHT
	var straight_y := absf(xy) + absf(yy) + absf(zy) < 1.0 + STRAIGHT
	aligned = p.size() == 3 or (straight_y and (_type == "capsule" or (_type == "box" and straight_x)))
	_measure()
	upright = aligned and half.x == 0.0 and half.z == 0.0


## The box round it, as if it were [param growth] times its size.
func bounds(growth := 1.0) -> AABB:
	var extent := growth * _extent
	return AABB(Vector3(position.x, position.y, position.z) + _centre - extent, 2.0 * extent)


## Where in [member points] the one lies that is furthest along a direction.
func furthest(x: float, y: float, z: float) -> int:
	var best := 0
	var most := -INF
	for i in range(0, points.size(), 3):
		var along := x * points[i] + y * points[i + 1] + z * points[i + 2]
		if along > most:
			most = along
			best = i
	return best


func _measure() -> void:
	var low := points.slice(0, 3)
	var high := points.slice(0, 3)
	for i in range(3, points.size()):
		low[i % 3] = minf(low[i % 3], points[i])
		high[i % 3] = maxf(high[i % 3], points[i])
	middle = Vec.new((low[0] + high[0]) / 2.0, (low[1] + high[1]) / 2.0, (low[2] + high[2]) / 2.0)
	half = Vec.new((high[0] - low[0]) / 2.0, (high[1] - low[1]) / 2.0, (high[2] - low[2]) / 2.0)
	_centre = middle.to_vector3()
	_extent = half.to_vector3() + (radius + SLACK) * Vector3.ONE


static func _core_of(shape: Dictionary) -> PackedFloat64Array:
	match shape.type:
		"capsule" when shape.height / 2.0 > shape.radius:
			var y: float = shape.height / 2.0 - shape.radius
			return [0, -y, 0, 0, y, 0]
		"box":
			var corners := PackedFloat64Array()
			for corner in 8:
				for axis in 3:
					corners.append(shape.halfExtents[axis] * (1 if corner >> axis & 1 else -1))
			return corners
		"hull":
			return PackedFloat64Array(shape.points)
	return [0, 0, 0]
