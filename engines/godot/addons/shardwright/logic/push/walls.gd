extends RefCounted
## The immovable bodies. Those that stand still have the last word, so a sweeper presses nobody through them. A level's
## own walls are Godot's to look after, so these are few, and are searched one by one.

const Body := preload("body.gd")
const Slide := preload("slide.gd")
const Vec := preload("../vec.gd")

## In the order in which they were added.
var bodies: Array[Body]
var sweepers: Array[Body]

## Round each body, and all of a sweeper's way.
var _bounds: Array[AABB]
var _slide := Slide.new()


func begin_step() -> void:
	sweepers.clear()
	_bounds.clear()
	for wall in bodies:
		var bounds := wall.bounds()
		wall.sweeping = wall.rules.crushes or not wall.position.equals(wall.settled)
		if wall.sweeping:
			sweepers.append(wall)
			bounds = bounds.merge(AABB(bounds.position + wall.settled.minus(wall.position).to_vector3(), bounds.size))
		_bounds.append(bounds)


func end_step() -> void:
	for wall in sweepers:
		wall.settled = wall.position
		wall.sweeping = false


## Those near the way from where a body settled to its position.
func near(body: Body, with_sweepers: bool) -> Array[Body]:
	var found: Array[Body] = []
	var path := Slide.path_of(body)
	for i in _bounds.size():
		if path.intersects(_bounds[i]) and (with_sweepers or not bodies[i].sweeping):
			found.append(bodies[i])
	return found


## Cuts a move of a body, from where it settled, to what the walls that stand still allow.
func confine(body: Body, move: Vec) -> Vec:
	if bodies.is_empty():
		return move
	var sent := body.position
	var wanted := body.settled.plus(move)
	body.position = wanted
	_stop(body)
	var denied := body.position.minus(wanted)
	body.position = sent
	return move.plus(denied)


## Ends a body's step: it takes its push, and is put out of them all.
func settle(body: Body) -> void:
	var clear := body.position
	body.position = clear.plus(body.push)
	if not bodies.is_empty():
		var nearby := near(body, true)
		if not nearby.any(func(wall: Body) -> bool: return wall.sweeping):
			_slide.run(body, nearby)
		else:
			# Its move is clear of the sweepers where they end, though its start may not be. Its push is not.
			body.position = clear
			_stop(body)
			body.settled = body.position
			body.position = body.position.plus(body.push)
			_slide.run(body, near(body, true))
			_stop(body)
	body.settled = body.position


func _stop(body: Body) -> void:
	_slide.run(body, near(body, false))
