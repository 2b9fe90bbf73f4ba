extends RefCounted
## How a part of a prop lies and moves.

const Vec := preload("../logic/vec.gd")

## From the scaled model to the world.
var frame: Transform3D
## The velocity of the point [member pivot].
var velocity: Vector3
var pivot: Vector3
var spin: Vector3

var _to_model: Transform3D


func _init(p_frame: Transform3D, stretch: Basis) -> void:
	frame = p_frame
	_to_model = (frame * Transform3D(stretch)).affine_inverse()


func velocity_at(point: Vector3) -> Vector3:
	return velocity + spin.cross(point - pivot)


## A point of the world in the preset's own space.
func local_point(point: Vector3) -> Vec:
	return Vec.of(_to_model * point)


## It keeps its length.
func local_direction(direction: Vector3) -> Vec:
	return Vec.of((_to_model.basis * direction).normalized() * direction.length())
