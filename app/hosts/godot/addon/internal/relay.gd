@tool
extends RefCounted
# Copies a texture that changes by itself into one that the runtime can read. Godot gives no handle for a viewport's
# texture, and does not draw a viewport that it thinks nobody shows.

var _viewport := RenderingServer.viewport_create()
var _texture := RenderingServer.viewport_get_texture(_viewport)
var _canvas := RenderingServer.canvas_create()
var _item := RenderingServer.canvas_item_create()
var _premultiplied := CanvasItemMaterial.new()
var _size := Vector2.ZERO
var _copies := 0


func _init() -> void:
	_premultiplied.blend_mode = CanvasItemMaterial.BLEND_MODE_PREMULT_ALPHA
	RenderingServer.canvas_item_set_parent(_item, _canvas)
	RenderingServer.viewport_attach_canvas(_viewport, _canvas)
	RenderingServer.viewport_set_disable_3d(_viewport, true)
	RenderingServer.viewport_set_transparent_background(_viewport, true)
	RenderingServer.viewport_set_active(_viewport, true)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for held: RID in [_item, _canvas, _viewport]:
			RenderingServer.free_rid(held)


# Asks for a copy in this frame, and returns where the last one is. Its alpha is premultiplied.
func copy(source: Texture2D) -> RID:
	var first := _size != source.get_size()
	if first:
		_size = source.get_size()
		RenderingServer.viewport_set_size(_viewport, int(_size.x), int(_size.y))
		RenderingServer.canvas_item_set_material(_item, _premultiplied.get_rid() if source is ViewportTexture else RID())
		RenderingServer.canvas_item_clear(_item)
		source.draw(_item, Vector2.ZERO)
	RenderingServer.viewport_set_update_mode(_viewport, RenderingServer.VIEWPORT_UPDATE_ONCE)
	_copies = 0 if first else _copies + 1
	return _texture


# A viewport may be drawn after its first copy, and an empty one has no outline to keep.
func is_settled() -> bool:
	return _copies > 2
