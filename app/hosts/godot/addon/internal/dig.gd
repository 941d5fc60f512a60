@tool
extends RefCounted
# One runtime and its clock. With no preset, each call does nothing.

signal failed(cause: String)

const LONGEST_FRAME := 0.1
const TICKS_PER_SECOND := 60.0
const WATER := 1
const ORBIT := 1

var runtime: SandsweepRuntime
var last_failure := ""
# Of the pull that is being dug.
var prizes: Array[SandsweepPrize] = []
var pull_seed := 0

var _seconds := 0.0
var _first_tick := 0  # When the clock read 0.
var _frame_began := -1


# Calls the runtime, and reports a failure.
func ask(method: StringName, arguments: Array = [], otherwise: Variant = null) -> Variant:
	var answer: Variant = null if runtime == null else runtime.callv(method, arguments)
	if answer == null and runtime != null:
		fail(runtime.error())
	return otherwise if answer == null else answer


func fail(cause: String) -> void:
	last_failure = cause
	failed.emit(cause)


# Returns true if the dig goes on. A preset that is refused leaves the last one playing.
func open(preset: PackedByteArray, config: Dictionary) -> bool:
	last_failure = ""
	if runtime == null:
		runtime = SandsweepRuntime.new()
		if ask(&"open", [preset, config]) == null:
			runtime = null
		# Cues are worked out only from the first poll on.
		ask(&"poll_cue")
	elif ask(&"reload", [preset], true):
		return true
	_reset_clock()
	return false


func close() -> void:
	runtime = null
	prizes = []


func pull(won: Array[SandsweepPrize], with_seed: int) -> bool:
	if runtime == null or null in won:
		fail("a pull needs a banner as its preset" if runtime == null else "a prize of the pull is null")
		return false
	var files := won.map(func(prize: SandsweepPrize) -> Array: return [prize.data, prize.rarity, prize.id])
	if ask(&"pull", [files, with_seed]) == null:
		return false
	prizes = won.duplicate()
	pull_seed = with_seed
	_reset_clock()
	return true


# Returns what differs.
func verify(receipt: String, most_ticks: int) -> String:
	if runtime == null:
		return "there is no preset to replay the receipt on"
	if runtime.verify(receipt, most_ticks) == null:
		var cause: String = runtime.error()
		restart()
		return cause
	_reset_clock()
	return ""


func restart() -> void:
	ask(&"restart")
	_reset_clock()


func restore(saved: PackedByteArray) -> bool:
	if ask(&"restore", [saved]) == null:
		return false
	_reset_clock()
	cancel_touches()
	return true


func finish() -> void:
	ask(&"finish")
	_seconds = maxf(_seconds, _simulated_seconds())


func status() -> Dictionary:
	return ask(&"status", [], {})


func setting(key: String) -> PackedFloat64Array:
	var bytes: PackedByteArray = ask(&"get_setting", [key], PackedByteArray())
	return bytes.to_float64_array()


# Zero if the picture may have any shape.
func shape() -> Vector2:
	var now := status()
	if now.is_empty() or (now.kind == WATER and setting("camera.view")[0] == ORBIT):
		return Vector2.ZERO
	return Vector2(now.width, now.height)


# The real seconds since the last call.
func take_elapsed() -> float:
	var elapsed := _since_frame_began()
	_frame_began = Time.get_ticks_usec()
	return elapsed


func stop_clock() -> void:
	_frame_began = -1


# A device that cannot keep up plays slowly, so that touches never queue behind a backlog.
func advance(seconds: float) -> void:
	_seconds += seconds
	var reached := -1.0
	# A call by hand may ask for more than the runtime does at once.
	while reached < _simulated_seconds():
		reached = _simulated_seconds()
		ask(&"advance", [_seconds])
		if seconds <= LONGEST_FRAME:
			break
	_seconds = minf(_seconds, _simulated_seconds() + 2.0 / TICKS_PER_SECOND)


func touch(id: int, phase: int, at: Vector2, aspect: float, in_real_time: bool) -> void:
	var late := minf(_since_frame_began(), LONGEST_FRAME) if in_real_time else 0.0
	ask(&"touch", [_seconds + late, id, phase, at.x, at.y, 1.0, aspect])


func control(method: StringName, arguments: Array = []) -> void:
	ask(method, [_seconds] + arguments)


func cancel_touches() -> void:
	control(&"cancel_touches")


func drain(poll: StringName) -> Array[Dictionary]:
	var events: Array[Dictionary] = []
	var event: Dictionary = ask(poll, [], {})
	while not event.is_empty():
		events.append(event)
		event = ask(poll, [], {})
	return events


func drain_notices() -> PackedStringArray:
	var causes := PackedStringArray()
	var cause: String = ask(&"poll_notice", [], "")
	while cause != "":
		causes.append(cause)
		cause = ask(&"poll_notice", [], "")
	return causes


func _reset_clock() -> void:
	_seconds = 0.0
	_first_tick = status().get("tick", 0)


func _simulated_seconds() -> float:
	return (status().get("tick", 0) - _first_tick) / TICKS_PER_SECOND


func _since_frame_began() -> float:
	return 0.0 if _frame_began < 0 else (Time.get_ticks_usec() - _frame_began) / 1e6
