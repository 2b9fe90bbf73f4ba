extends Node3D
## Four props to break, and a crowd to walk through. `npm run godot:props` exports the props.

const Character := preload("character.gd")

const CHASERS := 14
const STRENGTH := 0.3
const BALL_SPEED := 16.0

@onready var _camera: Camera3D = $Camera


func _ready() -> void:
	for prop: ShardwrightBreakable in get_tree().get_nodes_in_group("props"):
		prop.chunk_landed.connect(_raise_grit)
	var player := Character.new("player", 0.4, 1.8, Color("5aa9f0"))
	player.position = Vector3(4.6, 0, -4.5)
	add_child(player)
	for index in CHASERS:
		var chaser := Character.new("small enemy", 0.35, 1.2, Color("b9624f"))
		chaser.target = player
		chaser.position = player.position + 3.0 * Vector3.RIGHT.rotated(Vector3.UP, TAU * index / CHASERS)
		add_child(chaser)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_select"):
		get_tree().call_group("props", "reset")
	elif event is InputEventMouseButton and event.pressed:
		var direction := _camera.project_ray_normal(event.position)
		if event.button_index == MOUSE_BUTTON_LEFT:
			_shoot(direction)
		elif event.button_index == MOUSE_BUTTON_RIGHT:
			_throw_ball(direction)


func _shoot(direction: Vector3) -> void:
	var ray := PhysicsRayQueryParameters3D.create(_camera.position, _camera.position + 100.0 * direction)
	var met := get_world_3d().direct_space_state.intersect_ray(ray)
	var prop := ShardwrightBreakable.of(met.get("collider"))
	if prop:
		prop.hit(met.position, direction, STRENGTH)


func _throw_ball(direction: Vector3) -> void:
	var mesh := MeshInstance3D.new()
	mesh.mesh = SphereMesh.new()
	mesh.scale = 0.4 * Vector3.ONE
	var collider := CollisionShape3D.new()
	collider.shape = SphereShape3D.new()
	collider.shape.radius = 0.2
	var ball := RigidBody3D.new()
	ball.mass = 120.0
	ball.continuous_cd = true
	ball.position = _camera.position
	ball.linear_velocity = BALL_SPEED * direction + 2.0 * Vector3.UP
	ball.add_child(mesh)
	ball.add_child(collider)
	add_child(ball)
	get_tree().create_timer(10.0).timeout.connect(ball.queue_free)


func _raise_grit(chunk: ShardwrightChunk, point: Vector3, speed: float) -> void:
	if chunk.size * speed < 0.3:
		return
	var grit := CPUParticles3D.new()
	grit.mesh = PrismMesh.new()
	grit.scale_amount_min = 0.005
	grit.scale_amount_max = 0.02
	grit.direction = Vector3.UP
	grit.initial_velocity_min = 0.2 * speed
	grit.initial_velocity_max = 0.6 * speed
	grit.explosiveness = 1.0
	grit.one_shot = true
	grit.position = point
	grit.finished.connect(grit.queue_free)
	add_child(grit)
