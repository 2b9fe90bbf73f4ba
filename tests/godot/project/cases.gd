extends Node
## Plays the recorded cases, as tests/cases/play.ts does.

const Body := preload("res://addons/shardwright/logic/push/body.gd")
const Crowd := preload("res://addons/shardwright/logic/push/crowd.gd")
const Preset := preload("res://addons/shardwright/logic/breaking/preset.gd")
const Separation := preload("res://addons/shardwright/logic/push/separation.gd")
const Structure := preload("res://addons/shardwright/logic/breaking/structure.gd")
const Variants := preload("res://addons/shardwright/logic/breaking/variants.gd")
const Vec := preload("res://addons/shardwright/logic/vec.gd")


func _ready() -> void:
	for job: Dictionary in JSON.parse_string(FileAccess.get_file_as_string("res://jobs.json")):
		var result := _break_up(job) if job.has("preset") else _push(job) if job.has("table") else _choose(job)
		print("RESULT ", JSON.stringify(result, "", false, true))
	get_tree().quit()


func _break_up(job: Dictionary) -> Array:
	var structure := Structure.new(Preset.new(job.preset))
	var states := []
	var results := []
	for made: Dictionary in job.calls:
		var islands := []
		for island in _make(made, structure, states):
			islands.append([island.fragments, island.velocity.to_array()])
		var saved := structure.save()
		states.append(saved)
		var state := []
		for field: String in ["worn", "health", "loose", "removed", "rounds", "waited", "fingerprint"]:
			state.append(saved[field])
		var stresses := []
		for bond in range(0, job.preset.bonds.size(), 7):
			stresses.append(structure.stress(bond).to_array())
		results.append([islands, state, stresses])
	return results


func _make(made: Dictionary, structure: Structure, states: Array) -> Array[Structure.Island]:
	var fragment := int(made.get("fragment", Structure.STANDING))
	match made.name:
		"hit":
			return structure.hit(Vec.at(made.point), Vec.at(made.get("direction", [0, 0, 0])), made.strength, fragment)
		"crash":
			return structure.crash(Vec.at(made.point), made.strength, fragment)
		"remove":
			return structure.remove(made.fragments)
		"restore" when structure.can_restore(states[int(made.state)]):
			return structure.restore(states[int(made.state)])
	var islands: Array[Structure.Island] = []
	for _step in int(made.get("steps", 0)):
		islands.append_array(structure.step(1.0 / 60.0, Vec.at(made.gravity)))
	return islands


func _choose(job: Dictionary) -> Array:
	var choose := func(made: Dictionary) -> int: return Variants.nearest(job.variants, Vec.at(made.point), made.roll)
	return job.calls.map(choose)


func _push(job: Dictionary) -> Array:
	var planar: bool = job.get("dimensions", 3.0) == 2.0
	var crowd := Crowd.new(job.table, planar, job.get("topDown", false))
	var vector := func(list: Array) -> Vec: return Vec.new(list[0], list[1], 0.0 if planar else list[2])
	var bodies: Array[Body] = []
	var penetrations := []
	var found := Separation.new()
	for start: Dictionary in job.bodies:
		var rules := crowd.classes[start["class"]]
		var body := Body.new(start.get("shape", rules.shape), planar)
		body.rotate.callv(start.get("rotation", [0.0, 0.0, 0.0, 1.0]))
		body.teleport(vector.call(start.position))
		body.charging = start.get("charging", false)
		crowd.add(body, rules, start.get("mass", 0.0))
		if not bodies.is_empty():
			found.between(bodies[-1], body)
			penetrations.append([found.direction().to_array(), found.depth] if found.depth > Separation.TOUCH else [])
		bodies.append(body)
	for _step in int(job.steps):
		for i in bodies.size():
			var velocity: Vec = vector.call(job.bodies[i].get("velocity", [0, 0, 0]))
			bodies[i].position = bodies[i].position.plus_times(job.dt, velocity)
		crowd.step(job.dt)
	return [penetrations, bodies.map(func(body: Body) -> Array: return body.position.to_array())]
