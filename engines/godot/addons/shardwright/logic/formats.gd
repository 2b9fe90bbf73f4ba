@tool
extends RefCounted
## Reads presets and mass tables. An exported game does not check its indices, so every field is checked here.

enum { TEXT, FLAG, NUMBER, AMOUNT, POSITIVE, SHARE, WHOLE, VECTOR, TENSOR, POINTS, SHAPE }

const LARGEST := 1e12
const WANTED: Array[String] = [
	"text", "true or false", "a number", "0 or more", "above 0", "from 0 to 1", "a whole number, 0 or more",
	"three numbers", "six numbers", "a flat x, y, z list", "a sphere, capsule, box or hull with a size above 0",
]

# A name that ends in ? may be absent, and a list has the rule for each of its entries.
const HULLS := [{"points": POINTS}]
const PRESET := {
	"model": TEXT, "intact": TEXT, "material": TEXT, "bondStrength": AMOUNT, "impulse": POSITIVE,
	"explosionForce": AMOUNT, "friction": AMOUNT, "bounce": AMOUNT, "debrisLifetime": AMOUNT, "stress?": AMOUNT,
	"impacts": [{"point": VECTOR}],
	"fragments": [{
		"node": TEXT, "volume": AMOUNT, "mass": POSITIVE, "centerOfMass": VECTOR, "inertia": TENSOR, "anchored": FLAG,
		"chip?": FLAG, "support?": AMOUNT, "material?": TEXT, "bondStrength?": AMOUNT, "colliders": HULLS,
	}],
	"bonds": [{
		"a": WHOLE, "b": WHOLE, "area": AMOUNT, "strength?": AMOUNT,
		"center?": VECTOR, "normal?": VECTOR, "spread?": TENSOR,
	}],
	"clusters?": [{"level": WHOLE, "fragments": [WHOLE]}],
	"statics": [{"colliders": HULLS}],
}
const TABLE := {
	"lockVertical?": FLAG, "rate?": POSITIVE,
	"classes": [{
		"name": TEXT, "mass": POSITIVE, "immovable?": FLAG, "shape?": SHAPE, "rate?": POSITIVE,
		"chargingMass?": POSITIVE, "sidewaysThrow?": AMOUNT, "maxDepth?": POSITIVE, "crushes?": FLAG,
		"sidestep?": SHARE,
	}],
	"pairs?": [{"a": TEXT, "b": TEXT, "shares": [SHARE]}],
}
const SHAPES := {
	"sphere": {"radius": POSITIVE},
	"capsule": {"radius": AMOUNT, "height": POSITIVE},
	"box": {"halfExtents": VECTOR},
	"hull": {"points": POINTS},
}
const SAVED := {
	"version": WHOLE, "fingerprint": WHOLE, "worn": [WHOLE], "health": [AMOUNT], "loose": [WHOLE], "removed": [WHOLE],
	"gravities": [NUMBER], "measured": FLAG, "rounds": WHOLE, "waited": NUMBER,
}


## The inspector may store a file of the project by its UID.
static func file_of(path: String) -> String:
	return ResourceUID.get_id_path(ResourceUID.text_to_id(path)) if path.begins_with("uid://") else path.simplify_path()


## Reports an error and gives an empty dictionary if the file can't be used.
static func read_preset(path: String) -> Dictionary:
	return _read(path, "shardwright.fracture", PRESET, _fault_in_bonds)


static func read_table(path: String) -> Dictionary:
	return _read(path, "shardwright.masses", TABLE, _fault_in_pairs)


## The path of the first field that breaks its rule, and what it must be. Empty if there is none.
static func fault_in(value: Variant, rule: Variant) -> String:
	if rule is int:
		return "" if _obeys(value, rule) else " must be " + WANTED[rule]
	if typeof(value) != typeof(rule):
		return " must be a list" if rule is Array else " must be an object"
	if rule is Array:
		for index: int in value.size():
			var fault := fault_in(value[index], rule[0])
			if fault:
				return "[%d]%s" % [index, fault]
		return ""
	for key: String in rule:
		var field := key.trim_suffix("?")
		var fault := fault_in(value.get(field), rule[key]) if field == key or value.has(field) else ""
		if fault:
			return "." + field + fault
	return ""


static func are_below(indices: Array, count: int) -> bool:
	return indices.is_empty() or (indices.min() >= 0 and indices.max() < count)


static func _read(path: String, format: String, rule: Dictionary, fault_in_links: Callable) -> Dictionary:
	var json := JSON.new()
	var fault := ""
	if not FileAccess.file_exists(path):
		fault = "there is no such file"
	elif json.parse(FileAccess.get_file_as_string(path)) != OK:
		fault = "it is not JSON, at line %d" % (json.get_error_line() + 1)
	elif json.data is not Dictionary or str(json.data.get("format")) != format:
		fault = 'it is not a "%s" file' % format
	elif not is_same(json.data.get("version"), 1.0):
		fault = "it has format version %s, so update the add-on" % str(json.data.get("version")).trim_suffix(".0")
	else:
		fault = fault_in(json.data, rule).trim_prefix(".")
		if not fault:
			fault = fault_in_links.call(json.data)
	if fault:
		push_error('Shardwright cannot use "%s": %s.' % [path, fault])
		return {}
	return json.data


static func _fault_in_bonds(preset: Dictionary) -> String:
	var count: int = preset.fragments.size()
	if count == 0:
		return "it has no fragments"
	for bond: Dictionary in preset.bonds:
		if bond.a >= count or bond.b >= count:
			return "a bond names a fragment that it does not have"
		if preset.has("stress") and not bond.has_all(["center", "normal", "spread"]):
			return "it bears weight, but a bond has no center, normal or spread"
	for cluster: Dictionary in preset.get("clusters", []):
		if cluster.level < 1 or cluster.level > preset.clusters.size() or not are_below(cluster.fragments, count):
			return "a cluster names a level or a fragment that it does not have"
	return ""


static func _fault_in_pairs(table: Dictionary) -> String:
	var names: Array = table.classes.map(func(entry: Dictionary) -> String: return entry.name)
	for pair: Dictionary in table.get("pairs", []):
		if pair.a not in names or pair.b not in names or pair.shares.size() != 2:
			return 'the rule for "%s" and "%s" needs two of its classes, and two shares' % [pair.a, pair.b]
	return ""


static func _obeys(value: Variant, rule: int) -> bool:
	match rule:
		TEXT:
			return value is String
		FLAG:
			return value is bool
		VECTOR:
			return _are_numbers(value) and value.size() == 3
		TENSOR:
			return _are_numbers(value) and value.size() == 6
		POINTS:
			return _are_numbers(value) and value.size() > 0 and value.size() % 3 == 0
		SHAPE:
			return _is_shape(value)
	if not ((value is float or value is int) and absf(value) <= LARGEST):
		return false
	match rule:
		AMOUNT:
			return value >= 0
		POSITIVE:
			return value > 0
		SHARE:
			return value >= 0 and value <= 1
		WHOLE:
			return value >= 0 and value == floorf(value)
	return true


static func _are_numbers(list: Variant) -> bool:
	if list is not Array:
		return false
	for value: Variant in list:
		if not ((value is float or value is int) and absf(value) <= LARGEST):
			return false
	return true


static func _is_shape(shape: Variant) -> bool:
	if shape is not Dictionary or not SHAPES.has(shape.get("type")) or fault_in(shape, SHAPES[shape.type]):
		return false
	match shape.type:
		"box":
			return shape.halfExtents.min() >= 0 and shape.halfExtents.max() > 0
		"hull":
			return shape.points.min() < shape.points.max()
	return true
