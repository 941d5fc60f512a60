extends "trial.gd"

var relic: SandsweepPreset = load("res://relic.sandsweep.json")


func dig_of(view: SandsweepView) -> Dictionary:
	return {"gesture": view.get_recording(), "ticks": view.get_tick(), "hash": view.get_state_hash()}


# Two fingers, on a turned and scaled view in a ScrollContainer, while the game stands still.
func fingers() -> void:
	# Godot then takes the screen for a touchscreen, and sends each event twice.
	Input.emulate_touch_from_mouse = true
	var scroller := ScrollContainer.new()
	scroller.size = Vector2(600, 400)
	root.add_child(scroller)
	var page := Control.new()
	page.custom_minimum_size = Vector2(500, 1500)
	page.mouse_filter = Control.MOUSE_FILTER_PASS
	scroller.add_child(page)
	var view := new_view(relic, Vector2(400, 400), page)
	view.position = Vector2(200, 40)
	view.rotation = 0.4
	view.scale = Vector2(0.6, 0.6)
	await frames(2)
	scroller.scroll_vertical = 30
	await frames(2)
	paused = true
	Engine.time_scale = 0
	var on_view := func(x: float, y: float) -> Vector2: return view.get_global_transform() * (view.size * Vector2(x, y))
	await swipe([[on_view.call(0.3, 0.8), on_view.call(0.3, 0.2)], [on_view.call(0.7, 0.2), on_view.call(0.6, 0.7)]])
	found.dig = dig_of(view)

	view.plays_while_paused = false
	var tick := view.get_tick()
	await swipe([[on_view.call(0.5, 0.8), on_view.call(0.5, 0.2)]])
	found.ticks_while_stopped = view.get_tick() - tick

	paused = false
	Engine.time_scale = 1
	await swipe([[on_view.call(0.5, 0.8), on_view.call(0.5, 0.2)]])
	found.scroll_after_digging = scroller.scroll_vertical
	await swipe([[Vector2(20, 300), Vector2(20, 200)]])
	found.scroll_after_dragging = scroller.scroll_vertical


func changes() -> void:
	var view := still_view(relic, Vector2(200, 200))
	var causes := []
	view.failed.connect(causes.append)
	var hash := view.get_state_hash()
	var saved := view.save_dig()
	var before := await shot()
	view.set_setting("look.colour", Color.BLUE)
	found.recoloured = (await shot()).get_data() != before.get_data()
	view.preset = preset_in(question.recoloured)
	found.kept = view.get_state_hash() == hash and view.get_setting("look.colour")[0] == 1.0
	view.preset = SandsweepPreset.from_bytes("{".to_utf8_buffer())
	view.set_setting("sand.theta", 10)
	found.kept_after_refusals = view.get_state_hash() == hash
	view.preset = preset_in(question.water)
	await shot()
	found.water = view.is_water() and view.get_tick() == 0
	view.preset = relic
	found.restored = view.restore_dig(saved) and view.get_state_hash() == hash and (await shot()).get_data() == before.get_data()
	found.causes = causes


# As a game would: all is set before it is in the tree, which it leaves as soon as the prize is won.
func short_life() -> void:
	var view := SandsweepView.new()
	view.preset = relic
	view.size = Vector2(100, 100)
	found.set_early = view.set_setting("look.colour", Color.RED)
	view.completed.connect(func(_ending: SandsweepView.Ending) -> void: root.remove_child(view))
	view.skip()
	root.add_child(view)
	while view.is_inside_tree():
		await frames(1)
	found.colour = Array(view.get_setting("look.colour"))
	view.free()


func link() -> void:
	var view := new_view(null, Vector2(300, 300))
	view.live_link = question.url
	while view.get_state_hash() == "":
		await frames(1)
	await swipe([[Vector2(60, 150), Vector2(240, 150)]])
	DirAccess.copy_absolute(question.edited, question.served)
	while view.get_setting("look.colour")[1] != 0.0:
		await frames(1)
	found.dig = dig_of(view)
	while DirAccess.get_files_at(question.takes).is_empty():
		await frames(1)
