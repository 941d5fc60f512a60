@tool
@icon("icon.svg")
class_name SandsweepView
extends Control
## Plays a Sandsweep preset: sand to brush off a prize, or water to stir.
##
## Give it a [member preset] and connect [signal completed]. It takes fingers and the mouse, and shows the picture of
## Sandsweep's editor in every renderer. It keeps real time, whatever [member Engine.time_scale] is, and stands still
## while it is hidden. In Godot's editor it shows the start of the dig.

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
## Input was dropped or repaired. [param cause] is a sentence for a log.
signal noticed(cause: String)
## A preset, a setting or a saved dig was refused, or the picture cannot be drawn. It is also logged as an error.
signal failed(cause: String)

enum Quality { LOW = 1, MEDIUM, HIGH }
enum Tool { SOFT_BRUSH, FINGER, TROWEL, PICK, BLOWER }
enum Ending { NONE, DUG, SKIPPED, TIME_LIMIT }

const Dig := preload("internal/dig.gd")
const Display := preload("internal/display.gd")
const LiveLink := preload("internal/live_link.gd")
const Pointers := preload("internal/pointers.gd")

## What is played. A preset that differs only in its look keeps the dig, and any other restarts it.
@export var preset: SandsweepPreset:
	set(value):
		if preset != null:
			preset.changed.disconnect(_load_preset)
		preset = value
		if preset != null:
			preset.changed.connect(_load_preset)
		_load_preset()
## If off, fingers and the mouse pass over the dig.
@export var touchable := true:
	set(value):
		touchable = value
		_dig.cancel_touches()
## If on, the dig goes on while the tree is paused, as a reward's screen would. If off, it follows
## [member Node.process_mode].
@export var plays_while_paused := true:
	set(value):
		plays_while_paused = value
		_follow_pausing()
## If off, time passes only through [method advance].
@export var auto_advance := true
## Keeps the input for [method get_recording]. Set it before the view is ready or is first called.
@export var records := false
## The most threads that water may use. The result never depends on it. Set it as early as [member records].
@export_range(1, 8) var threads := 2

@export_group("Picture")
## How much the picture may cost. It never changes the dig.
@export var quality := Quality.MEDIUM
## The share of the pixels that is shaded each way.
@export_range(0.25, 1.0, 0.05) var render_scale := 1.0
## If on, the dig keeps its shape in the middle of the view. Water that is seen from the side always fills the view.
@export var keep_aspect := true
## How far in from its sides the picture fades, as a share of the shorter one.
@export_range(0.0, 0.5, 0.01) var soft_edge := 0.0
## If off, your scene shows where the sand has gone.
@export var show_backdrop := true
## If off, put your own prize behind the view, with [member show_backdrop] off too.
@export var show_prizes := true
## Takes the place of the preset's backdrop.
@export var backdrop_texture: Texture2D
## Each takes the place of the preset's prize with its index. A [ViewportTexture] puts a living scene under the sand.
## Progress keeps the preset's masks, so give them like outlines.
@export var prize_textures: Array[Texture2D] = []
## Turn this on if those textures change only their colours. An animated prize then costs far less.
@export var prizes_keep_outline := false

@export_group("Debug")
## The address that [b]Play on phone[/b] shows. A debug build then follows each edit, and sends each dig back. A release
## ignores it.
@export var live_link := "":
	set(value):
		live_link = value
		_follow_link()

var _dig := Dig.new()
var _display: Display
var _link: LiveLink
var _preset_waits := false
var _recording := false
var _progress := 0.0
var _pause_overridden := false


func _init() -> void:
	_dig.failed.connect(_on_failed)


func _ready() -> void:
	_follow_pausing()
	_follow_link()
	_loaded()


func _process(_delta: float) -> void:
	if _dig.runtime == null or not is_visible_in_tree():
		return
	var seconds := _dig.take_elapsed()
	if auto_advance and not Engine.is_editor_hint():
		advance(minf(seconds, Dig.LONGEST_FRAME))
	if _link != null:
		_link.note_frame(seconds, is_at_rest())
	# A listener may have taken the view out of the tree, or its preset away.
	if _dig.runtime != null and is_inside_tree():
		_display.update(self, _dig)


func _draw() -> void:
	if _display != null:
		_display.draw(self)


func _gui_input(event: InputEvent) -> void:
	var phase := Pointers.phase_of(event)
	if phase == Pointers.Phase.NONE or not touchable or _dig.runtime == null:
		return
	# Or a ScrollContainer would take the stroke for a scroll.
	accept_event()
	if Pointers.is_echo(event):
		return
	var rect := get_picture_rect()
	var at: Vector2 = event.get(&"position")
	if rect.has_area():
		_dig.touch(Pointers.id_of(event), phase, (at - rect.position) / rect.size, rect.size.aspect(), auto_advance)
	if _link != null:
		_link.note_touch()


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


## Lets that much time pass, and emits what has happened. The view calls it for each frame while [member auto_advance] is on.
func advance(seconds: float) -> void:
	_loaded().advance(seconds)
	_announce()


## Starts the dig afresh.
func restart() -> void:
	if _link != null:
		_link.send_dig()
		_link.begin_dig()
	_loaded().restart()


## Blows the sand away, and emits the signals that have not come.
func skip() -> void:
	_loaded().control(&"skip")


## Every finger uses this tool from now on.
func set_tool(tool: Tool) -> void:
	_loaded().control(&"set_tool", [tool])


## Tips the water. Each part runs from -1 to 1: the share of gravity that pulls right, and down the picture.
func tilt(pull: Vector2) -> void:
	_loaded().control(&"tilt", [pull.x, pull.y])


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


## Goes on with a saved dig of the same preset. Returns false if it is refused.
func restore_dig(saved: PackedByteArray) -> bool:
	return _loaded().restore(saved)


## The input since the dig began, as a gesture's file. A server can replay it. It needs [member records].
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


## For sound and haptics: [code]sand_moved[/code], [code]brush_speed[/code] and [code]water_speed[/code]. Each is 0 at rest.
func get_activity() -> Dictionary:
	return _loaded().ask(&"signals", [], {})


## Where the dig lies in the view.
func get_picture_rect() -> Rect2:
	var shape := _loaded().shape()
	if not keep_aspect or shape == Vector2.ZERO:
		return Rect2(Vector2.ZERO, size)
	var fitted := (shape * minf(size.x / shape.x, size.y / shape.y)).round()
	return Rect2(((size - fitted) / 2).floor(), fitted)


## In radians, clockwise about the centre of [method get_prize_rect].
func get_prize_rotation(index: int) -> float:
	return deg_to_rad(_loaded().ask(&"prize", [index], {"angle": 0}).angle)


## Where a prize lies in the view, seen from the top, before it is turned.
func get_prize_rect(index: int) -> Rect2:
	var prize: Dictionary = _loaded().ask(&"prize", [index], {"left": 0, "top": 0, "width": 0, "height": 0})
	var rect := get_picture_rect()
	return Rect2(rect.position + Vector2(prize.left, prize.top) * rect.size, Vector2(prize.width, prize.height) * rect.size)


## The picture, with premultiplied alpha, for a 3D material. It is null until the first frame, and may be replaced when
## the view's size changes.
func get_texture() -> Texture2D:
	return null if _display == null else _display.picture.texture


# A scene sets its properties in any order, so until the view is ready its preset waits for the first call that needs it.
func _load_preset() -> void:
	_preset_waits = true
	if is_node_ready():
		_loaded()


func _loaded() -> Dig:
	if _preset_waits:
		_preset_waits = false
		_play(PackedByteArray() if preset == null else preset.data)
	return _dig


func _play(bytes: PackedByteArray) -> void:
	if bytes.is_empty():
		_dig.close()
		_display = null
	else:
		if _dig.runtime == null:
			_recording = records or (live_link != "" and OS.is_debug_build())
			_display = Display.new()
			if _display.picture.refusal != "":
				_on_failed(_display.picture.refusal)
		var config := {"drawing": _display.picture.drawing, "threads": threads, "record": _recording}
		if not _dig.open(bytes, config) and _link != null:
			_link.begin_dig()
	queue_redraw()
	update_configuration_warnings()


func _follow_pausing() -> void:
	if Engine.is_editor_hint() or not is_node_ready():
		return
	if plays_while_paused and process_mode == PROCESS_MODE_INHERIT:
		process_mode = PROCESS_MODE_ALWAYS
		_pause_overridden = true
	elif not plays_while_paused and _pause_overridden:
		process_mode = PROCESS_MODE_INHERIT
		_pause_overridden = false


func _follow_link() -> void:
	if not is_node_ready():
		return
	if _link != null:
		_link.queue_free()
		_link = null
	if live_link == "" or Engine.is_editor_hint() or not OS.is_debug_build():
		return
	_link = LiveLink.new(live_link, func() -> SandsweepRuntime: return _dig.runtime)
	_link.preset_arrived.connect(_play)
	add_child(_link, false, INTERNAL_MODE_BACK)
	# A dig that is not recorded could not be sent.
	if _dig.runtime != null and not _recording:
		_dig.close()
		_load_preset()


func _announce() -> void:
	if _progress != get_progress():
		_progress = get_progress()
		progress_changed.emit(_progress)
	for event in _dig.drain(&"poll_prize_event"):
		prize_reached.emit(event.prize, event.name)
	var ending: Ending = _dig.status().get("ending", Ending.NONE)
	for event in _dig.drain(&"poll_event"):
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
