extends RefCounted
## A 3D or 2D body as the solver sees it: in metres, with y up.

const Vec := preload("../logic/vec.gd")

## A push goes on along what it meets this many times.
const SLIDES := 3

var _solid: PhysicsBody3D
var _flat: PhysicsBody2D
## From metres to pixels, whose y points down.
var _pixels: Vector2
## Its first collision shape if it has one, and where that is on the body.
var _shape: Resource
var _place_3d: Transform3D
var _place_2d: Transform2D


func _init(body: Node, pixels_per_metre: float) -> void:
	_solid = body as PhysicsBody3D
	_flat = body as PhysicsBody2D
	_pixels = pixels_per_metre * Vector2(1, -1)
	for id: int in body.get_shape_owners():
		if body.shape_owner_get_shape_count(id) > 0 and not body.is_shape_owner_disabled(id):
			_shape = body.shape_owner_get_shape(id, 0)
			if _solid:
				_place_3d = _solid.shape_owner_get_transform(id)
			else:
				_place_2d = _flat.shape_owner_get_transform(id)
			break


func centre() -> Vec:
	if _solid:
		return Vec.of(_solid.global_transform * _place_3d.origin)
	var place := _flat.global_transform * _place_2d.origin / _pixels
	return Vec.new(place.x, place.y)


func rotation() -> Quaternion:
	if _solid:
		return (_solid.global_basis * _place_3d.basis).get_rotation_quaternion()
	return Quaternion(Vector3.FORWARD, (_flat.global_transform * _place_2d).get_rotation())


## Unlike move_and_slide, this leaves the body's velocity and its is_on_floor as they are.
func move(offset: Vector3) -> void:
	var motion: Variant = offset
	if _flat:
		motion = Vector2(offset.x, offset.y) * _pixels
	for _slide in SLIDES:
		var met: RefCounted
		if _solid:
			met = _solid.move_and_collide(motion)
		else:
			met = _flat.move_and_collide(motion)
		if not met:
			return
		motion = met.get_remainder().slide(met.get_normal())


## Its collision shape as a mass table would write it. Empty if it has none that is convex.
func shape() -> Dictionary:
	return _shape_3d() if _solid else _shape_2d()


func _shape_3d() -> Dictionary:
	var scale := (_solid.global_basis * _place_3d.basis).get_scale().abs()
	if _shape is SphereShape3D:
		return {"type": "sphere", "radius": scale.x * _shape.radius}
	if _shape is CapsuleShape3D or _shape is CylinderShape3D:
		return {"type": "capsule", "radius": scale.x * _shape.radius, "height": scale.y * _shape.height}
	if _shape is BoxShape3D:
		return {"type": "box", "halfExtents": Vec.of(scale * _shape.size / 2.0).to_array()}
	var points := []
	for point: Vector3 in _shape.points if _shape is ConvexPolygonShape3D else []:
		points.append_array(Vec.of(scale * point).to_array())
	return {"type": "hull", "points": points} if points else {}


func _shape_2d() -> Dictionary:
	var scale := (_flat.global_transform * _place_2d).get_scale().abs() / _pixels.x
	if _shape is CircleShape2D:
		return {"type": "sphere", "radius": scale.x * _shape.radius}
	if _shape is CapsuleShape2D:
		return {"type": "capsule", "radius": scale.x * _shape.radius, "height": scale.y * _shape.height}
	if _shape is RectangleShape2D:
		return {"type": "box", "halfExtents": [scale.x * _shape.size.x / 2.0, scale.y * _shape.size.y / 2.0, 1.0]}
	var points := []
	for point: Vector2 in _shape.points if _shape is ConvexPolygonShape2D else []:
		points.append_array([scale.x * point.x, -scale.y * point.y, 0.0])
	return {"type": "hull", "points": points} if points else {}
