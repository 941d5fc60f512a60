@tool
extends "picture.gd"
# For the Compatibility renderer: the runtime draws into one of Godot's textures, in Godot's own context.


func _init() -> void:
	if RenderingServer.is_on_render_thread():
		drawing = Drawing.WITH_GL
	else:
		refusal = "in the Compatibility renderer, rendering/driver/threads/thread_model must not be Separate"


func draw(runtime: SandsweepRuntime, options: Dictionary) -> bool:
	if drawing == Drawing.NOT_AT_ALL:
		return true
	var width: int = options.width
	var height: int = options.height
	var kept := texture != null and texture.get_size() == Vector2(width, height)
	if not kept:
		texture = ImageTexture.create_from_image(Image.create_empty(width, height, false, Image.FORMAT_RGBA8))
	options.texture = name_of(texture.get_rid())
	if kept and not runtime.needs_draw(options):
		return true
	draws += 1
	return runtime.draw(options, kept) != null


func name_of(source: RID) -> int:
	return RenderingServer.texture_get_native_handle(source)
