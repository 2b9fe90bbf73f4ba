extends RefCounted
## A convex hull that grows a point at a time.

const Contact := preload("contact.gd")
const Vec := preload("../vec.gd")

const MAX_VERTICES := 1024
## A point nearer to a face's plane than this lies in it.
const COPLANAR := 1e-11

## A flat x, y, z list.
var vertices: PackedFloat64Array
## Four for each face: its outward normal, and the origin's depth behind it.
var planes: PackedFloat64Array

var _corners: Array[Vector3i]
## The edges round the faces that a new point replaces.
var _horizon: Array[Vector2i]


## Starts as a tetrahedron. The fourth point must lie behind the face of the first three.
func start(a: Vec, b: Vec, c: Vec, d: Vec) -> bool:
	vertices = [a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z, d.x, d.y, d.z]
	return _add_face(0, 1, 2) and _add_face(1, 0, 3) and _add_face(2, 1, 3) and _add_face(0, 2, 3)


func vertex_count() -> int:
	@warning_ignore("integer_division")
	return vertices.size() / 3


## Returns false if the hull can grow no further.
func add(point: Vec) -> bool:
	var added := vertex_count()
	if added == MAX_VERTICES:
		return false
	var x := point.x
	var y := point.y
	var z := point.z
	vertices.append_array([x, y, z])
	_horizon.clear()
	for i in range(planes.size() - 4, -1, -4):
		if planes[i] * x + planes[i + 1] * y + planes[i + 2] * z - planes[i + 3] <= COPLANAR:
			continue
		var face := _corners[i >> 2]
		_toggle_edge(face.x, face.y)
		_toggle_edge(face.y, face.z)
		_toggle_edge(face.z, face.x)
		_corners[i >> 2] = _corners[-1]
		_corners.pop_back()
		for k in 4:
			planes[i + k] = planes[k - 4]
		planes.resize(planes.size() - 4)
	for edge in _horizon:
		if not _add_face(edge.x, edge.y, added):
			return false
	return not _horizon.is_empty()


## For an origin outside the hull: the direction from the hull's nearest point to it, and minus that distance.
func find_nearest(out: Contact) -> void:
	out.depth = -INF
	for i in range(0, planes.size(), 4):
		if planes[i + 3] >= 0.0:
			continue
		var face := _corners[i >> 2]
		var past_first := _try_edge(i, face.x, face.y, out)
		var past_second := _try_edge(i, face.y, face.z, out)
		if not (_try_edge(i, face.z, face.x, out) or past_first or past_second):
			out.aim(Vec.new(planes[i], planes[i + 1], planes[i + 2]))
			out.depth = planes[i + 3]
			return
	out.normalize()


## Whether the origin lies beyond this edge of a face. If so, the edge's nearest point is a candidate.
func _try_edge(plane: int, from: int, to: int, out: Contact) -> bool:
	var x := vertices[3 * from]
	var y := vertices[3 * from + 1]
	var z := vertices[3 * from + 2]
	var ex := vertices[3 * to] - x
	var ey := vertices[3 * to + 1] - y
	var ez := vertices[3 * to + 2] - z
	var nx := planes[plane]
	var ny := planes[plane + 1]
	var nz := planes[plane + 2]
	if (ey * nz - ez * ny) * x + (ez * nx - ex * nz) * y + (ex * ny - ey * nx) * z >= 0.0:
		return false
	var share := clampf(-(x * ex + y * ey + z * ez) / (ex * ex + ey * ey + ez * ez), 0.0, 1.0)
	x += share * ex
	y += share * ey
	z += share * ez
	var depth := -sqrt(x * x + y * y + z * z)
	if depth > out.depth:
		out.x = -x
		out.y = -y
		out.z = -z
		out.depth = depth
	return true


## An edge between two replaced faces comes twice, and is no part of the horizon.
func _toggle_edge(from: int, to: int) -> void:
	var twin := _horizon.find(Vector2i(to, from))
	if twin < 0:
		_horizon.append(Vector2i(from, to))
	else:
		_horizon[twin] = _horizon[-1]
		_horizon.pop_back()


func _add_face(a: int, b: int, c: int) -> bool:
	var x := vertices[3 * a]
	var y := vertices[3 * a + 1]
	var z := vertices[3 * a + 2]
	var ux := vertices[3 * b] - x
	var uy := vertices[3 * b + 1] - y
	var uz := vertices[3 * b + 2] - z
	var vx := vertices[3 * c] - x
	var vy := vertices[3 * c + 1] - y
	var vz := vertices[3 * c + 2] - z
	var nx := uy * vz - uz * vy
	var ny := uz * vx - ux * vz
	var nz := ux * vy - uy * vx
	var length := sqrt(nx * nx + ny * ny + nz * nz)
	if length < 1e-100 or _corners.size() == 2 * MAX_VERTICES:
		return false
	nx /= length
	ny /= length
	nz /= length
	planes.append_array([nx, ny, nz, nx * x + ny * y + nz * z])
	_corners.append(Vector3i(a, b, c))
	return true
