extends Node
## Plays every scene of props.gd and characters.gd at once, and prints what each saw. nodes.godot.ts judges it.

const Stage := preload("stage.gd")

## Ticks in a frame. Each is still a sixtieth of a second.
const HASTE := 4

var _suites: Array[RefCounted] = [preload("props.gd").new(), preload("characters.gd").new()]
var _playing := 0


func _ready() -> void:
	Engine.physics_ticks_per_second = 60 * HASTE
	Engine.time_scale = HASTE
	await get_tree().process_frame
	for suite in _suites:
		for method in suite.get_method_list():
			if method.name.begins_with("see_"):
				_play(Callable(suite, method.name))
	while _playing > 0:
		await get_tree().process_frame
	get_tree().quit()


func _play(scene: Callable) -> void:
	_playing += 1
	var stage := Stage.new()
	add_child(stage)
	var seen: Variant = await scene.call(stage)
	print("RESULT ", JSON.stringify([scene.get_method().trim_prefix("see_"), seen]))
	stage.queue_free()
	_playing -= 1
