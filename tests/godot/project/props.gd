extends RefCounted
## The wall is 2 by 2 by 0.2 m, and the column 0.3 by 3 by 0.3 m. Both stand on the origin, anchored.

const Stage := preload("stage.gd")

const MIDDLE := Vector3(0, 1.1, 0.1)


func see_hit(stage: Stage) -> Dictionary:
	var wall := stage.add_prop("wall")
	var seen := {"broke": 0, "landed": 0, "whole_meshes": Stage.meshes(wall).size()}
	wall.chunk_broke.connect(func(chunk: ShardwrightChunk, _point: Vector3, _speed: float) -> void:
		seen.broke += 1
		seen.material = chunk.material
	)
	wall.chunk_landed.connect(func(_chunk: ShardwrightChunk, _point: Vector3, _speed: float) -> void: seen.landed += 1)
	await stage.play(0.1)
	seen.is_found = ShardwrightBreakable.of(stage.ray(0, 1.1).collider) == wall
	seen.islands = wall.hit(MIDDLE, Vector3.FORWARD, 0.4)
	seen.told_at_once = seen.broke
	seen.meshes = Stage.meshes(wall).size()
	seen.chunk_is_found = ShardwrightBreakable.of(wall.get_chunks()[0]) == wall
	await stage.play(2.0)
	seen.has_hole = stage.ray(0, 1.1).is_empty()
	seen.has_foot = not stage.ray(0.9, 0.05).is_empty()
	seen.lowest = wall.get_chunks().map(func(chunk: ShardwrightChunk) -> float: return chunk.position.y).min()
	seen.farthest = wall.get_chunks().map(func(chunk: ShardwrightChunk) -> float: return chunk.position.z).min()
	wall.reset()
	await stage.play(0.1)
	var copy := wall.duplicate()
	stage.add_child(copy)
	seen.copied_meshes = Stage.meshes(copy).size()
	seen.is_mended = not wall.is_broken() and not stage.ray(0, 1.1).is_empty() and Stage.meshes(wall).size() == 1
	return seen


func see_placements(stage: Stage) -> Array:
	var seen := []
	for scale: Vector3 in [Vector3.ONE, Vector3(2, 2, 2), Vector3(-1.5, 0.5, 3)]:
		var placement := Transform3D(Basis(Vector3.UP, PI) * Basis.from_scale(scale), Vector3(10 * seen.size(), 0, 0))
		var wall := stage.add_prop("wall")
		wall.transform = placement
		await stage.play(0.05)
		var face: Vector3 = stage.ray(placement.origin.x, 0.5).position
		var whole := Stage.drawn(wall)
		wall.hit(placement * MIDDLE, placement.basis * Vector3.FORWARD, 0.4)
		var masses := wall.get_chunks().map(func(chunk: ShardwrightChunk) -> float: return chunk.mass)
		seen.append({"face": face.z, "whole": whole, "broken": Stage.drawn(wall), "masses": masses})
	return seen


func see_collapse(stage: Stage) -> Dictionary:
	var wall := stage.add_prop("wall")
	var notch := _where("wall", func(x: float, y: float) -> bool: return x < 0.6 and y > 0.3 and y < 0.8)
	wall.remove_fragments(notch)
	var seen := {"before": wall.get_standing().size(), "seconds": 0.0}
	await stage.play(3.0, func() -> void: seen.seconds += float(wall.get_standing().size() == seen.before) / 60)
	seen.after = wall.get_standing().size()
	return seen


func see_crash(stage: Stage) -> Array:
	var seen := []
	var props: Array[ShardwrightBreakable] = []
	for height: float in [0.02, 6.0]:
		var lying := Transform3D(Basis(Vector3.BACK, PI / 2), Vector3(0, 0.15 + height, height))
		props.append(stage.add_prop("column", lying, {"dynamic": true}))
	await stage.play(2.0)
	for prop in props:
		seen.append({"chunks": prop.get_chunks().size(), "height": prop.get_body().position.y})
	return seen


func see_contact(stage: Stage) -> Dictionary:
	var seen := {}
	var runs := {"fast": [20.0, true], "slow": [1.0, true], "off": [20.0, false]}
	for run: String in runs:
		var x := 10.0 * seen.size()
		var wall := stage.add_prop("wall", Transform3D.IDENTITY, {"contact_damage": runs[run][1]})
		wall.position.x = x
		var sphere := SphereShape3D.new()
		sphere.radius = 0.25
		var ball := stage.add_body(RigidBody3D.new(), sphere, Vector3(x, 1.1, 0.4 + 0.1 * runs[run][0])) as RigidBody3D
		ball.mass = 400
		ball.gravity_scale = 0
		ball.linear_velocity = runs[run][0] * Vector3.FORWARD
		await stage.play(0.4)
		seen[run] = {"is_broken": wall.is_broken(), "z": ball.position.z, "speed": -ball.linear_velocity.z}
	return seen


func see_fading(stage: Stage) -> Dictionary:
	var cube := stage.add_prop("brief")
	var seen := {"gone": 0, "least_size": 1.0}
	cube.gone.connect(func() -> void: seen.gone += 1)
	cube.hit(Vector3(0, 0.25, 0), Vector3.ZERO, 50.0)
	cube.get_chunks()[0].free()
	await stage.play(3.0, func() -> void:
		for mesh: MeshInstance3D in Stage.meshes(cube):
			seen.least_size = minf(seen.least_size, mesh.basis.x.length())
	)
	seen.bodies = cube.find_children("*", "RigidBody3D", true, false).size()
	return seen


func see_variants(stage: Stage) -> Array:
	var seen := []
	for x: float in [-0.8, 0.8]:
		var wall := ShardwrightBreakable.new()
		wall.load_preset("res://props/wall.fracture.json", ["res://props/wall-right.fracture.json"])
		stage.add_child(wall)
		wall.hit(Vector3(x, 1, 0.1), Vector3.FORWARD, 0.3)
		seen.append(Stage.meshes(wall).size())
		wall.free()
	return seen


func see_second_hit(stage: Stage) -> Dictionary:
	var column := stage.add_prop("column")
	column.remove_fragments(_where("column", func(_x: float, y: float) -> bool: return y > 0.4 and y < 1.0))
	var top: ShardwrightChunk = column.get_chunks().reduce(
		func(a: ShardwrightChunk, b: ShardwrightChunk) -> ShardwrightChunk: return a if a.mass > b.mass else b
	)
	top.position += Vector3(3, 0, 0)
	var standing := column.get_standing().size()
	var islands := column.hit(top.position + Vector3(0, 0, 0.15), Vector3.FORWARD, 0.5)
	return {"islands": islands, "lost_standing": standing - column.get_standing().size()}


func see_trap(stage: Stage) -> Dictionary:
	var wall := stage.add_prop("wall")
	var crate := stage.add_box(RigidBody3D.new(), 0.15 * Vector3.ONE, Vector3(0, 2.08, 0)) as RigidBody3D
	await stage.play(1.0)
	var seen := {"slept": crate.sleeping}
	var area := stage.add_box(Area3D.new(), Vector3.ONE, Vector3(5, 3, 0)) as Area3D
	area.body_entered.connect(func(_body: Node) -> void: wall.hit(MIDDLE, Vector3.ZERO, 30.0))
	stage.add_box(RigidBody3D.new(), Vector3.ONE, area.position)
	await stage.play(1.5)
	seen.height = crate.position.y
	return seen


func see_saving(stage: Stage) -> Dictionary:
	var wall := stage.add_prop("wall")
	wall.hit(MIDDLE, Vector3.FORWARD, 0.4)
	await stage.play(0.3)
	var text := JSON.stringify(wall.save())
	var describe := func() -> Array:
		return [wall.get_standing(), wall.get_chunks().size(), Stage.meshes(wall).size(), Stage.drawn(wall)]
	var seen := {"before": describe.call()}
	wall.reset()
	seen.error = wall.restore(JSON.parse_string(text))
	seen.after = describe.call()
	seen.other_error = stage.add_prop("column").restore(JSON.parse_string(text))
	return seen


## The editor leaves a scene and a file that points to it, and an exported game has no GLB. Here the scene also has the
## wheel that the editor makes of a part in an export of release 1.
func see_imported(stage: Stage) -> Dictionary:
	DirAccess.make_dir_absolute("user://imported")
	var preset := FileAccess.get_file_as_string("res://props/cart.fracture.json")
	FileAccess.open("user://imported/cart.fracture.json", FileAccess.WRITE).store_string(preset)
	var names := []
	for model: String in ["cart.intact.glb", "cart.fractured.glb"]:
		var document := GLTFDocument.new()
		var state := GLTFState.new()
		document.append_from_file("res://props/" + model, state)
		var root := document.generate_scene(state)
		for part in root.find_children("static_*", "StaticBody3D"):
			names.append(part.name)
			var wheel := Node3D.new()
			wheel.name = "static_front"
			root.add_child(wheel)
			wheel.owner = root
			part.reparent(wheel, false)
		var scene := PackedScene.new()
		scene.pack(root)
		root.free()
		ResourceSaver.save(scene, "user://imported/%s.scn" % model)
		var remap := '[remap]\nimporter="scene"\ntype="PackedScene"\npath="user://imported/%s.scn"\n' % model
		FileAccess.open("user://imported/%s.import" % model, FileAccess.WRITE).store_string(remap)
	var cart := ShardwrightBreakable.new()
	stage.add_child(cart)
	var seen := {"names": names, "error": cart.load_preset("user://imported/cart.fracture.json")}
	if seen.error == OK:
		cart.remove_fragments(cart.get_standing())
		await stage.play(0.1)
		seen.merge({"left": Stage.drawn(cart), "is_solid": not stage.ray(0.5, 0.2).is_empty()})
	return seen


func see_files(stage: Stage) -> Dictionary:
	var prop := ShardwrightBreakable.new()
	stage.add_child(prop)
	var seen := {"empty_hit": prop.hit(Vector3.ZERO)}
	for file: String in ["post", "marked", "missing", "cut", "table", "newer", "heavy", "stray", "lonely", "mixed"]:
		seen[file] = prop.load_preset("res://props/%s.fracture.json" % file) == OK
		if file == "post":
			seen.post_islands = prop.hit(Vector3(0, 1, 0), Vector3.ZERO, 3.0)
	seen.kept = prop.preset
	seen.bad_calls = prop.hit(Vector3.INF) + prop.hit(Vector3.ZERO, Vector3.ZERO, NAN) + prop.remove_fragments([999])
	seen.is_broken = prop.is_broken()
	return seen


func see_glass(stage: Stage) -> Dictionary:
	var window := stage.add_prop("../demo/props/framed-window", Transform3D.IDENTITY, {"contact_damage": true})
	await stage.play(0.05)
	var seen := {"missed": 0}
	for i in 400:
		seen.missed += int(stage.ray(-0.2 + 0.0004 * i, 0.84).is_empty())
	var sphere := SphereShape3D.new()
	sphere.radius = 0.05
	var ball := stage.add_body(RigidBody3D.new(), sphere, Vector3(0, 0.8, 1)) as RigidBody3D
	ball.mass = 5
	ball.linear_velocity = 15 * Vector3.FORWARD
	await stage.play(0.3)
	return seen.merged({"is_broken": window.is_broken(), "is_through": ball.position.z < -1})


func see_demo(stage: Stage) -> Array:
	var demo := preload("res://demo/demo.tscn").instantiate()
	stage.add_child(demo)
	await stage.play(0.5)
	var props := demo.get_children().filter(func(node: Node) -> bool: return node is ShardwrightBreakable)
	return props.map(func(prop: ShardwrightBreakable) -> int: return prop.hit(prop.position + 0.7 * Vector3.UP))


static func _where(prop_name: String, test: Callable) -> PackedInt32Array:
	var text := FileAccess.get_file_as_string("res://props/%s.fracture.json" % prop_name)
	var all: Array = JSON.parse_string(text).fragments
	return range(all.size()).filter(func(i: int) -> bool: return test.callv(all[i].centerOfMass.slice(0, 2)))
