class_name ShardwrightPushBody
extends Node
## Lets others push its parent, a [CharacterBody3D] or [CharacterBody2D], by the rules of a [ShardwrightPushWorld].
##
## Move the parent as ever, in [method Node._physics_process]. It is pushed through [code]move_and_collide[/code], so
## the level's walls hold.

const Body := preload("logic/push/body.gd")
const Crowd := preload("logic/push/crowd.gd")
const Space := preload("push/space.gd")
const Vec := preload("logic/vec.gd")

const GROUP := &"shardwright_push_bodies"

## A class of the mass table. Its shape is used or, if it has none, the parent's first collision shape.
@export var mass_class := "player":
	set(value):
		mass_class = value
		leave()
## In kg. 0 stands for its class's.
@export_range(0, 1000, 0.01, "or_greater", "suffix:kg") var mass := 0.0:
	set(value):
		mass = value
		leave()
## While true, it has its class's charging mass, and throws others to the side of the way it is moved.
@export var charging := false

var _space: Space
var _crowd: Crowd
var _body: Body
var _rotation: Quaternion
## Where the game sent it.
var _sent: Vec
var _is_refused := false


func _enter_tree() -> void:
	add_to_group(GROUP)


func _exit_tree() -> void:
	leave()


## Call after putting the parent somewhere else, or it is taken to have walked there through all in its way.
func teleport() -> void:
	if _body:
		_body.teleport(_space.centre())


## Whether an immovable body, or one that it could sink no deeper into, held it up in the last tick.
func is_held_up() -> bool:
	return _body != null and _body.grounded


## For the world. Takes in how the game has moved the parent, and returns whether it takes part.
func before_step(world: ShardwrightPushWorld) -> bool:
	if not _body and not _is_refused:
		_join(world)
	if not _body:
		return false
	var rotation := _space.rotation()
	if rotation != _rotation:
		_rotation = rotation
		_body.rotate(rotation.x, rotation.y, rotation.z, rotation.w)
	_sent = _space.centre()
	_body.position = _sent
	_body.charging = charging
	return true


## For the world. Moves the parent by what the step has changed.
func after_step() -> void:
	if not _body.position.equals(_sent):
		_space.move(_body.position.minus(_sent).to_vector3())
		teleport()


func _join(world: ShardwrightPushWorld) -> void:
	var parent := get_parent()
	_is_refused = true
	if not (parent is PhysicsBody3D or parent is PhysicsBody2D):
		push_error("%s must be a child of a CharacterBody3D or a CharacterBody2D." % get_path())
		return
	_space = Space.new(parent, world.pixels_per_metre)
	_crowd = world.crowd_for(parent)
	if not _crowd.classes.has(mass_class):
		push_error('The mass table has no class "%s", which %s names.' % [mass_class, get_path()])
		return
	var rules := _crowd.classes[mass_class]
	var shape := rules.shape if rules.shape else _space.shape()
	if not shape:
		push_error('The class "%s" has no shape, so %s needs a convex one.' % [mass_class, parent.get_path()])
		return
	_is_refused = false
	_rotation = Quaternion.IDENTITY
	_body = Body.new(shape, parent is PhysicsBody2D)
	_body.teleport(_space.centre())
	_crowd.add(_body, rules, mass)


## For the world. It joins again at the next tick.
func leave() -> void:
	if _body:
		_crowd.remove(_body)
	_body = null
	_is_refused = false
