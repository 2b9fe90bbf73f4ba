extends RefCounted
## Strikes the part of a prop nearest a hit, and kicks the debris around it.

const PlacedProp := preload("placed_prop.gd")

## Strength 1 kicks the debris within this share of the prop's size.
const KICK_REACH := 0.3
## A fragment that is faster than this, in m/s, is not lodged.
const LODGED_SPEED := 0.5


## Returns how many islands it made.
static func strike(prop: PlacedProp, point: Vector3, direction: Vector3, strength: float) -> int:
	if prop.chunks.is_empty():
		return 0 if prop.is_dynamic else prop.damage(null, point, direction, strength)
	# A null chunk stands for what is fixed.
	var parts: Array[ShardwrightChunk] = [null]
	parts.append_array(prop.chunks)
	var reach := KICK_REACH * prop.hulls.bounds.size.length() * sqrt(strength)
	var gaps := PackedFloat64Array()
	var least := INF
	for part in parts:
		gaps.append(_gap_to(prop, part, point, maxf(reach, least)))
		least = minf(least, gaps[-1])
	var struck := parts[gaps.find(least)]
	# One fragment can't break, so one that is lodged in its crater passes the hit on.
	var is_still := struck and struck.crushed <= 0.0 and struck.linear_velocity.length() < LODGED_SPEED
	if is_still and struck.fragments.size() == 1:
		struck = _host_of(prop, struck, parts, point, direction)
	var count := prop.damage(struck, point, direction, strength)
	for index in range(1, parts.size()):
		if gaps[index] < reach and not parts[index].is_queued_for_deletion():
			_kick(prop, parts[index], point, direction, strength, 1.0 - gaps[index] / reach)
	return count


static func _gap_to(prop: PlacedProp, part: ShardwrightChunk, point: Vector3, most: float) -> float:
	if part:
		return prop.hulls.gap_to(part.fragments, point * part.frame(), most)
	return prop.hulls.gap_to(prop.fixed(), point * prop.global_transform, most)


## The part that a fragment is lodged in, or the fragment itself if it lies free, or that part is behind the hit.
static func _host_of(
	prop: PlacedProp, lodged: ShardwrightChunk, parts: Array[ShardwrightChunk], point: Vector3, direction: Vector3
) -> ShardwrightChunk:
	var host := lodged
	var gap := 2.0 * lodged.size
	for part in parts:
		var own := _gap_to(prop, part, point, gap) if not part or part.fragments.size() > 1 else gap
		if own < gap:
			host = part
			gap = own
	var step := gap / 4.0
	if host == lodged or _gap_to(prop, host, point + step * direction.normalized(), 2.0 * gap) > gap + step / 2.0:
		return lodged
	var centre := lodged.global_position * prop.motion_of(host).frame
	for place in prop.hulls.places:
		if place.distance_to(centre) < lodged.size:
			return host
	return lodged


static func _kick(
	prop: PlacedProp, chunk: ShardwrightChunk, point: Vector3, direction: Vector3, strength: float, nearness: float
) -> void:
	var preset := prop.structure.preset
	var speed := nearness * minf(preset.explosion_force * sqrt(sqrt(strength)), strength * preset.impulse / chunk.mass)
	var kick := speed * (point.direction_to(chunk.global_position) + direction.normalized()).normalized()
	# Only a chunk that the hit touches is struck off its centre.
	var arm := point - chunk.global_position if nearness > 0.999 else Vector3.ZERO
	var turn := arm.cross(kick) / chunk.gyration_squared
	prop.set_motion(chunk, chunk.linear_velocity + kick, chunk.angular_velocity + turn)
