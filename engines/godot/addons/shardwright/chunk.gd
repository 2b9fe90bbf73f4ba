class_name ShardwrightChunk
extends RigidBody3D
## One or more fragments that have come loose from a [ShardwrightBreakable], and move as one.

## Their indices in the preset.
var fragments: PackedInt32Array
## The name of its material, such as "concrete".
var material: String
## The side of a cube of its volume, in metres.
var size: float
## Seconds until it has faded. INF keeps it.
var life := INF

# The rest is the prop's own bookkeeping.
## Its centre of mass in the scaled model.
var home: Vector3
## Round its hulls, about that.
var bounds: AABB
## The square of how far its mass lies from an axis through its centre, as a mean over three axes.
var gyration_squared: float
## Seconds until its hulls are full size again.
var crushed := 0.0
## The speed that it has lost in the last few ticks, in m/s.
var shock := 0.0
var last_velocity: Vector3
var last_spin: Vector3


## From the scaled model to the world, as it lies now.
func frame() -> Transform3D:
	return global_transform.translated_local(-home)


func velocity_at(point: Vector3) -> Vector3:
	return linear_velocity + angular_velocity.cross(point - global_position)
