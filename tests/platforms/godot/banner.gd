extends "trial.gd"

var banner: SandsweepBanner = load("res://treasures/banner.sandsweep.json")


# Mesa writes a file for each program that GL links, and the add-on keeps each that it makes for Vulkan.
func programs_made() -> Array:
	var shared: Variant = preload("res://addons/sandsweep/internal/pipelines.gd")._shared
	return [DirAccess.get_files_at(question.programs).size()] if shared == null else [shared._programs.size(), shared._pipelines.size()]


func play(view: SandsweepView, ticks: int) -> void:
	for tick in ticks:
		view.advance(1.0 / 60.0)
		if tick % 10 == 0:
			await frames(1)
	await frames(2)


func pulls() -> void:
	var view := new_view(banner, Vector2(160, 160))
	view.auto_advance = false
	var causes := []
	view.failed.connect(causes.append)
	await shot()
	found.programs_before = programs_made()
	found.pool = banner.get_pool()
	found.rarities = banner.get_rarities()

	var won: Array[SandsweepPrize] = [await banner.load_prize(question.prize)]
	view.pull(won, question.seed)
	view.queue_gesture(FileAccess.get_file_as_bytes("res://gesture.json"))
	await play(view, question.ticks)
	view.pull([SandsweepPrize.from_png(won[0].data, "mythic")], 1)
	view.pull(won, -1)
	view.pull([null], 1)
	found.causes = causes
	found.hash = view.get_state_hash()
	var saved := view.save_dig()
	view.pull(won, question.seed)
	view.restore_dig(saved)
	var receipt := view.get_receipt()
	FileAccess.open(question.receipt, FileAccess.WRITE).store_string(receipt)

	var server := SandsweepPlayer.new()
	server.preset = SandsweepPreset.from_bytes(banner.data)
	server.pull(won, question.seed - 1)
	found.differs = server.verify(receipt)
	server.pull([load("res://won.sandsweep.json")], question.seed)
	found.verified = [server.verify(receipt), server.get_state_hash()]
	server.free()

	var ten: Array[SandsweepPrize] = [SandsweepPrize.from_png(view.get_prize_image(0).save_png_to_buffer(), won[0].rarity, "late")]
	for listed: Dictionary in banner.get_pool().slice(-9):
		ten.append(await banner.load_prize(listed.id))
	found.completed = []
	view.prize_reached.connect(func(index: int, stage: String) -> void:
		if stage == "complete":
			found.completed.append(view.get_prizes()[index].id))
	for prizes: Array[SandsweepPrize] in [won, ten]:
		view.pull(prizes, 2)
		view.skip()
		await play(view, 150)
	found.programs_after = programs_made()


func sounding(view: SandsweepView) -> Array:
	var players: Array = view.get_children(true).reduce(func(all: Array, child: Node) -> Array: return all + child.get_children(), [])
	return players.filter(func(player: AudioStreamPlayer) -> bool: return player.playing)


# Returns the clips that played. A loop is called by its length, since it plays as a copy.
func listen(view: SandsweepView, ticks: int) -> Array:
	var heard := {}
	for tick in ticks:
		view.advance(1.0 / 60.0)
		for player: AudioStreamPlayer in sounding(view):
			var wave: AudioStreamWAV = player.stream
			var loops := wave.loop_mode != AudioStreamWAV.LOOP_DISABLED
			heard["loop of %.2f s" % wave.get_length() if loops else wave.resource_path.get_file().get_basename()] = true
	return heard.keys()


func sounds() -> void:
	AudioServer.add_bus()
	AudioServer.set_bus_name(1, "Dig")
	var mixed := AudioEffectCapture.new()
	AudioServer.add_bus_effect(1, mixed)
	var view := new_view(banner, Vector2(64, 64))
	view.auto_advance = false
	view.sounds = load("res://addons/sandsweep/sounds/default.tres").duplicate()
	view.bus = &"Dig"
	view.vibrates = true
	var cues := {}
	view.cue.connect(func(name: String, details: Dictionary) -> void: cues[name] = details)
	var won: Array[SandsweepPrize] = [await banner.load_prize(question.prize)]
	var brush := func() -> Array:
		view.pull(won, 1)
		view.queue_gesture(FileAccess.get_file_as_bytes("res://gesture.json"))
		return listen(view, 20)
	found.loops = ["loop of %.2f s" % view.sounds.loop.get_length(), "loop of %.2f s" % view.sounds.crack.get_length()]
	found.brushing = brush.call()
	view.sounds.material_loops = [view.sounds.crack, view.sounds.crack, view.sounds.crack, view.sounds.crack]
	found.on_a_material = brush.call()
	view.skip()
	found.finishing = listen(view, 120)
	found.cues = cues
	while Array(mixed.get_buffer(mixed.get_frames_available())).all(func(frame: Vector2) -> bool: return frame.length() < 0.01):
		await frames(1)

	brush.call()
	view.hide()
	found.hidden = sounding(view) + brush.call()
	view.show()
	view.plays_while_paused = false
	found.shown = brush.call()
	paused = true
	found.paused = sounding(view) + brush.call()
	# The mixer lets go of a stream a moment after it stops.
	await create_timer(0.3).timeout


func link() -> void:
	var view := new_view(banner, Vector2(300, 300))
	view.live_link = question.url
	while view.get_prizes().is_empty():
		await frames(1)
	found.first = view.get_prizes()[0].id
	var own := await banner.load_prize(question.prize)
	view.pull([own], question.seed)
	while view.get_prizes()[0] == own:
		await frames(1)
	await swipe([[Vector2(60, 150), Vector2(240, 150)]])
	while DirAccess.get_files_at(question.takes).is_empty():
		await frames(1)
