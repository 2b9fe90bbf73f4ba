@tool
extends RefCounted
## A preset with the meshes of its two models. Every prop that names the same file shares one.

const Asset := preload("asset.gd")
const Formats := preload("../logic/formats.gd")
const Hulls := preload("hulls.gd")
const Preset := preload("../logic/breaking/preset.gd")


## A mesh, and where it lies in its model.
class Drawing:
	var mesh: Mesh
	var transform: Transform3D


static var _loaded: Dictionary[String, WeakRef] = {}

## The JSON.
var data: Dictionary
var intact: Array[Drawing]
## One for each fragment.
var fragments: Array[Drawing]
## The parts that never break.
var statics: Array[Drawing]

## The triangles of the intact model.
var _faces: PackedVector3Array
var _presets: Dictionary[bool, Preset]
var _hulls: Dictionary[Basis, WeakRef]


## Reports an error and gives null if one of the three files can't be used.
static func open(path: String) -> Asset:
	var key := "%s %d" % [path, FileAccess.get_modified_time(path) if FileAccess.file_exists(path) else 0]
	var asset: Asset = _loaded[key].get_ref() if _loaded.has(key) else null
	if not asset:
		asset = Asset.new()
		if not asset._read(path):
			return null
		_loaded[key] = weakref(asset)
	return asset


static func instance_of(drawing: Drawing, placement: Transform3D) -> MeshInstance3D:
	var instance := MeshInstance3D.new()
	instance.mesh = drawing.mesh
	instance.transform = placement * drawing.transform
	return instance


func preset(held: bool) -> Preset:
	if not _presets.has(held):
		_presets[held] = Preset.new(data, held)
	return _presets[held]


## Props of one scale share their shapes.
func hulls(stretch: Basis) -> Hulls:
	var found: Hulls = _hulls[stretch].get_ref() if _hulls.has(stretch) else null
	if not found:
		found = Hulls.new(data, stretch, _faces)
		_hulls[stretch] = weakref(found)
	return found


func _read(path: String) -> bool:
	data = Formats.read_preset(path)
	if not data:
		return false
	var whole := _drawings_in(path.get_base_dir().path_join(data.intact))
	var broken := _drawings_in(path.get_base_dir().path_join(data.model))
	if not (whole and broken):
		return false
	for fragment: Dictionary in data.fragments:
		var mesh_name: String = fragment.node + "_mesh"
		if not broken.has(mesh_name):
			push_error('%s has no node "%s". Export it again together with its preset.' % [data.model, fragment.node])
			return false
		fragments.append(broken[mesh_name])
		broken.erase(mesh_name)
	intact.assign(whole.values())
	for drawing in intact:
		_faces.append_array(drawing.transform * drawing.mesh.get_faces())
	# Godot's importer may rename a part, or wrap it in another node, so these are simply all the rest.
	statics.assign(broken.values())
	return true


## By the names of their nodes.
static func _drawings_in(path: String) -> Dictionary[String, Drawing]:
	var drawings: Dictionary[String, Drawing] = {}
	var scene := _scene_of(path)
	if scene:
		_gather(scene, Transform3D.IDENTITY, drawings)
		scene.free()
	if not drawings:
		push_error('Shardwright cannot load "%s". Keep both GLB files beside their preset.' % path)
	return drawings


## An exported game has only the imported scene, and a file from outside the project has none.
static func _scene_of(path: String) -> Node:
	if ResourceLoader.exists(path):
		var imported := load(path) as PackedScene
		return imported.instantiate() if imported else null
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	if not FileAccess.file_exists(path) or document.append_from_file(path, state) != OK:
		return null
	return document.generate_scene(state)


static func _gather(node: Node, above: Transform3D, drawings: Dictionary[String, Drawing]) -> void:
	var placement: Transform3D = above * node.transform if node is Node3D else above
	if node is MeshInstance3D:
		var drawing := Drawing.new()
		drawing.mesh = node.mesh
		drawing.transform = placement
		drawings[String(node.name)] = drawing
	for child in node.get_children():
		_gather(child, placement, drawings)
