extends Node3D
## Plays each baked file that jobs.json lists, and prints where its fragments are at some moments.


func _ready() -> void:
	var jobs: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://jobs.json"))
	for path: String in jobs.files:
		var document := GLTFDocument.new()
		var state := GLTFState.new()
		document.append_from_file("res://" + path, state)
		var scene := document.generate_scene(state)
		add_child(scene)
		var player: AnimationPlayer = scene.find_child("AnimationPlayer", true, false)
		player.play("break")
		var places: Array[float] = []
		for moment: float in jobs.moments:
			player.seek(moment, true)
			for fragment: String in jobs.fragments:
				var place := place_of(scene, fragment)
				places.append_array([place.x, place.y, place.z])
		print("RESULT ", JSON.stringify(places))
	get_tree().quit()


func place_of(scene: Node, fragment: String) -> Vector3:
	for skeleton: Skeleton3D in scene.find_children("*", "Skeleton3D", true, false):
		return skeleton.global_transform * skeleton.get_bone_global_pose(skeleton.find_bone(fragment)).origin
	return (scene.find_child(fragment, true, false) as Node3D).global_position
