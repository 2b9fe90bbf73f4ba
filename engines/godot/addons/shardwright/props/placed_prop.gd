extends StaticBody3D
## The body of what stands. It keeps a structure and the physics world in step: each island that comes loose becomes a
## chunk. It has the prop's position and rotation, and no scale.

const Asset := preload("asset.gd")
const Hulls := preload("hulls.gd")
const Motion := preload("motion.gd")
const Structure := preload("../logic/breaking/structure.gd")
const View := preload("view.gd")

## A chunk with more than this share of the prop's mass is what remains of the prop, and never fades.
const REMAINS := 0.25
const FADE_SECONDS := 0.6
## Fragments interlock, and would jam in their hole: a thrown one has smaller hulls until it is clear.
const CRUSHED_SIZE := 0.6
const CRUSHED_SECONDS := 0.2
## Radians a second of tumbling, for each m/s of a throw.
const TUMBLE := 2.5
## Hulls are rounder than real rubble, and would roll for ever. A whole prop keeps its spin better.
const DAMPING := 0.6
const WHOLE_DAMPING := 0.1
const CONTACTS := 4


## What the game has not yet been told.
class Event:
	var is_landing: bool
	var chunk: ShardwrightChunk
	var point: Vector3
	var speed: float


var asset: Asset
var hulls: Hulls
var structure: Structure
var is_dynamic: bool
var debris_layer: int
var debris_mask: int
var chunks: Array[ShardwrightChunk]
## Of a dynamic prop: the whole of it, and then the heaviest chunk of that. It carries the parts that never break.
var main: ShardwrightChunk
var events: Array[Event]
## Set when something has left that other bodies may have slept on.
var is_disturbed := false

var _view: View
var _shows_fragments := false
var _whole_mass: float


## Call once, before it enters the tree.
func build(p_asset: Asset, stretch: Basis, p_structure: Structure) -> void:
	asset = p_asset
	hulls = asset.hulls(stretch)
	structure = p_structure
	top_level = true
	physics_material_override = hulls.material
	_view = View.new(asset, hulls)
	var all := PackedInt32Array(range(structure.preset.count))
	_whole_mass = structure.preset.mass_of(all)
	if not is_dynamic:
		hulls.attach(self, all, Vector3.ZERO)
		hulls.attach_statics(self, Vector3.ZERO)
		hulls.attach_skin(self)
		_view.show_rest(self, Vector3.ZERO, true)


func is_broken() -> bool:
	return structure.standing.size() < structure.preset.count


## The fragments that are held in place.
func fixed() -> PackedInt32Array:
	return PackedInt32Array() if is_dynamic else structure.standing


## Of a chunk or, with null, of what is fixed.
func motion_of(chunk: ShardwrightChunk) -> Motion:
	var motion := Motion.new(chunk.frame() if chunk else global_transform, hulls.stretch)
	if chunk:
		motion.pivot = chunk.global_position
		motion.velocity = chunk.linear_velocity
		motion.spin = chunk.angular_velocity
	return motion


## Spends a hit on the bonds of a chunk or, with null, of what is fixed. Returns how many islands it made.
func damage(chunk: ShardwrightChunk, point: Vector3, direction: Vector3, strength: float) -> int:
	var motion := motion_of(chunk)
	var struck := chunk.fragments[0] if chunk else Structure.STANDING
	var islands := structure.hit(motion.local_point(point), motion.local_direction(direction), strength, struck)
	release(islands, motion, chunk)
	return islands.size()


func remove(fragments: PackedInt32Array) -> int:
	var was_fixed := fixed()
	var islands := structure.remove(fragments)
	var count := 0
	# An island whose chunk has faded stays gone.
	for parent: ShardwrightChunk in [null] + chunks:
		var members := parent.fragments if parent else was_fixed
		if not Array(fragments).any(func(fragment: int) -> bool: return members.has(fragment)):
			continue
		var own := islands.filter(func(island: Structure.Island) -> bool: return members.has(island.fragments[0]))
		count += own.size()
		release(own, motion_of(parent), parent)
		if parent in chunks:
			discard(parent)
	vacate(fragments)
	return count


## Makes a chunk of each island, in place of their [param parent]. [param nudge] adds to a velocity, by the centre of
## mass. The chunks of a collapse are tipped, not thrown: they rest on each other, and need their whole hulls.
func release(
	islands: Array[Structure.Island], from: Motion, parent: ShardwrightChunk, nudge := Callable(), is_collapse := false
) -> void:
	if islands.is_empty():
		return
	var heir := heaviest_of(islands) if parent and parent == main else null
	var leaving := PackedInt32Array()
	for island in islands:
		leaving.append_array(island.fragments)
	if parent:
		discard(parent)
	vacate(PackedInt32Array() if parent else leaving)
	for island in islands:
		var fragments := island.fragments
		var local := island.velocity.to_vector3()
		var speed := local.length()
		var is_thrown := speed > 0.0 and not (is_collapse and fragments.size() > 1)
		var chunk := add_chunk(fragments, from.frame, CRUSHED_SECONDS if is_thrown else 0.0, island == heir)
		var centre := chunk.global_position
		var velocity := from.velocity_at(centre) + speed * (from.frame.basis * (hulls.stretch * local)).normalized()
		var first := 3 * fragments[0]
		var tumble := Vector3(_scatter(first), _scatter(first + 1), _scatter(first + 2))
		# A chunk is too heavy to tumble like one fragment.
		var spin := from.spin + tumble * TUMBLE * speed / sqrt(fragments.size())
		set_motion(chunk, velocity + nudge.call(centre) if nudge.is_valid() else velocity, spin)
		chunk.life = minf(_life_of(chunk), parent.life if parent else INF)
		tell(false, chunk, from.frame * _crack_of(chunk), chunk.linear_velocity.length())


## Makes one rigid body of some fragments, at rest.
func add_chunk(fragments: PackedInt32Array, frame: Transform3D, crushed: float, is_main: bool) -> ShardwrightChunk:
	var is_whole := not is_broken()
	var chunk := ShardwrightChunk.new()
	chunk.fragments = fragments
	chunk.material = asset.data.fragments[fragments[0]].get("material", asset.data.material)
	chunk.crushed = crushed
	_weigh(chunk)
	chunk.top_level = true
	chunk.transform = frame.translated_local(chunk.home)
	chunk.collision_layer = collision_layer if is_whole else debris_layer
	chunk.collision_mask = collision_mask if is_whole else debris_mask
	chunk.physics_material_override = hulls.material
	chunk.angular_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	chunk.angular_damp = WHOLE_DAMPING if is_whole else DAMPING
	chunk.max_contacts_reported = CONTACTS
	hulls.attach(chunk, fragments, chunk.home, CRUSHED_SIZE if crushed > 0.0 else 1.0)
	if not is_whole:
		_view.show_fragments(chunk, fragments, chunk.home)
	if is_main:
		main = chunk
		hulls.attach_statics(chunk, chunk.home)
		_view.show_rest(chunk, chunk.home, is_whole)
	chunks.append(chunk)
	add_child(chunk)
	return chunk


## Sets a chunk going, in a way that is not taken for a landing.
func set_motion(chunk: ShardwrightChunk, velocity: Vector3, spin: Vector3) -> void:
	chunk.linear_velocity = velocity
	chunk.angular_velocity = spin
	chunk.last_velocity = velocity
	chunk.last_spin = spin


## It leaves the physics world at once, and the tree after this frame, as a signal may be holding it.
func discard(chunk: ShardwrightChunk) -> void:
	chunks.erase(chunk)
	if chunk == main:
		main = null
	PhysicsServer3D.body_set_space(chunk.get_rid(), RID())
	chunk.hide()
	chunk.queue_free()
	is_disturbed = true


func retire() -> void:
	forget_freed()
	for chunk: ShardwrightChunk in chunks.duplicate():
		discard(chunk)
	PhysicsServer3D.body_set_space(get_rid(), RID())
	hide()
	queue_free()


## Takes fragments out of what stands, which is drawn as fragments from the first time on.
func vacate(fragments: PackedInt32Array) -> void:
	is_disturbed = true
	if is_dynamic or fragments.is_empty():
		return
	if not _shows_fragments:
		_shows_fragments = true
		_view.show_rest(self, Vector3.ZERO, false)
		_view.show_fragments(self, structure.standing, Vector3.ZERO)
	_view.hide_fragments(fragments)
	_out_of_space(self, func() -> void:
		shape_owner_set_disabled(_skin_owner(), true)
		for fragment in fragments:
			shape_owner_set_disabled(fragment, true)
	)


## Ages every chunk.
func age(seconds: float) -> void:
	for chunk: ShardwrightChunk in chunks.duplicate():
		chunk.life -= seconds
		if chunk.crushed > 0.0:
			chunk.crushed -= seconds
			if chunk.crushed <= 0.0:
				_out_of_space(chunk, hulls.restore_size.bind(chunk, chunk.fragments, chunk.home))
				set_motion(chunk, chunk.linear_velocity, chunk.angular_velocity)
		if chunk.life <= 0.0:
			discard(chunk)
		elif chunk.life < FADE_SECONDS:
			_view.shrink(chunk.fragments, smoothstep(0.0, FADE_SECONDS, chunk.life))


## The game may free a chunk itself.
func forget_freed() -> void:
	for index in range(chunks.size() - 1, -1, -1):
		if not is_instance_valid(chunks[index]) or not chunks[index].is_inside_tree():
			chunks.remove_at(index)
	if not is_instance_valid(main):
		main = null


func tell(is_landing: bool, chunk: ShardwrightChunk, point: Vector3, speed: float) -> void:
	var event := Event.new()
	event.is_landing = is_landing
	event.chunk = chunk
	event.point = point
	event.speed = speed
	events.append(event)


func heaviest_of(islands: Array[Structure.Island]) -> Structure.Island:
	var preset := structure.preset
	var masses := islands.map(func(island: Structure.Island) -> float: return preset.mass_of(island.fragments))
	return islands[masses.find(masses.max())]


## The fragment that one of a body's shapes belongs to at a point, or -1 for a part that never breaks.
func fragment_at(body: PhysicsBody3D, shape: int, point: Vector3) -> int:
	var id := body.shape_find_owner(shape)
	if body is ShardwrightChunk:
		return body.fragments[id] if id < body.fragments.size() else -1
	if id == _skin_owner():
		return hulls.fragment_at(point * global_transform)
	return id if id < structure.preset.count else -1


func _skin_owner() -> int:
	return structure.preset.count + 1


func _weigh(chunk: ShardwrightChunk) -> void:
	var preset := structure.preset
	var mass := preset.mass_of(chunk.fragments)
	var volume := 0.0
	var spread := 0.0
	var scale_squared := pow(hulls.growth, 2.0 / 3.0)
	chunk.home = hulls.stretch * preset.centre_of(chunk.fragments).to_vector3()
	for index in chunk.fragments:
		var fragment: Dictionary = asset.data.fragments[index]
		volume += fragment.volume
		var around := AABB(hulls.places[index] - chunk.home, Vector3.ZERO).grow(hulls.reaches[index])
		chunk.bounds = chunk.bounds.merge(around)
		spread += scale_squared * (fragment.inertia[0] + fragment.inertia[1] + fragment.inertia[2])
		spread += 2.0 * fragment.mass * chunk.home.distance_squared_to(hulls.places[index])
	chunk.mass = mass * hulls.growth
	chunk.center_of_mass_mode = RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM
	chunk.size = pow(volume * hulls.growth, 1.0 / 3.0)
	chunk.gyration_squared = spread / (3.0 * mass)


func _life_of(chunk: ShardwrightChunk) -> float:
	var is_remains := chunk.fragments.size() > 1 and chunk.mass > REMAINS * _whole_mass * hulls.growth
	if asset.data.debrisLifetime == 0.0 or is_remains or (chunk == main and not asset.statics.is_empty()):
		return INF
	# Staggered, so that a heap does not vanish in one blink.
	return asset.data.debrisLifetime + FADE_SECONDS * (2.0 + _scatter(chunk.fragments[0]))


## The middle of a chunk's broken faces, in the scaled model.
func _crack_of(chunk: ShardwrightChunk) -> Vector3:
	var preset := structure.preset
	if chunk.fragments.size() == 1 or not preset.bears_weight:
		return chunk.home
	var sum := Vector3.ZERO
	var area := 0.0
	for member in chunk.fragments:
		for link in preset.links_of[member]:
			if link < preset.bonds.size() and not chunk.fragments.has(preset.other_end(link, member)):
				var centre: Array = preset.bonds[link].center
				sum += preset.areas[link] * Vector3(centre[0], centre[1], centre[2])
				area += preset.areas[link]
	return hulls.stretch * sum / area if area > 0.0 else chunk.home


## In a space, a body would rebuild its compound shape after each change, and refuse any during a physics signal.
static func _out_of_space(body: PhysicsBody3D, change: Callable) -> void:
	var space := PhysicsServer3D.body_get_space(body.get_rid())
	PhysicsServer3D.body_set_space(body.get_rid(), RID())
	change.call()
	PhysicsServer3D.body_set_space(body.get_rid(), space)


## From -1 to 1, evenly spread over successive indices, so that a replay tumbles alike.
static func _scatter(index: int) -> float:
	return 2.0 * fmod(index * index * 0.618033988749895 + 0.3, 1.0) - 1.0
