extends RefCounted
## A vector of 64-bit floats, which is never changed once it is made. Vector3 has 32 bits: with it, a near tie would
## break another bond, or stop another walker, than it does in the editor.

const Vec := preload("vec.gd")

var x: float
var y: float
var z: float


func _init(p_x := 0.0, p_y := 0.0, p_z := 0.0) -> void:
	x = p_x
	y = p_y
	z = p_z


static func of(vector: Vector3) -> Vec:
	return Vec.new(vector.x, vector.y, vector.z)


## One point of a flat x, y, z list.
static func at(list: PackedFloat64Array, index := 0) -> Vec:
	return Vec.new(list[3 * index], list[3 * index + 1], list[3 * index + 2])


func store(list: PackedFloat64Array, index: int) -> void:
	list[3 * index] = x
	list[3 * index + 1] = y
	list[3 * index + 2] = z


func to_vector3() -> Vector3:
	return Vector3(x, y, z)


func to_array() -> Array[float]:
	return [x, y, z]


func equals(other: Vec) -> bool:
	return x == other.x and y == other.y and z == other.z


func plus(other: Vec) -> Vec:
	return Vec.new(x + other.x, y + other.y, z + other.z)


func plus_times(factor: float, other: Vec) -> Vec:
	return Vec.new(x + factor * other.x, y + factor * other.y, z + factor * other.z)


func minus(other: Vec) -> Vec:
	return Vec.new(x - other.x, y - other.y, z - other.z)


func times(factor: float) -> Vec:
	return Vec.new(factor * x, factor * y, factor * z)


func dot(other: Vec) -> float:
	return x * other.x + y * other.y + z * other.z


func cross(other: Vec) -> Vec:
	return Vec.new(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x)


func length_squared() -> float:
	return x * x + y * y + z * z


func has_direction() -> bool:
	return x * x + y * y + z * z >= 1e-200


## A vector with no direction stays as it is.
func unit() -> Vec:
	var length := sqrt(x * x + y * y + z * z)
	return self if length < 1e-100 else Vec.new(x / length, y / length, z / length)
