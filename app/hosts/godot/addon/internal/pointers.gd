@tool
extends RefCounted
# Reads Godot's input events as touches.

enum Phase { NONE = -1, DOWN, MOVE, UP, CANCEL }

const MOUSE := 100  # No finger has this index.


static func phase_of(event: InputEvent) -> Phase:
	if event is InputEventScreenDrag:
		return Phase.MOVE
	if event is InputEventMouseMotion:
		return Phase.MOVE if (event as InputEventMouseMotion).button_mask & MOUSE_BUTTON_MASK_LEFT else Phase.NONE
	var is_click := event is InputEventMouseButton and (event as InputEventMouseButton).button_index == MOUSE_BUTTON_LEFT
	if not is_click and event is not InputEventScreenTouch:
		return Phase.NONE
	if event.is_canceled():
		return Phase.CANCEL
	return Phase.DOWN if event.is_pressed() else Phase.UP


# Godot sends a finger again as a mouse, and may send a mouse again as a finger.
static func is_echo(event: InputEvent) -> bool:
	return event.device == InputEvent.DEVICE_ID_EMULATION


static func id_of(event: InputEvent) -> int:
	return MOUSE if event is InputEventMouse else event.get(&"index")
