class_name ShardwrightPushWorld
extends Node
## Pushes characters apart by a mass table, after the game has moved them.
##
## It takes every [ShardwrightPushBody] in its viewport, so a scene needs one.

const Crowd := preload("logic/push/crowd.gd")
const Formats := preload("logic/formats.gd")

## The NAME.masses.json that Shardwright saved.
@export_file("*.json") var mass_table := "":
	set(path):
		mass_table = path
		_restart()
## In 2D. The table's shapes and depths are in metres.
@export_range(1, 512, 1, "or_greater") var pixels_per_metre := 100.0:
	set(value):
		pixels_per_metre = value
		_restart()
## In 2D: the game is seen from above, so bodies push each other along y too, and have their shapes from above.
@export var top_down := false:
	set(value):
		top_down = value
		_restart()

var _table: Dictionary
var _is_read := false
## By whether it is in 2D.
var _crowds: Dictionary[bool, Crowd]
var _layers: Dictionary[bool, int]
var _masks: Dictionary[bool, int]
var _has_warned := false


func _init() -> void:
	process_physics_priority = 100


func _exit_tree() -> void:
	_restart()


func _physics_process(delta: float) -> void:
	if not _is_read:
		_is_read = true
		_table = Formats.read_table(Formats.file_of(mass_table))
	if not _table:
		return
	var members := _members().filter(func(member: ShardwrightPushBody) -> bool: return member.before_step(self))
	for crowd: Crowd in _crowds.values():
		crowd.step(delta)
	for member: ShardwrightPushBody in members:
		member.after_step()


## For a [ShardwrightPushBody]: the crowd that its parent belongs in.
func crowd_for(character: Node) -> Crowd:
	var planar := character is Node2D
	if not _crowds.has(planar):
		_crowds[planar] = Crowd.new(_table, planar, planar and top_down)
	if character is CharacterBody3D or character is CharacterBody2D:
		_check_layers(planar, character.collision_layer, character.collision_mask)
	return _crowds[planar]


## Characters that collide as solids jam and stand on each other's heads, whatever the table says.
func _check_layers(planar: bool, layer: int, mask: int) -> void:
	_layers[planar] = _layers.get(planar, 0) | layer
	_masks[planar] = _masks.get(planar, 0) | mask
	if _layers[planar] & _masks[planar] and not _has_warned:
		_has_warned = true
		push_warning("Pushed characters still collide. Give them a layer of their own that is not in their mask.")


func _members() -> Array[Node]:
	var viewport := get_viewport()
	var all := get_tree().get_nodes_in_group(ShardwrightPushBody.GROUP)
	return all.filter(func(member: Node) -> bool: return member.get_viewport() == viewport)


func _restart() -> void:
	_is_read = false
	_crowds.clear()
	if is_inside_tree():
		for member: ShardwrightPushBody in _members():
			member.leave()
