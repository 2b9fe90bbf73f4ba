extends RefCounted
## A preset's collision shapes at one scale. A rigid body loses its scale, so the scale goes into their points.

const GAP_ROUNDS := 10
## A fragment's surface is taken to lie within this share of its reach from its hulls.
const FIT := 0.2

## The scale, shear and mirroring of the prop. All else here is in the model's space, stretched by it.
var stretch: Basis
## How many times that multiplies volumes.
var growth: float
## Each fragment's centre of mass, and how far its hulls reach from that.
var places: PackedVector3Array
var reaches: PackedFloat32Array
## Round all the fragments.
var bounds: AABB
var material := PhysicsMaterial.new()

## For each fragment, its shapes about its centre of mass.
var _shapes: Array[Array]
var _statics: Array[ConvexPolygonShape3D]
var _skin := ConcavePolygonShape3D.new()


func _init(data: Dictionary, p_stretch: Basis, faces: PackedVector3Array) -> void:
	stretch = p_stretch
	growth = absf(stretch.determinant())
	material.friction = data.friction
	material.bounce = data.bounce
	_skin.backface_collision = true
	_skin.set_faces(Transform3D(stretch) * faces)
	for fragment: Dictionary in data.fragments:
		var centre: Array = fragment.centerOfMass
		var place := stretch * Vector3(centre[0], centre[1], centre[2])
		var shapes := _shapes_of(fragment.colliders)
		var reach := 0.0
		bounds = bounds.expand(place) if places else AABB(place, Vector3.ZERO)
		for shape in shapes:
			for point in shape.points:
				reach = maxf(reach, point.length())
				bounds = bounds.expand(place + point)
		places.append(place)
		reaches.append(reach)
		_shapes.append(shapes)
	for part: Dictionary in data.statics:
		_statics.append_array(_shapes_of(part.colliders))


## Gives a new body, whose origin is at [param home], one shape owner for each fragment, in their order.
func attach(body: PhysicsBody3D, fragments: PackedInt32Array, home: Vector3, size := 1.0) -> void:
	for fragment in fragments:
		_add_owner(body, _shapes[fragment], _placed(fragment, home, size))


## And then one for the parts that never break.
func attach_statics(body: PhysicsBody3D, home: Vector3) -> void:
	_add_owner(body, _statics, Transform3D(Basis.IDENTITY, -home))


## And then one for the intact model. Hulls leave gaps along curved cracks, which a ray would slip through.
func attach_skin(body: StaticBody3D) -> void:
	_add_owner(body, [_skin], Transform3D.IDENTITY)


## Has the physics engine build the shapes now, which it would put off until a body has them.
func cook(space: RID) -> void:
	var body := StaticBody3D.new()
	attach(body, range(places.size()), Vector3.ZERO)
	attach_statics(body, Vector3.ZERO)
	attach_skin(body)
	PhysicsServer3D.body_set_space(body.get_rid(), space)
	body.free()


func restore_size(body: PhysicsBody3D, fragments: PackedInt32Array, home: Vector3) -> void:
	for index in fragments.size():
		body.shape_owner_set_transform(index, _placed(fragments[index], home, 1.0))


## How far a point lies from the nearest of some fragments, or [param most] if that is less.
func gap_to(fragments: PackedInt32Array, point: Vector3, most := INF) -> float:
	var nearest_first := PackedVector2Array()
	for fragment in fragments:
		nearest_first.append(Vector2(point.distance_to(places[fragment]) - reaches[fragment], fragment))
	nearest_first.sort()
	var gap := most
	for entry in nearest_first:
		if maxf(entry.x, 0.0) >= gap:
			break
		for shape: ConvexPolygonShape3D in _shapes[int(entry.y)]:
			gap = minf(gap, _gap_to_hull(shape.points, point - places[int(entry.y)]))
	return gap


## The fragment that a point of the intact model is on, or -1 on a part that never breaks.
func fragment_at(point: Vector3) -> int:
	var found := -1
	var least := INF
	for fragment in places.size():
		var most := minf(least, FIT * reaches[fragment])
		var gap := gap_to([fragment], point, most)
		if gap < most:
			found = fragment
			least = gap
	return found


## A few rounds of Gilbert's method. It never says too much, so a point on the hull or in it gives 0.
static func _gap_to_hull(corners: PackedVector3Array, point: Vector3) -> float:
	var nearest := corners[0]
	var gap := 0.0
	for _round in GAP_ROUNDS:
		var way := (point - nearest).normalized()
		var furthest := corners[0]
		for corner in corners:
			if way.dot(corner - furthest) > 0.0:
				furthest = corner
		gap = maxf(gap, way.dot(point - furthest))
		nearest = Geometry3D.get_closest_point_to_segment(point, nearest, furthest)
	return gap


static func _add_owner(body: PhysicsBody3D, shapes: Array, placement: Transform3D) -> void:
	var id := body.create_shape_owner(body)
	body.shape_owner_set_transform(id, placement)
	for shape: Shape3D in shapes:
		body.shape_owner_add_shape(id, shape)


func _placed(fragment: int, home: Vector3, size: float) -> Transform3D:
	return Transform3D(Basis.from_scale(size * Vector3.ONE), places[fragment] - home)


func _shapes_of(colliders: Array) -> Array[ConvexPolygonShape3D]:
	var shapes: Array[ConvexPolygonShape3D] = []
	for collider: Dictionary in colliders:
		var numbers := PackedFloat32Array(collider.points)
		var points := PackedVector3Array()
		for i in range(0, numbers.size(), 3):
			points.append(stretch * Vector3(numbers[i], numbers[i + 1], numbers[i + 2]))
		shapes.append(ConvexPolygonShape3D.new())
		shapes[-1].points = points
	return shapes
