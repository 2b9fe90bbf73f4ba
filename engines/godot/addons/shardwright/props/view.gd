extends RefCounted
## Draws a prop: its intact model until something comes loose, and then each fragment on the body that has it.

const Asset := preload("asset.gd")
const Hulls := preload("hulls.gd")

var _asset: Asset
var _hulls: Hulls
## The intact model or, once that has broken, the parts that never break.
var _rest: Array[MeshInstance3D]
## By fragment.
var _meshes: Dictionary[int, MeshInstance3D]


func _init(asset: Asset, hulls: Hulls) -> void:
	_asset = asset
	_hulls = hulls


## [param home] is where the body's origin lies in the scaled model.
func show_rest(body: Node3D, home: Vector3, is_whole: bool) -> void:
	hide_rest()
	for drawing in _asset.intact if is_whole else _asset.statics:
		_rest.append(Asset.instance_of(drawing, Transform3D(_hulls.stretch, -home)))
		body.add_child(_rest[-1])


func hide_rest() -> void:
	for mesh in _rest:
		if is_instance_valid(mesh):
			mesh.free()
	_rest.clear()


func show_fragments(body: Node3D, fragments: PackedInt32Array, home: Vector3) -> void:
	hide_fragments(fragments)
	for fragment in fragments:
		_meshes[fragment] = Asset.instance_of(_asset.fragments[fragment], Transform3D(_hulls.stretch, -home))
		body.add_child(_meshes[fragment])


func hide_fragments(fragments: PackedInt32Array) -> void:
	for fragment in fragments:
		if is_instance_valid(_meshes.get(fragment)):
			_meshes[fragment].free()
		_meshes.erase(fragment)


## Each fragment shrinks about its own centre.
func shrink(fragments: PackedInt32Array, size: float) -> void:
	for fragment in fragments:
		if _meshes.has(fragment):
			_meshes[fragment].basis = _hulls.stretch * _asset.fragments[fragment].transform.basis * size
