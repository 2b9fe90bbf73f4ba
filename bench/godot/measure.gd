extends Node
## Times the add-on on the props and crowds that bench/godot.ts names in plan.json. All times are in ms.

const Body := preload("res://addons/shardwright/logic/push/body.gd")
const Crowd := preload("res://addons/shardwright/logic/push/crowd.gd")
const Preset := preload("res://addons/shardwright/logic/breaking/preset.gd")
const Structure := preload("res://addons/shardwright/logic/breaking/structure.gd")
const Vec := preload("res://addons/shardwright/logic/vec.gd")

const TICK := 1.0 / 60.0

var _plan: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://plan.json"))


func _ready() -> void:
	var ground := StaticBody3D.new()
	_add_shape(ground, WorldBoundaryShape3D.new(), 0.0)
	add_child(ground)
	for path: String in _plan.presets:
		print("RESULT ", JSON.stringify(await _time_prop(path)))
	for starts: Array in _plan.crowds:
		print("RESULT ", JSON.stringify({"solver": _time_solver(starts)}.merged(await _time_characters(starts))))
	get_tree().quit()


func _time_prop(path: String) -> Dictionary:
	var point := Vec.at(_plan.hit.point)
	var direction := Vec.at(_plan.hit.direction)
	var prop := ShardwrightBreakable.new()
	add_child(prop)
	prop.set_physics_process(false)
	var times := {"load": [_timed(prop.load_preset.bind(path))], "bonds": [], "hit": [], "ticks": []}
	var preset := Preset.new(JSON.parse_string(FileAccess.get_file_as_string(path)))
	for _run in 9:
		var structure := Structure.new(preset)
		times.bonds.append(_timed(structure.hit.bind(point, direction, _plan.hit.strength)))
		prop.reset()
		await get_tree().physics_frame
		times.hit.append(_timed(prop.hit.bind(point.to_vector3(), direction.to_vector3(), _plan.hit.strength)))
	for _tick in 120:
		await get_tree().physics_frame
		times.ticks.append(_timed(prop._physics_process.bind(TICK)))
	prop.free()
	return times


## All walk to the origin.
func _time_solver(starts: Array) -> Array:
	var crowd := Crowd.new(JSON.parse_string(FileAccess.get_file_as_string("res://game.masses.json")))
	var bodies: Array[Body] = []
	for start: Array in starts:
		bodies.append(Body.new(crowd.classes["small enemy"].shape, false))
		bodies[-1].teleport(Vec.at(start))
		crowd.add(bodies[-1], crowd.classes["small enemy"])
	var times := []
	for _step in int(_plan.steps):
		for body in bodies:
			body.position = body.position.plus_times(-_plan.speed * TICK, body.position.unit())
		times.append(_timed(crowd.step.bind(TICK)))
	return times


func _time_characters(starts: Array) -> Dictionary:
	var world := ShardwrightPushWorld.new()
	world.mass_table = "res://game.masses.json"
	add_child(world)
	world.set_physics_process(false)
	var characters: Array[CharacterBody3D] = []
	for start: Array in starts:
		var character := CharacterBody3D.new()
		character.position = Vec.at(start).to_vector3()
		character.collision_layer = 2
		_add_shape(character, CapsuleShape3D.new(), 1.002)
		character.add_child(ShardwrightPushBody.new())
		character.get_child(1).mass_class = "small enemy"
		world.add_child(character)
		characters.append(character)
	var walk := func() -> void:
		for character in characters:
			character.velocity = -_plan.speed * character.position.normalized() + 0.1 * Vector3.DOWN
			character.move_and_slide()
	var times := {"walk": [], "world": []}
	for _step in int(_plan.steps):
		await get_tree().physics_frame
		times.walk.append(_timed(walk))
		times.world.append(_timed(world._physics_process.bind(TICK)))
	world.free()
	return times


static func _add_shape(body: PhysicsBody3D, shape: Shape3D, height: float) -> void:
	var collider := CollisionShape3D.new()
	collider.shape = shape
	collider.position.y = height
	body.add_child(collider)


static func _timed(job: Callable) -> float:
	var start := Time.get_ticks_usec()
	job.call()
	return (Time.get_ticks_usec() - start) / 1000.0
