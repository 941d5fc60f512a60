extends "trial.gd"


func parity() -> void:
	var behind := ColorRect.new()
	behind.size = root.size
	root.add_child(behind)
	for scene: Dictionary in question.scenes:
		var size := Vector2i(scene.size[0], scene.size[1])
		var view := new_view(preset_in(scene.preset), size)
		if scene.pull != null:
			view.get_banner().folder = scene.preset.get_base_dir()
			view.pull([await view.get_banner().load_prize(scene.pull.prize)], scene.pull.seed)
		hold_still(view)
		found[scene.name] = view.get_state_hash()
		for look: Dictionary in scene.looks:
			view.show_backdrop = look.backdrop
			behind.color = Color(look.behind)
			(await shot()).get_region(Rect2i(Vector2i.ZERO, size)).save_png(look.file)
		view.free()


func save(name: String) -> void:
	(await shot()).save_png("%s/%s.png" % [question.folder, name])


# A TextureRect with the editor's picture shows what each of Godot's effects should do.
func effects() -> void:
	var frame := Control.new()
	frame.position = Vector2(100, 40)
	root.add_child(frame)
	var picture := TextureRect.new()
	picture.texture = ImageTexture.create_from_image(Image.load_from_file(question.reference))
	frame.add_child(picture)
	var view := still_view(load("res://relic.sandsweep.json"), picture.texture.get_size(), frame)
	var changes := {
		"rotation": [frame, "rotation", 0.3],
		"modulate": [frame, "modulate", Color(1, 0.4, 0.2, 0.6)],
		"clipping": [frame, "clip_contents", true],
		"hdr": [root, "use_hdr_2d", true],
	}
	frame.size = Vector2(200, 150)
	for name: String in changes:
		var before: Variant = changes[name][0].get(changes[name][1])
		changes[name][0].set(changes[name][1], changes[name][2])
		for shown: Control in [picture, view]:
			picture.visible = shown == picture
			view.visible = shown == view
			await save(name + ("-view" if shown == view else "-expected"))
		changes[name][0].set(changes[name][1], before)
	# Scaled, it is shaded again with the screen's own pixels.
	view.size /= 2
	view.scale = Vector2(2, 2)
	await frames(2)
	await create_timer(0.3).timeout
	await save("scale-view")
	picture.show()
	view.hide()
	await save("scale-expected")


func own_pictures() -> void:
	var stage := SubViewport.new()
	stage.size = Vector2i(64, 64)
	var halves: Array[ColorRect] = [ColorRect.new(), ColorRect.new()]
	for index in 2:
		halves[index].size = Vector2(64, 32)
		halves[index].position.y = 32 * index
		stage.add_child(halves[index])
	root.add_child(stage)
	var view := new_view(load("res://relic.sandsweep.json"), Vector2(320, 320))
	var green := Image.create_empty(4, 4, false, Image.FORMAT_RGB8)
	green.fill(Color.GREEN)
	view.backdrop_texture = ImageTexture.create_from_image(green)
	view.prizes_keep_outline = true
	view.prize_textures = [stage.get_texture()]
	var heard := []
	view.glimpsed.connect(heard.append.bind("glimpsed"))
	view.recognised.connect(heard.append.bind("recognised"))
	view.completed.connect(func(ending: SandsweepView.Ending) -> void: heard.append(SandsweepView.Ending.keys()[ending]))
	view.skip()
	view.finish()
	found.heard = heard
	found.seen = []
	var prize := view.get_prize_rect(0)
	for colours: Array in [[Color.RED, Color.BLUE], [Color.YELLOW, Color.CYAN]]:
		for index in 2:
			halves[index].color = colours[index]
		await frames(2)
		var image := await shot()
		for at: Vector2 in [prize.get_center() - Vector2(0, prize.size.y / 4), prize.get_center() + Vector2(0, prize.size.y / 4)]:
			found.seen.append(image.get_pixelv(at).to_html(false))
		# The floor's joints shade the backdrop, so this finds level ground.
		var corner := range(8).map(func(x: int) -> String: return image.get_pixel(x, 2).to_html(false))
		found.seen.append(corner.max())
