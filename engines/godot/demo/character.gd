extends CharacterBody3D
## Chases its target or, with none, follows the arrow keys.

const SPEED := 2.5
## Characters meet the level, on layer 1, and not each other: the mass table parts them.
const LAYER := 2

var target: Node3D


func _init(mass_class: String, radius: float, height: float, color: Color) -> void:
	collision_layer = LAYER
	var pushed := ShardwrightPushBody.new()
	pushed.mass_class = mass_class
	add_child(pushed)

	var collider := CollisionShape3D.new()
	collider.shape = CapsuleShape3D.new()
	collider.shape.radius = radius
	collider.shape.height = height
	collider.position.y = height / 2.0
	add_child(collider)

	var figure := MeshInstance3D.new()
	figure.mesh = CapsuleMesh.new()
	figure.mesh.radius = radius
	figure.mesh.height = height
	figure.material_override = StandardMaterial3D.new()
	figure.material_override.albedo_color = color
	collider.add_child(figure)


func _physics_process(delta: float) -> void:
	var way := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	if target:
		way = Vector2(target.position.x - position.x, target.position.z - position.z).normalized()
	velocity = Vector3(SPEED * way.x, velocity.y + get_gravity().y * delta, SPEED * way.y)
	move_and_slide()
