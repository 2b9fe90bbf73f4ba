extends SubViewport
## A physics world of its own, with a floor, so that scenes can play side by side.


func _init() -> void:
	own_world_3d = true
	render_target_update_mode = SubViewport.UPDATE_DISABLED
	add_box(StaticBody3D.new(), Vector3(100, 2, 100), Vector3.DOWN)


func add_box(body: CollisionObject3D, box_size: Vector3, place: Vector3) -> CollisionObject3D:
	var box := BoxShape3D.new()
	box.size = box_size
	return add_body(body, box, place)


func add_body(body: CollisionObject3D, shape: Shape3D, place: Vector3) -> CollisionObject3D:
	var collider := CollisionShape3D.new()
	collider.shape = shape
	body.add_child(collider)
	body.position = place
	add_child(body)
	return body


func add_prop(prop_name: String, placement := Transform3D.IDENTITY, options := {}) -> ShardwrightBreakable:
	var prop := ShardwrightBreakable.new()
	prop.transform = placement
	prop.preset = "res://props/%s.fracture.json" % prop_name
	for option: String in options:
		prop.set(option, options[option])
	add_child(prop)
	return prop


func play(seconds: float, each := Callable()) -> void:
	for _tick in roundi(60 * seconds):
		await get_tree().physics_frame
		if each.is_valid():
			each.call()


## What a ray towards -z meets.
func ray(x: float, y: float) -> Dictionary:
	var query := PhysicsRayQueryParameters3D.create(Vector3(x, y, 5), Vector3(x, y, -5))
	return find_world_3d().direct_space_state.intersect_ray(query)


## Round all that a node draws, as its lowest corner and then its highest.
static func drawn(node: Node) -> Array:
	var boxes := meshes(node).map(func(mesh: MeshInstance3D) -> AABB: return mesh.global_transform * mesh.get_aabb())
	var all: AABB = boxes.reduce(func(a: AABB, b: AABB) -> AABB: return a.merge(b), boxes[0])
	return list(all.position) + list(all.end)


static func meshes(node: Node) -> Array:
	var all := node.find_children("*", "MeshInstance3D", true, false)
	return all.filter(func(mesh: MeshInstance3D) -> bool: return mesh.is_visible_in_tree())


static func list(vector: Vector3) -> Array:
	return [vector.x, vector.y, vector.z]
