extends RefCounted
## The rigid bodies around a prop. A query gives a result for each shape, so a known body is not asked for again.

const PlacedProp := preload("placed_prop.gd")

const BATCH := 32

## Null for a body of another kind.
var _known: Dictionary[RID, WeakRef]
var _query := PhysicsShapeQueryParameters3D.new()
var _box := BoxShape3D.new()


func _init() -> void:
	_query.shape = _box


## Those in a box, and a few near it, but for the prop's own.
func bodies_in(box: AABB, prop: PlacedProp) -> Array[RigidBody3D]:
	if not _box.size.is_equal_approx(box.size):
		_box.size = box.size
	_query.transform.origin = box.get_center()
	var own: Array[RID] = [prop.get_rid()]
	for chunk in prop.chunks:
		own.append(chunk.get_rid())
	while _find_more(prop.get_world_3d().direct_space_state, own):
		pass

	var bodies: Array[RigidBody3D] = []
	for id: RID in _known.keys():
		if not _known[id]:
			continue
		var body: RigidBody3D = _known[id].get_ref()
		if body and body.is_inside_tree() and not body.is_queued_for_deletion():
			bodies.append(body)
			if box.has_point(body.global_position):
				continue
		_known.erase(id)
	return bodies


## Returns whether there may be more still.
func _find_more(space: PhysicsDirectSpaceState3D, own: Array[RID]) -> bool:
	var excluded := own.duplicate()
	excluded.append_array(_known.keys())
	_query.exclude = excluded
	var found := space.intersect_shape(_query, BATCH)
	for result in found:
		_known[result.rid] = weakref(result.collider) if result.collider is RigidBody3D else null
	return found.size() == BATCH
