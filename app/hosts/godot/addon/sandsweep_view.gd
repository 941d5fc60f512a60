@tool
@icon("icon.svg")
class_name SandsweepView
extends SandsweepPlayer
## Plays a Sandsweep preset or banner: sand to brush off a prize, or water to stir.
##
## Give it a [member SandsweepPlayer.preset] and connect [signal SandsweepPlayer.completed]. It takes fingers and the mouse,
## and shows the picture of Sandsweep's editor in every renderer. In Godot's editor it shows the start of the dig.
## [SandsweepPlayer] has the dig's own methods and signals.

enum Quality { LOW = 1, MEDIUM, HIGH }

const Display := preload("internal/display.gd")
const LiveLink := preload("internal/live_link.gd")
const Pointers := preload("internal/pointers.gd")
const Speaker := preload("internal/speaker.gd")

# A cue from longer ago was passed over by finish() or verify().
const LATEST_CUE_TICKS := 15

## If off, fingers and the mouse pass over the dig.
@export var touchable := true:
	set(value):
		touchable = value
		_dig.cancel_touches()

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

@export_group("Sound")
## What is heard, unless the view is hidden or paused. [code]addons/sandsweep/sounds/default.tres[/code] has a clip for
## everything.
@export var sounds: SandsweepSounds:
	set(value):
		sounds = value
		_hush()
## The audio bus that they play on.
@export var bus := &"Master"
## If on, each pulse goes to [method Input.vibrate_handheld]. An export for Android needs the Vibrate permission.
@export var vibrates := false

@export_group("Debug")
## The address that [b]Play on phone[/b] shows. A debug build then follows each edit, and sends each dig back. A release
## ignores it.
@export var live_link := "":
	set(value):
		live_link = value
		_follow_link()

var _display: Display
var _speaker: Speaker
var _link: LiveLink
var _recording := false


func _init() -> void:
	super()
	cue.connect(_on_cue)


func _ready() -> void:
	_follow_link()
	super()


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
	if what in [NOTIFICATION_PAUSED, NOTIFICATION_DISABLED, NOTIFICATION_EXIT_TREE, NOTIFICATION_APPLICATION_PAUSED]:
		_hush()
	elif what == NOTIFICATION_VISIBILITY_CHANGED and not is_visible_in_tree():
		_hush()


func _validate_property(property: Dictionary) -> void:
	if property.name == "bus":
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(range(AudioServer.bus_count).map(AudioServer.get_bus_name))


## As [method SandsweepPlayer.advance]. The brushing loop follows.
func advance(seconds: float) -> void:
	super(seconds)
	if sounds != null and _dig.runtime != null and _is_felt():
		var now := get_activity()
		_sounding().follow(sounds.get_loop_for(now.material), now.loop_level, now.loop_pitch, bus, seconds)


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


func _play(wanted: SandsweepPreset) -> void:
	super(wanted)
	if _dig.runtime == null:
		_display = null
	queue_redraw()


func _config() -> Dictionary:
	if _dig.runtime == null:
		_recording = records or (live_link != "" and OS.is_debug_build())
		_display = Display.new()
		if _display.picture.refusal != "":
			_on_failed(_display.picture.refusal)
	return super().merged({"drawing": _display.picture.drawing, "record": _recording}, true)


func _pass_frame(seconds: float) -> void:
	super(seconds)
	if _link != null:
		_link.note_frame(seconds, is_at_rest())
	# A listener may have taken the view out of the tree, or its preset away.
	if _dig.runtime != null and is_inside_tree():
		_display.update(self, _dig)


func _leave_dig() -> void:
	if _link != null:
		_link.send_dig()


func _begin_dig() -> void:
	if _link != null:
		_link.begin_dig()


func _follow_link() -> void:
	if not is_node_ready():
		return
	if _link != null:
		_link.queue_free()
		_link = null
	if live_link == "" or Engine.is_editor_hint() or not OS.is_debug_build():
		return
	_link = LiveLink.new(live_link, _dig)
	_link.preset_arrived.connect(_play)
	_link.pull_arrived.connect(pull)
	pulled.connect(_link.follow_pull)
	add_child(_link, false, INTERNAL_MODE_BACK)
	# A dig that is not recorded could not be sent.
	if _dig.runtime != null and not _recording:
		_dig.close()
		_load_preset()


func _is_felt() -> bool:
	return is_inside_tree() and is_visible_in_tree() and can_process() and not Engine.is_editor_hint()


func _sounding() -> Speaker:
	if _speaker == null:
		_speaker = Speaker.new()
		add_child(_speaker, false, INTERNAL_MODE_BACK)
	return _speaker


func _hush() -> void:
	if _speaker != null:
		_speaker.hush()


func _on_cue(called: String, details: Dictionary) -> void:
	if not _is_felt() or get_tick() - details.tick > LATEST_CUE_TICKS:
		return
	if called == "pulse":
		if vibrates:
			Input.vibrate_handheld(ceili(details.seconds * 1000), details.strength)
	elif sounds != null:
		_sounding().play(sounds.get(called), details.strength, details.pitch, bus)
