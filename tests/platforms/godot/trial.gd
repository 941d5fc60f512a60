extends SceneTree
# What the checks' scripts share. Each reads `question`, and fills `found`.

var question: Dictionary = JSON.parse_string(OS.get_cmdline_user_args()[0])
var found := {"renderer": RenderingServer.get_current_rendering_method()}


func _initialize() -> void:
	await process_frame
	await call(question.get("trial", "run"))
	print("FOUND ", JSON.stringify(found))
	for child in root.get_children():
		child.queue_free()
	await frames(2)
	quit()


func frames(count: int) -> void:
	for frame in count:
		await process_frame


func shot() -> Image:
	await frames(3)
	await RenderingServer.frame_post_draw
	return root.get_texture().get_image()


func new_view(preset: SandsweepPreset, size: Vector2, parent: Node = root) -> SandsweepView:
	var view := SandsweepView.new()
	view.preset = preset
	view.records = true
	view.size = size
	parent.add_child(view)
	return view


func preset_in(file: String) -> SandsweepPreset:
	return SandsweepPreset.from_bytes(FileAccess.get_file_as_bytes(file))


func still_view(preset: SandsweepPreset, size: Vector2, parent: Node = root) -> SandsweepView:
	return hold_still(new_view(preset, size, parent))


# At the moment that `sandsweep play` is asked for.
func hold_still(view: SandsweepView) -> SandsweepView:
	view.auto_advance = false
	view.queue_gesture(FileAccess.get_file_as_bytes("res://gesture.json"))
	for tick: int in question.ticks:
		view.advance(1.0 / 60.0)
	return view


func touch(index: int, at: Vector2, pressed: bool) -> void:
	var event := InputEventScreenTouch.new()
	event.index = index
	event.position = at
	event.pressed = pressed
	Input.parse_input_event(event)


# Each finger goes from its first point to its second, in the window.
func swipe(fingers: Array) -> void:
	for index in fingers.size():
		touch(index, fingers[index][0], true)
	for step in range(1, 9):
		await frames(1)
		for index in fingers.size():
			var event := InputEventScreenDrag.new()
			event.index = index
			event.position = fingers[index][0].lerp(fingers[index][1], step / 8.0)
			event.relative = (fingers[index][1] - fingers[index][0]) / 8.0
			Input.parse_input_event(event)
	await frames(1)
	for index in fingers.size():
		touch(index, fingers[index][1], false)
	await frames(2)
	await create_timer(0.3, true, false, true).timeout
