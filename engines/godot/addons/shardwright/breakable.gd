@tool
class_name ShardwrightBreakable
extends Node3D
## A prop that breaks, from a preset that Shardwright exported. Move, turn and scale it like any other node.
##
## [codeblock]
## var prop := ShardwrightBreakable.of(ray.get_collider())
## if prop:
##     prop.hit(ray.get_collision_point(), -ray.get_collision_normal(), 0.3)
## [/codeblock]

## Once for each chunk that comes loose: where it cracked off, and how fast it leaves.
signal chunk_broke(chunk: ShardwrightChunk, point: Vector3, speed: float)
## Where it struck, and how much speed it lost.
signal chunk_landed(chunk: ShardwrightChunk, point: Vector3, speed: float)
## Every fragment has come loose and faded.
signal gone

const Asset := preload("props/asset.gd")
const ContactDamage := preload("props/contact_damage.gd")
const Formats := preload("logic/formats.gd")
const Hulls := preload("props/hulls.gd")
const Landing := preload("props/landing.gd")
const PlacedProp := preload("props/placed_prop.gd")
const Saved := preload("props/saved.gd")
const Strike := preload("props/strike.gd")
const Structure := preload("logic/breaking/structure.gd")
const Surroundings := preload("props/surroundings.gd")
const Variants := preload("logic/breaking/variants.gd")
const Vec := preload("logic/vec.gd")

## The stress solver visits about this many bonds in a tick, and takes one round at least.
const BONDS_A_TICK := 1000.0

## A NAME.fracture.json, with its two GLB files beside it.
@export_file("*.json") var preset := "":
	set(path):
		preset = path
		_reload()
## More presets of the same prop. It breaks as the one whose impact lies nearest the first hit.
@export_file("*.json") var variants: Array[String] = []:
	set(paths):
		variants = paths
		_reload()
## The whole prop is a rigid body that can be pushed and thrown, with no anchors. Read at each [method reset].
@export var dynamic := false
## A [RigidBody3D] that runs into the prop hits it.
@export var contact_damage := false

@export_group("Collision")
## Of what stands. These four are read at each [method reset].
@export_flags_3d_physics var collision_layer := 1
@export_flags_3d_physics var collision_mask := 1
## Of what has come loose.
@export_flags_3d_physics var debris_layer := 1
@export_flags_3d_physics var debris_mask := 1

var _assets: Array[Asset]
## The shapes of every variant, so that a hit does not wait for them.
var _prepared: Array[Hulls]
var _prop: PlacedProp
## The global transform that the prop was last put at.
var _placement: Transform3D
var _surroundings := Surroundings.new()
var _contacts := ContactDamage.new()
var _is_gone := false
## While true, setting the paths loads nothing.
var _is_showing_paths := false
## The intact model, in the editor.
var _preview: Array[MeshInstance3D]


## The prop that a collider is part of, such as the one that a ray met, or null.
static func of(collider: Object) -> ShardwrightBreakable:
	var body: Object = collider.get_parent() if collider is ShardwrightChunk else collider
	return body.get_parent() as ShardwrightBreakable if body is PlacedProp else null


func _ready() -> void:
	set_notify_transform(true)
	# A duplicate comes with a copy of the other's bodies.
	for child in get_children():
		if child is PlacedProp and child != _prop:
			child.free()
	if _assets:
		reset()
	else:
		_reload()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSFORM_CHANGED:
		_follow()


func _physics_process(delta: float) -> void:
	if not _follow():
		return
	for chunk: ShardwrightChunk in _prop.chunks.duplicate():
		if not chunk.sleeping:
			Landing.follow(_prop, chunk, delta)
	_bear_weight(delta)
	_prop.age(delta)
	if _prop.is_disturbed:
		_wake_surroundings()
	if contact_damage:
		var bounds := _bounds(false)
		if bounds.has_surface():
			var bodies := _surroundings.bodies_in(bounds.grow(ContactDamage.FASTEST * delta), _prop)
			_contacts.meet(_prop, bounds, bodies, delta)
	_tell()


## Makes it the prop of another preset, in or outside the project. If that fails, it says why and stays as it was.
func load_preset(path: String, variant_paths: Array[String] = []) -> Error:
	var assets := _open([path] + variant_paths)
	if not assets:
		return ERR_CANT_OPEN
	_assets = assets
	_show_paths(path, variant_paths)
	reset()
	return OK


## Strikes the part of the prop nearest a point, and returns how many chunks came loose. Both vectors are global, and
## with no direction it bursts outwards. Strength 1 is the hit that the prop was designed for.
func hit(point: Vector3, direction := Vector3.ZERO, strength := 1.0) -> int:
	if not (point.is_finite() and direction.is_finite() and strength >= 0.0 and strength <= Formats.LARGEST):
		push_error("A hit needs a finite point and direction, and a strength from 0 to 1e12.")
		return 0
	if not _follow() or strength == 0.0:
		return 0
	if _assets.size() > 1 and not _prop.is_broken():
		var presets := _assets.map(func(asset: Asset) -> Dictionary: return asset.data)
		_break_as(_assets[Variants.nearest(presets, _prop.motion_of(_prop.main).local_point(point), randf())])
	var count := Strike.strike(_prop, point, direction, strength)
	_tell()
	return count


## Takes fragments out, by their indices, and lets what they held up fall. Returns how many chunks that made.
func remove_fragments(fragments: PackedInt32Array) -> int:
	if not _follow():
		return 0
	if not Formats.are_below(fragments, _prop.structure.preset.count):
		push_error("The preset has fragments 0 to %d." % (_prop.structure.preset.count - 1))
		return 0
	var count := _prop.remove(fragments)
	_tell()
	return count


## Makes it whole again, where the node is now.
func reset() -> void:
	if not is_inside_tree():
		return
	if Engine.is_editor_hint():
		_show_preview()
	elif _assets and _can_stand():
		_start(_assets[0], global_transform)
	else:
		_clear()


## Whether anything has come loose.
func is_broken() -> bool:
	return _prop != null and _prop.is_broken()


## The indices of the fragments that have not come loose.
func get_standing() -> PackedInt32Array:
	return _prop.structure.standing.duplicate() if _prop else PackedInt32Array()


## What has come loose and not yet faded.
func get_chunks() -> Array[ShardwrightChunk]:
	if not _follow():
		return []
	return _prop.chunks.duplicate()


## Of a [member dynamic] prop: the body to push and throw. A hit may replace it, with the heaviest chunk.
func get_body() -> ShardwrightChunk:
	return _prop.main if _follow() else null


## Its bonds and debris, as plain JSON.
func save() -> Dictionary:
	if not _follow():
		return {}
	return {"variant": _assets.find(_prop.asset), "structure": _prop.structure.save(), "chunks": Saved.chunks_of(_prop)}


## Goes on from a state that [method save] gave for the same presets and scale. It sends no signals.
func restore(saved: Dictionary) -> Error:
	var is_sound: bool = _follow() and not Formats.fault_in(saved, Saved.RULE) and saved.variant < _assets.size()
	var structure := Structure.new(_assets[int(saved.variant)].preset(not dynamic)) if is_sound else null
	if not (structure and structure.can_restore(saved.structure)):
		push_error("The saved state is damaged, or is of another preset or export than this prop has.")
		return ERR_INVALID_DATA
	var loose := structure.restore(saved.structure)
	_build(_assets[int(saved.variant)], global_transform, structure)
	Saved.restore(_prop, loose, saved.chunks)
	return OK


static func _open(paths: Array) -> Array[Asset]:
	var assets: Array[Asset] = []
	for path: String in paths:
		assets.append(Asset.open(Formats.file_of(path)))
		if not assets[-1]:
			return []
	return assets


func _reload() -> void:
	if _is_showing_paths:
		return
	var paths := ([preset] + variants).filter(func(path: String) -> bool: return not path.is_empty())
	_assets = _open(paths if is_node_ready() else [])
	reset()


func _show_paths(path: String, variant_paths: Array[String]) -> void:
	_is_showing_paths = true
	preset = path
	variants = variant_paths.duplicate()
	_is_showing_paths = false


func _show_preview() -> void:
	for mesh in _preview:
		mesh.free()
	_preview.clear()
	for asset: Asset in _assets.slice(0, 1):
		for drawing in asset.intact:
			_preview.append(Asset.instance_of(drawing, Transform3D.IDENTITY))
			add_child(_preview[-1], false, INTERNAL_MODE_BACK)


func _can_stand() -> bool:
	return global_transform.is_finite() and absf(global_basis.determinant()) > 1e-9


## Keeps the prop where the node is. Returns whether there is one.
func _follow() -> bool:
	if Engine.is_editor_hint() or not is_inside_tree():
		return false
	if not _prop:
		reset()
		return _prop != null
	_prop.forget_freed()
	if global_transform != _placement and _can_stand():
		var is_rescaled := not _stretch_of(global_transform).is_equal_approx(_prop.hulls.stretch)
		if not _prop.is_broken() and (_prop.is_dynamic or is_rescaled):
			_start(_prop.asset, global_transform)
		else:
			_placement = global_transform
			_prop.transform = _frame_of(_placement)
	return true


## Swaps a whole prop for another variant, which lies and moves as it did.
func _break_as(asset: Asset) -> void:
	if asset == _prop.asset:
		return
	var motion := _prop.motion_of(_prop.main)
	_start(asset, motion.frame * Transform3D(_prop.hulls.stretch))
	if _prop.main:
		_prop.set_motion(_prop.main, motion.velocity_at(_prop.main.global_position), motion.spin)


func _start(asset: Asset, placement: Transform3D) -> void:
	_build(asset, placement, Structure.new(asset.preset(not dynamic)))
	if dynamic:
		_prop.add_chunk(_prop.structure.standing, _prop.transform, 0.0, true)


func _build(asset: Asset, placement: Transform3D, structure: Structure) -> void:
	var prop := PlacedProp.new()
	prop.is_dynamic = dynamic
	prop.collision_layer = collision_layer
	prop.collision_mask = collision_mask
	prop.debris_layer = debris_layer
	prop.debris_mask = debris_mask
	prop.build(asset, _stretch_of(placement), structure)
	prop.transform = _frame_of(placement)
	_prepare_variants(prop.hulls.stretch)
	_clear()
	_prop = prop
	_placement = global_transform
	_is_gone = false
	add_child(prop)


func _prepare_variants(stretch: Basis) -> void:
	var prepared: Array[Hulls] = []
	for asset in _assets:
		prepared.append(asset.hulls(stretch))
		if _assets.size() > 1 and prepared[-1] not in _prepared:
			prepared[-1].cook(get_world_3d().space)
	_prepared = prepared


func _clear() -> void:
	if _prop:
		_prop.retire()
	_prop = null


## Its position and rotation.
static func _frame_of(placement: Transform3D) -> Transform3D:
	return Transform3D(Basis(placement.basis.get_rotation_quaternion()), placement.origin)


## The rest of a placement, rounded so that turning a prop does not change it.
static func _stretch_of(placement: Transform3D) -> Basis:
	var stretch := _frame_of(placement).basis.transposed() * placement.basis
	return Basis(stretch.x.snappedf(1e-4), stretch.y.snappedf(1e-4), stretch.z.snappedf(1e-4))


## A whole prop always stands, so it is not solved until it has been harmed.
func _bear_weight(seconds: float) -> void:
	if _prop.fixed().is_empty() or not _prop.is_broken():
		return
	var space := get_world_3d().space
	var down: Vector3 = PhysicsServer3D.area_get_param(space, PhysicsServer3D.AREA_PARAM_GRAVITY_VECTOR)
	var pull: float = PhysicsServer3D.area_get_param(space, PhysicsServer3D.AREA_PARAM_GRAVITY)
	var motion := _prop.motion_of(null)
	# Rounded, as the least change starts the solve again.
	var gravity := Vec.of(motion.local_direction(pull * down).to_vector3().snappedf(1e-3))
	var islands := _prop.structure.step(seconds, gravity, BONDS_A_TICK / _prop.structure.preset.full.size())
	_prop.release(islands, motion, null, Callable(), true)


## Whatever slept on what has just left must fall.
func _wake_surroundings() -> void:
	_prop.is_disturbed = false
	for body: RigidBody3D in _surroundings.bodies_in(_bounds(true).grow(0.1), _prop) + Array(_prop.chunks):
		body.sleeping = false


## Round what can still break and, with [param with_home], round where the prop stood.
func _bounds(with_home: bool) -> AABB:
	var bounds := _prop.transform * _prop.hulls.bounds if with_home or _prop.fixed() else AABB()
	for chunk in _prop.chunks:
		if chunk.fragments.size() > 1:
			var own := chunk.global_transform * chunk.bounds
			bounds = bounds.merge(own) if bounds.has_surface() else own
	return bounds


## The game is told last, so that it may do anything with the prop.
func _tell() -> void:
	var prop := _prop
	var events := prop.events
	prop.events = []
	for event in events:
		if is_instance_valid(event.chunk):
			(chunk_landed if event.is_landing else chunk_broke).emit(event.chunk, event.point, event.speed)
	if prop == _prop and not _is_gone and prop.chunks.is_empty() and prop.structure.standing.is_empty():
		_is_gone = true
		gone.emit()
