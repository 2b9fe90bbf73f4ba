extends RefCounted
## A prop's chunks as plain JSON.

const Formats := preload("../logic/formats.gd")
const PlacedProp := preload("placed_prop.gd")
const Structure := preload("../logic/breaking/structure.gd")

const RULE := {
	"variant": Formats.WHOLE,
	"structure": {},
	"chunks": [{
		"fragment": Formats.WHOLE, "origin": Formats.VECTOR, "angles": Formats.VECTOR, "velocity": Formats.VECTOR,
		"spin": Formats.VECTOR, "crushed": Formats.NUMBER, "life?": Formats.NUMBER,
	}],
}


static func chunks_of(prop: PlacedProp) -> Array[Dictionary]:
	var saved: Array[Dictionary] = []
	for chunk in prop.chunks:
		saved.append({
			"fragment": chunk.fragments[0],
			"origin": _list(chunk.frame().origin),
			"angles": _list(chunk.global_rotation),
			"velocity": _list(chunk.linear_velocity),
			"spin": _list(chunk.angular_velocity),
			"crushed": chunk.crushed,
		})
		if chunk.life < INF:
			saved[-1].life = chunk.life
	return saved


## Puts the saved chunks into a prop that was just built round a restored structure.
static func restore(prop: PlacedProp, loose: Array[Structure.Island], chunks: Array) -> void:
	var standing := prop.structure.standing
	prop.vacate(range(prop.structure.preset.count).filter(func(fragment: int) -> bool: return fragment not in standing))
	var islands := loose.duplicate()
	if prop.is_dynamic and standing:
		islands.append(Structure.Island.new())
		islands[-1].fragments = standing
	var by_first: Dictionary[int, Dictionary] = {}
	for saved: Dictionary in chunks:
		by_first[int(saved.fragment)] = saved
	var present: Array[Structure.Island] = []
	present.assign(islands.filter(func(island: Structure.Island) -> bool: return by_first.has(island.fragments[0])))
	var heir := prop.heaviest_of(present) if prop.is_dynamic and present else null
	for island in present:
		var saved := by_first[island.fragments[0]]
		var frame := Transform3D(Basis.from_euler(_vector(saved.angles)), _vector(saved.origin))
		var chunk := prop.add_chunk(island.fragments, frame, saved.crushed, island == heir)
		chunk.life = saved.get("life", INF)
		prop.set_motion(chunk, _vector(saved.velocity), _vector(saved.spin))


static func _list(vector: Vector3) -> Array[float]:
	return [vector.x, vector.y, vector.z]


static func _vector(list: Array) -> Vector3:
	return Vector3(list[0], list[1], list[2])
