@tool
extends RefCounted
# Keeps a view's picture up to date, with as many pixels as it covers on the screen.

const Dig := preload("dig.gd")
const GameTextures := preload("game_textures.gd")
const Picture := preload("picture.gd")
const GlPicture := preload("gl_picture.gd")
const StepPicture := preload("step_picture.gd")
const SHADER := preload("view.gdshader")

const HIDE_BACKDROP := 1
const HIDE_PRIZES := 2
const LARGEST_SIDE := 4096
# A new size shades everything again, so a view that is being scaled keeps its pixels until it has settled.
const SETTLING_MILLISECONDS := 150

var picture: Picture

var _material := ShaderMaterial.new()
var _pixels := Vector2i.ZERO
var _wanted := Vector2i.ZERO
var _wanted_since := 0
var _game_textures := GameTextures.new()
var _shown: Array = []
var _failing := false


func _init() -> void:
	_material.shader = SHADER
	if RenderingServer.get_rendering_device() != null:
		picture = StepPicture.new()
	else:
		picture = Picture.new() if DisplayServer.get_name() == "headless" else GlPicture.new()


func update(view: SandsweepView, dig: Dig) -> void:
	var rect := view.get_picture_rect()
	_choose_pixels(rect.size * (view.get_viewport_transform() * view.get_global_transform()).get_scale().abs())
	if _pixels == Vector2i.ZERO:
		return
	var options := {
		"width": _pixels.x,
		"height": _pixels.y,
		"hide": (0 if view.show_backdrop else HIDE_BACKDROP) | (0 if view.show_prizes else HIDE_PRIZES),
		"quality": view.quality,
		"render_scale": view.render_scale,
		"soft_edge": view.soft_edge,
	}
	_game_textures.add_to(options, view, picture)
	var drawn := picture.draw(dig.runtime, options)
	_material.set_shader_parameter(&"linear", view.get_viewport().use_hdr_2d and picture is StepPicture)
	if not drawn and not _failing:
		dig.fail(dig.runtime.error())
	_failing = not drawn
	# Godot cannot see that the texture was drawn into, and may be saving power.
	var shown: Array = [picture.texture, rect, picture.draws]
	if shown != _shown:
		_shown = shown
		view.queue_redraw()


func draw(view: SandsweepView) -> void:
	if view.material == null:
		RenderingServer.canvas_item_set_material(view.get_canvas_item(), _material.get_rid())
	if picture.texture != null and picture.draws > 0:
		RenderingServer.canvas_item_add_texture_rect(view.get_canvas_item(), view.get_picture_rect(), picture.texture.get_rid())


func _choose_pixels(covered: Vector2) -> void:
	var wanted := Vector2i((covered * minf(1.0, LARGEST_SIDE / maxf(maxf(covered.x, covered.y), 1.0))).round())
	if wanted.x < 1 or wanted.y < 1:
		return
	if wanted != _wanted:
		_wanted = wanted
		_wanted_since = Time.get_ticks_msec()
	if wanted.x > 2 * _pixels.x or wanted.y > 2 * _pixels.y or Time.get_ticks_msec() - _wanted_since >= SETTLING_MILLISECONDS:
		_pixels = wanted
