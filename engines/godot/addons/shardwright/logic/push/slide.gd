extends RefCounted
## Takes a body from where it settled to its position, sliding along the obstacles in its way, and out of them all.

const Body := preload("body.gd")
const Separation := preload("separation.gd")
const Vec := preload("../vec.gd")

## The part of its thickness that a body may sink into an obstacle, and still be sure to come out where it went in.
const SINK := 0.25
## What is left of a move after so many stretches is dropped.
const MAX_STRETCHES := 16
const MAX_ESCAPES := 12
const TOUCH := Separation.TOUCH

var _body: Body
var _obstacles: Array[Body]
var _remaining: Vec
var _contact := Separation.new()
## The way out of the obstacle that `_find_deepest` found.
var _normal: Vec


## A box that holds every place that a slide can take the body through.
static func path_of(body: Body) -> AABB:
	var move := body.position.minus(body.settled).to_vector3()
	# Sliding keeps it within the ball that has the move as its diameter. An escape can take it further.
	var path := body.bounds().grow((move.length() + body.thickness) / 2.0)
	path.position -= move / 2.0
	return path


## Of two obstacles that it is equally deep in, it leaves the earlier first.
func run(body: Body, obstacles: Array[Body]) -> void:
	if obstacles.is_empty():
		return
	_body = body
	_obstacles = obstacles
	_remaining = body.position.minus(body.settled)
	var start := body.settled
	for stretch in MAX_STRETCHES:
		var end := body.position
		body.position = start
		var arrived := _advance()
		# A move that meets nothing ends exactly where it was sent.
		if arrived and stretch == 0:
			body.position = end
		if not _escape():
			# The gap ahead is too narrow. A body that came from open space goes back there.
			end = body.position
			body.position = start
			if _find_deepest() <= TOUCH:
				return
			body.position = end
		if arrived:
			return
		start = body.position


## Moves as far as is sure to cross no obstacle. Returns whether that was all the way.
func _advance() -> bool:
	var share := 1.0
	for obstacle in _obstacles:
		if _body.rules.ignores(obstacle.rules.index):
			continue
		_contact.between(obstacle, _body)
		var approach := -_contact.direction().dot(_remaining)
		var room := maxf(SINK * _body.thickness - _contact.depth, 0.0)
		if approach > room + TOUCH:
			share = minf(share, room / approach)
	_body.position = _body.position.plus_times(share, _remaining)
	_remaining = _remaining.times(1.0 - share)
	return share == 1.0


## Puts the body out of every obstacle, the deepest first. Returns false if there is no room for it.
func _escape() -> bool:
	var surface := Vec.new()
	for _attempt in MAX_ESCAPES:
		var depth := _find_deepest()
		if depth <= TOUCH:
			return true
		if _normal.y >= Separation.GROUND:
			_body.grounded = true
		# In a wedge, leaving one face straight would enter the other again: go along that other face instead.
		var facing := minf(_normal.dot(surface), 0.0)
		var opening := 1.0 - facing * facing
		if facing < 0.0 and depth >= sqrt(maxf(opening, 0.0)) * _body.thickness:
			# Between two faces that it can't leave, it rests midway.
			_body.position = _body.position.plus_times(depth / 2.0, _normal)
			return false
		var way := _normal.plus_times(-facing, surface)
		_body.position = _body.position.plus_times(depth / opening, way)
		_remaining = _remaining.plus_times(-minf(_normal.dot(_remaining), 0.0) / opening, way)
		surface = _normal
	return false


func _find_deepest() -> float:
	var depth := 0.0
	for obstacle in _obstacles:
		if _body.rules.ignores(obstacle.rules.index):
			continue
		_contact.between(obstacle, _body)
		if _contact.depth > depth:
			depth = _contact.depth
			_normal = _contact.direction()
	return depth
