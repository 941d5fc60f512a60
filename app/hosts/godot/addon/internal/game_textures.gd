@tool
extends RefCounted
# The game's textures that one view shows, as the extension's draw options take them.

const Picture := preload("picture.gd")
const Relay := preload("relay.gd")

const PREMULTIPLIED := 1
const KEEPS_OUTLINE := 4
const MIPMAPS := 8
# These change without saying so.
const LIVING: Array[String] = ["ViewportTexture", "AnimatedTexture", "CameraTexture", "Texture2DRD", "ExternalTexture"]

var _sources: Array[Texture2D] = []
var _relays: Dictionary[Texture2D, Relay] = {}
var _with_mipmaps: Dictionary[Texture2D, bool] = {}
var _changes := 1


func add_to(options: Dictionary, view: SandsweepView, picture: Picture) -> void:
	_watch([view.backdrop_texture] + view.prize_textures)
	picture.forget_names()
	options.backdrop = _describe(view.backdrop_texture, false, picture)
	options.prizes = view.prize_textures.map(
		func(prize: Texture2D) -> Variant: return _describe(prize, view.prizes_keep_outline, picture)
	)
	options.textures_version = _changes if _relays.is_empty() else 0


func _watch(textures: Array) -> void:
	var sources: Array[Texture2D] = []
	for source: Texture2D in textures:
		if source != null and source not in sources:
			sources.append(source)
	if sources == _sources:
		return
	for source in _sources:
		source.changed.disconnect(_on_changed)
	_sources = sources
	for source in _sources:
		source.changed.connect(_on_changed)
	_relays.clear()
	_with_mipmaps.clear()
	_on_changed()


func _on_changed() -> void:
	_changes += 1


func _describe(source: Texture2D, keeps_outline: bool, picture: Picture) -> Variant:
	if source == null or source.get_height() == 0:
		return null
	var region := Rect2(0, 0, 1, 1)
	var whole := source
	if source is AtlasTexture and (source as AtlasTexture).atlas != null:
		whole = (source as AtlasTexture).atlas
		region = Rect2((source as AtlasTexture).region.position / whole.get_size(), source.get_size() / whole.get_size())
	var texture := whole.get_rid()
	var flags := MIPMAPS if _has_mipmaps(whole) else 0
	if whole.get_class() in LIVING:
		if not _relays.has(whole):
			_relays[whole] = Relay.new()
		texture = _relays[whole].copy(whole)
		flags = PREMULTIPLIED
		keeps_outline = keeps_outline and _relays[whole].is_settled()
	return {
		"name": picture.name_of(texture),
		"flags": flags | (KEEPS_OUTLINE if keeps_outline else 0),
		"region": [region.position.x, region.position.y, region.end.x, region.end.y],
		"aspect": float(source.get_width()) / source.get_height(),
	}


# Godot can only tell by reading the texture back, so each is asked once.
func _has_mipmaps(source: Texture2D) -> bool:
	if not _with_mipmaps.has(source):
		var image: Image = source.get_image() if source is CompressedTexture2D or source is ImageTexture else null
		_with_mipmaps[source] = image != null and image.has_mipmaps()
	return _with_mipmaps[source]
