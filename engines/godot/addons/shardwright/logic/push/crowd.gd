extends RefCounted
## Eases overlapping bodies apart by the rules of a mass table. It keeps nothing from one step to the next but where
## the bodies are. In 2D, every z must be 0.

const Body := preload("body.gd")
const Brakes := preload("brakes.gd")
const Easing := preload("easing.gd")
const Neighbours := preload("neighbours.gd")
const Roster := preload("roster.gd")
const Rules := preload("rules.gd")
const Shoves := preload("shoves.gd")
const Vec := preload("../vec.gd")
const Walls := preload("walls.gd")

## By name.
var classes: Dictionary[String, Rules]

var _rules: Array[Rules]
var _planar: bool
var _lock_vertical: bool
var _sidestepping := false
var _movers: Array[Body]
var _walls := Walls.new()


## Seen [param top_down], y is north: there is no vertical to lock, and each class has its shape from above.
func _init(table: Dictionary, planar := false, top_down := false) -> void:
	_planar = planar
	_lock_vertical = table.get("lockVertical", true) and not top_down
	for index: int in table.classes.size():
		var rules := Rules.new(table, index)
		if top_down and rules.shape:
			rules.shape = _from_above(rules.shape)
		_rules.append(rules)
		classes[table.classes[index].name] = rules
		_sidestepping = _sidestepping or rules.sidestep > 0.0
	for pair: Dictionary in table.get("pairs", []):
		classes[pair.a].shares[classes[pair.b].index] = pair.shares[0]
		classes[pair.b].shares[classes[pair.a].index] = pair.shares[1]


## Takes a body that is placed and turned. A mass of 0 stands for its class's.
func add(body: Body, rules: Rules, mass := 0.0) -> void:
	body.join(rules, mass)
	(_walls.bodies if rules.immovable else _movers).append(body)


func remove(body: Body) -> void:
	_movers.erase(body)
	_walls.bodies.erase(body)


## Limits the bodies' moves, and pushes them apart for a time.
func step(seconds: float) -> void:
	_walls.begin_step()
	var roster := Roster.new(_movers, _walls, _rules, _lock_vertical, _planar)
	var neighbours := Neighbours.new(roster)
	Brakes.new(roster, neighbours).apply(_sidestepping)
	var shoves := Shoves.new(roster, neighbours)
	shoves.apply()
	var easing := Easing.new(roster, _rules.map(func(rules: Rules) -> float: return rules.easing(seconds)))
	easing.find_pushes(neighbours.ends.slice(0, 2 * neighbours.mover_pairs) if roster.stirring else roster.pairs)
	for place in range(_movers.size(), roster.bodies.size()):
		roster.bodies[place].position = roster.end_of(place)
	for place in _movers.size():
		var body := _movers[place]
		var shoved := shoves.reached(place)
		# What it walked into a wall would otherwise swallow the shove.
		body.position = body.settled.plus(Vec.at(roster.moves, place)) if shoved else roster.end_of(place)
		body.push = easing.push_on(place)
		_walls.settle(body)
		if shoved:
			body.push = body.push.plus(shoves.shove_of(place))
	_walls.end_step()


## A shape turned so that its up lies along z, which 2D ignores.
static func _from_above(shape: Dictionary) -> Dictionary:
	match shape.type:
		"box":
			return {"type": "box", "halfExtents": [shape.halfExtents[0], shape.halfExtents[2], shape.halfExtents[1]]}
		"hull":
			var points := []
			for i in range(0, shape.points.size(), 3):
				points.append_array([shape.points[i], -shape.points[i + 2], shape.points[i + 1]])
			return {"type": "hull", "points": points}
	return {"type": "sphere", "radius": shape.radius}
