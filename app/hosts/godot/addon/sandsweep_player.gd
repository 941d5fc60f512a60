@tool
@icon("icon.svg")
class_name SandsweepPlayer
extends Control
## Plays a Sandsweep preset or banner, with no picture, touches or sound. [SandsweepView] adds those.
##
## By itself it serves to [method verify] a receipt. It keeps real time, whatever [member Engine.time_scale] is, and stands
## still while it is hidden.

## A little of the prize shows.
signal glimpsed
## Enough shows to tell what it is.
signal recognised
## The dig is over. It is emitted once for each dig.
signal completed(ending: Ending)
## One prize has reached [code]"glimpse"[/code], [code]"recognised"[/code] or [code]"complete"[/code].
signal prize_reached(index: int, stage: String)
## The share of the prizes that shows has changed. It runs from 0 to 1.
signal progress_changed(progress: float)
## A pull has started. [method get_prizes] gives what it buried.
signal pulled
## A sound or a pulse is due. Its [param name] is [code]"scrape"[/code], [code]"crack"[/code], [code]"prize_touch"[/code], a
## prize's stage, or [code]"pulse"[/code]. [param details] has [code]tick[/code], [code]prize[/code] (or -1),
## [code]strength[/code], a sound's [code]pitch[/code] and a pulse's [code]seconds[/code].
signal cue(name: String, details: Dictionary)
## Input was dropped or repaired. [param cause] is a sentence for a log.
signal noticed(cause: String)
## A preset, a pull, a setting or a saved dig was refused, or the picture cannot be drawn. It is also logged as an error.
signal failed(cause: String)

enum Tool { SOFT_BRUSH, FINGER, TROWEL, PICK, BLOWER }
enum Ending { NONE, DUG, SKIPPED, TIME_LIMIT }

const Dig := preload("internal/dig.gd")

## What is played. A preset that differs only in its look keeps the dig, and any other restarts it.
@export var preset: SandsweepPreset:
	set(value):
		if preset != null:
			preset.changed.disconnect(_load_preset)
		preset = value
		if preset != null:
			preset.changed.connect(_load_preset)
		_load_preset()
## If on, the dig goes on while the tree is paused, as a reward's screen would. If off, it follows
## [member Node.process_mode].
@export var plays_while_paused := true:
	set(value):
		plays_while_paused = value
		_follow_pausing()
## If off, time passes only through [method advance].
@export var auto_advance := true
## Keeps the input for [method get_receipt] and [method get_recording]. Set it before the node is ready or is first called.
@export var records := false
## The most threads that water may use. The result never depends on it. Set it as early as [member records].
@export_range(1, 8) var threads := 2

var _dig := Dig.new()
var _playing: SandsweepPreset  # It is not `preset` if that was refused, or under the live link.
var _preset_waits := false
var _progress := 0.0
var _pause_overridden := false


func _init() -> void:
	_dig.failed.connect(_on_failed)


func _ready() -> void:
	_follow_pausing()
	_loaded()


func _process(_delta: float) -> void:
	if _dig.runtime != null and is_visible_in_tree():
		_pass_frame(_dig.take_elapsed())


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_PAUSED, NOTIFICATION_DISABLED, NOTIFICATION_VISIBILITY_CHANGED, NOTIFICATION_EXIT_TREE, \
		NOTIFICATION_APPLICATION_FOCUS_OUT, NOTIFICATION_APPLICATION_PAUSED:
			_dig.cancel_touches()
			_dig.stop_clock()


func _get_configuration_warnings() -> PackedStringArray:
	if preset == null:
		return ["Give it a preset: a file whose name ends in .sandsweep.json, with the Sandsweep plugin on."]
	return [] if _dig.last_failure == "" else [_dig.last_failure]


## Lets that much time pass, and emits what has happened. It is called for each frame while [member auto_advance] is on.
func advance(seconds: float) -> void:
	_loaded().advance(seconds)
	_announce()


## Buries from one to ten prizes in the banner's pile, as [param pull_seed] says, and starts the dig afresh. Your server
## picks both. The seed runs from 0 to 4294967295. Returns false if the pull is refused, and the dig is then as it was.
func pull(prizes: Array[SandsweepPrize], pull_seed: int) -> bool:
	_leave_dig()
	if not _loaded().pull(prizes, pull_seed):
		return false
	_begin_dig()
	pulled.emit()
	return true


## The banner that is playing, or null.
func get_banner() -> SandsweepBanner:
	_loaded()
	return _playing as SandsweepBanner


## What the pull buried, by the indices that [signal prize_reached] gives.
func get_prizes() -> Array[SandsweepPrize]:
	return _loaded().prizes.duplicate()


## A copy of a prize's picture, or null.
func get_prize_image(index: int) -> Image:
	var picture: Variant = _loaded().ask(&"prize_picture", [index])
	return null if picture == null else Image.create_from_data(picture.width, picture.height, false, Image.FORMAT_RGBA8, picture.rgba)


## Starts the dig afresh. A banner keeps its pull.
func restart() -> void:
	_leave_dig()
	_loaded().restart()
	_begin_dig()


## Blows the sand away, and emits the signals that have not come.
func skip() -> void:
	_loaded().control(&"skip")


## Every finger uses this tool from now on.
func set_tool(tool: Tool) -> void:
	_loaded().control(&"set_tool", [tool])


## Tips the water. Each part runs from -1 to 1: the share of gravity that pulls right, and down the picture.
func tilt(gravity: Vector2) -> void:
	_loaded().control(&"tilt", [gravity.x, gravity.y])


## Changes a setting under [code]look[/code] or [code]camera[/code] until the next preset, as in
## [code]set_setting("look.colour", Color.GOLD)[/code]. An option is given by its index. Returns false if it is refused.
func set_setting(key: String, value: Variant) -> bool:
	return _loaded().ask(&"set_setting", [key, value.r, value.g, value.b] if value is Color else [key, value, 0, 0]) != null


## Any setting of the preset: a colour's red, green and blue, or else its number and two zeros.
func get_setting(key: String) -> PackedFloat64Array:
	return _loaded().setting(key)


## Plays a gesture's file, as [code]sandsweep play[/code] would. Returns false if it is refused.
func queue_gesture(file: PackedByteArray) -> bool:
	return _loaded().ask(&"queue_gesture", [file]) != null


## Simulates at once until every queued touch is applied and the sand rests, or the water's duration is over.
func finish() -> void:
	_loaded().finish()
	_announce()


## The dig, for [method restore_dig] on any device.
func save_dig() -> PackedByteArray:
	return _loaded().ask(&"save", [], PackedByteArray())


## Goes on with a saved dig of the same preset. For a banner, make the same pull first. Returns false if it is refused.
func restore_dig(saved: PackedByteArray) -> bool:
	return _loaded().restore(saved)


## All that a server needs to replay the dig so far, as JSON. It needs [member records], and goes on through
## [method save_dig] and [method restore_dig].
func get_receipt() -> String:
	return _loaded().ask(&"receipt", [], "")


## Replays a receipt in place of the dig, and emits its signals. For a banner, first make the pull that was granted.
## Returns an empty string, or else the first thing that differs, and then the dig starts afresh. [param most_ticks] bounds
## the work, and 0 is the runtime's own bound.
func verify(receipt: String, most_ticks := 0) -> String:
	_leave_dig()
	var differs := _loaded().verify(receipt, most_ticks)
	_begin_dig()
	_announce()
	return differs


## The input since the dig began, as a gesture's file. It needs [member records].
func get_recording() -> String:
	return _loaded().ask(&"recording", [], "")


## The 16 digits that [code]sandsweep play[/code] prints for the same input and tick.
func get_state_hash() -> String:
	return _loaded().ask(&"state_hash", [], "")


## The sixtieths of a second that have been simulated.
func get_tick() -> int:
	return _loaded().status().get("tick", 0)


## The share of all the prizes that shows, from 0 to 1.
func get_progress() -> float:
	return _loaded().status().get("progress", 0.0)


## Until the preset's time limit. It is negative if there is none.
func get_seconds_left() -> float:
	return _loaded().status().get("seconds_left", -1.0)


## Whether nothing will move until the next touch or the time limit.
func is_at_rest() -> bool:
	return _loaded().status().get("at_rest", true)


## Whether the preset is of water.
func is_water() -> bool:
	return _loaded().status().get("kind") == Dig.WATER


## Whether there is sand or silt to clear. Without either, there is no progress and no event.
func reveals() -> bool:
	return _loaded().status().get("reveals", false)


## For sound of your own: [code]sand_moved[/code], [code]brush_speed[/code] and [code]water_speed[/code], which are 0 at
## rest, and a brushing loop's [code]loop_level[/code], [code]loop_pitch[/code] and [code]material[/code].
func get_activity() -> Dictionary:
	return _loaded().ask(&"signals", [], {})


# A scene sets its properties in any order, so until the node is ready its preset waits for the first call that needs it.
func _load_preset() -> void:
	_preset_waits = true
	if is_node_ready():
		_loaded()


func _loaded() -> Dig:
	if _preset_waits:
		_preset_waits = false
		_play(preset)
	return _dig


func _play(wanted: SandsweepPreset) -> void:
	if wanted == null or wanted.data.is_empty():
		_dig.close()
		_playing = null
	else:
		var kept := _dig.open(wanted.data, _config())
		if _dig.last_failure == "":
			_playing = wanted
		if _playing is not SandsweepBanner or _dig.status().get("prize_count", 0) == 0:
			_dig.prizes = []
		if not kept:
			_begin_dig()
	update_configuration_warnings()


# The view adds to these four.
func _config() -> Dictionary:
	return {"threads": threads, "record": records}


func _pass_frame(seconds: float) -> void:
	if auto_advance and not Engine.is_editor_hint():
		advance(minf(seconds, Dig.LONGEST_FRAME))


func _leave_dig() -> void:
	pass


func _begin_dig() -> void:
	pass


func _follow_pausing() -> void:
	if Engine.is_editor_hint() or not is_node_ready():
		return
	if plays_while_paused and process_mode == PROCESS_MODE_INHERIT:
		process_mode = PROCESS_MODE_ALWAYS
		_pause_overridden = true
	elif not plays_while_paused and _pause_overridden:
		process_mode = PROCESS_MODE_INHERIT
		_pause_overridden = false


func _announce() -> void:
	if _progress != get_progress():
		_progress = get_progress()
		progress_changed.emit(_progress)
	# All are taken first, since a listener may start the next pull.
	var ending: Ending = _dig.status().get("ending", Ending.NONE)
	var events := _dig.drain(&"poll_event")
	var prize_events := _dig.drain(&"poll_prize_event")
	for due in _dig.drain(&"poll_cue"):
		cue.emit(due.name, due)
	for event in prize_events:
		prize_reached.emit(event.prize, event.name)
	for event in events:
		match event.name:
			"glimpse":
				glimpsed.emit()
			"recognised":
				recognised.emit()
			"complete":
				completed.emit(ending)
	for cause in _dig.drain_notices():
		noticed.emit(cause)


func _on_failed(cause: String) -> void:
	push_error("Sandsweep: " + cause)
	failed.emit(cause)
