extends RefCounted
## The rigid bodies around a prop. A query gives a result for each shape, so a body that is known is not asked for again.

const BATCH := 32

## Null for a body of another kind.
var _known: Dictionary[RID, WeakRef]
var _query := PhysicsShapeQueryParameters3D.new()
var _box := BoxShape3D.new()


func _init() -> void:
	_query.shape = _box


## Those in a box, and a few near it, but for the prop's own.
func bodies_in(box: AABB, prop: PhysicsBody3D) -> Array[RigidBody3D]:
	if not _box.size.is_equal_approx(box.size):
		_box.size = box.size
	_query.transform.origin = box.get_center()
	var space := prop.get_world_3d().direct_space_state
	var found := space.intersect_shape(_query, BATCH)
	while found:
		for result in found:
			_known[result.rid] = weakref(result.collider) if result.collider is RigidBody3D else null
		_query.exclude = _known.keys()
		found = space.intersect_shape(_query, BATCH)

	var bodies: Array[RigidBody3D] = []
	var count := _known.size()
	for id: RID in _known.keys():
		if not _known[id]:
			continue
		var body: RigidBody3D = _known[id].get_ref()
		var is_there := body and body.is_inside_tree()
		if not (is_there and box.has_point(body.global_position)):
			_known.erase(id)
		if is_there and body.get_parent() != prop and not body.is_queued_for_deletion():
			bodies.append(body)
	if _known.size() < count:
		_query.exclude = _known.keys()
	return bodies
