extends Node
## Plays the demo with the mouse, and prints its picture as a JPEG.

const CLICKS := {
	122: [MOUSE_BUTTON_LEFT, Vector3(-2.4, 1.1, 0.2)],
	126: [MOUSE_BUTTON_RIGHT, Vector3(-0.5, 1.0, 0.0)],
	140: [MOUSE_BUTTON_LEFT, Vector3(1.45, 0.85, 0.5)],
	154: [MOUSE_BUTTON_LEFT, Vector3(2.3, 0.35, 1.3)],
}
const LAST_TICK := 168


func _ready() -> void:
	add_child(preload("res://demo/demo.tscn").instantiate())
	RenderingServer.render_loop_enabled = false
	for tick in LAST_TICK:
		await get_tree().physics_frame
		if CLICKS.has(tick):
			var click := InputEventMouseButton.new()
			click.pressed = true
			click.button_index = CLICKS[tick][0]
			click.position = get_viewport().get_camera_3d().unproject_position(CLICKS[tick][1])
			get_viewport().push_input(click)
	RenderingServer.render_loop_enabled = true
	await RenderingServer.frame_post_draw
	print('RESULT "%s"' % Marshalls.raw_to_base64(get_viewport().get_texture().get_image().save_jpg_to_buffer(0.88)))
	get_tree().quit()
