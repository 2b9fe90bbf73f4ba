extends RefCounted
## On the default table, with a class "pet" that has no shape.

const Stage := preload("stage.gd")


func see_shares(stage: Stage) -> Dictionary:
	_add_world(stage)
	var player := _add_3d(stage, "player", Vector3.ZERO)
	var enemy := _add_3d(stage, "small enemy", Vector3(0.45, 0, 0))
	var pets := [_add_3d(stage, "pet", Vector3(10, 0, 0)), _add_3d(stage, "pet", Vector3(10, 0, 0.1))]
	_add_3d(stage, "dragon", Vector3(20, 0, 0))
	await stage.play(1.5)
	var apart: float = pets[1].position.z - pets[0].position.z
	return {"player": Stage.list(player.position), "enemy": Stage.list(enemy.position), "pets": apart}


func see_crush(stage: Stage) -> Dictionary:
	_add_world(stage)
	stage.add_box(StaticBody3D.new(), Vector3(0.1, 4, 20), Vector3(3.05, 2, 0))
	var boss := _add_3d(stage, "boss", Vector3(-1, 0, 0))
	var enemy := _add_3d(stage, "small enemy", Vector3(1, 0, 0))
	var seen := {"is_on_floor": true}
	await stage.play(0.1)
	await stage.play(2.0, func() -> void:
		boss.velocity = Vector3(3, -1, 0)
		enemy.velocity = Vector3.DOWN
		boss.move_and_slide()
		enemy.move_and_slide()
		seen.is_on_floor = seen.is_on_floor and enemy.is_on_floor()
	)
	await stage.play(0.05)
	seen.merge({"boss": boss.position.x, "enemy": enemy.position.x})
	enemy.free()
	boss.position.x = -8
	boss.get_child(0).teleport()
	await stage.play(0.1)
	seen.teleported = boss.position.x
	return seen


func see_side(stage: Stage) -> Array:
	_add_world(stage)
	return await _part_2d(stage, Vector2(45, -10))


func see_top_down(stage: Stage) -> Array:
	_add_world(stage).top_down = true
	return await _part_2d(stage, Vector2(0, 45))


func _part_2d(stage: Stage, offset: Vector2) -> Array:
	var bodies: Array[CharacterBody2D] = []
	for mass_class: String in ["player", "small enemy"]:
		var collider := CollisionShape2D.new()
		collider.shape = CircleShape2D.new()
		var body := CharacterBody2D.new()
		body.position = bodies.size() * offset
		_dress(body, mass_class, collider)
		stage.add_child(body)
		bodies.append(body)
	await stage.play(1.5)
	return [bodies[0].position.x, bodies[0].position.y, bodies[1].position.x, bodies[1].position.y]


func _add_world(stage: Stage) -> ShardwrightPushWorld:
	var world := ShardwrightPushWorld.new()
	world.mass_table = "res://props/game.masses.json"
	stage.add_child(world)
	return world


func _add_3d(stage: Stage, mass_class: String, place: Vector3) -> CharacterBody3D:
	var collider := CollisionShape3D.new()
	collider.shape = CapsuleShape3D.new()
	collider.shape.radius = 0.3
	collider.shape.height = 1.5
	collider.position.y = 0.752
	var body := CharacterBody3D.new()
	body.position = place
	_dress(body, mass_class, collider)
	stage.add_child(body)
	return body


func _dress(body: Node, mass_class: String, collider: Node) -> void:
	var pushed := ShardwrightPushBody.new()
	pushed.mass_class = mass_class
	body.collision_layer = 2
	body.add_child(pushed)
	body.add_child(collider)
