extends HFlowContainer
# A place for each prize of the pool, which is empty until that prize is won.

const SIDE := 58.0
const INSET := 4.0
const FLIGHT_SECONDS := 0.55
const RARITY_COLOURS: Array[Color] = [Color("c9bba6"), Color("5db4ff"), Color("ffc247"), Color("ff7ad9")]

# These outlast the scene.
static var _counts: Dictionary[String, int] = {}
static var _pictures: Dictionary[String, Texture2D] = {}

var _rarities := PackedStringArray()
var _places: Dictionary[String, Place] = {}


class Place:
	extends Control

	var colour: Color
	var picture: Texture2D
	var count := 0

	func _draw() -> void:
		var frame := StyleBoxFlat.new()
		frame.set_corner_radius_all(8)
		frame.set_border_width_all(2 if count > 0 else 1)
		frame.bg_color = Color("1c1715").lerp(colour, 0.16 if count > 0 else 0.0)
		frame.border_color = Color(colour, 0.9 if count > 0 else 0.3)
		draw_style_box(frame, Rect2(Vector2.ZERO, size))
		var font := get_theme_default_font()
		if count == 0:
			draw_string(font, Vector2(0, SIDE / 2 + 8), "?", HORIZONTAL_ALIGNMENT_CENTER, SIDE, 22, Color(colour, 0.35))
			return
		var fitted := picture.get_size() * (SIDE - 2 * INSET) / maxf(picture.get_width(), picture.get_height())
		draw_texture_rect(picture, Rect2((size - fitted) / 2, fitted), false)
		if count > 1:
			draw_string_outline(font, Vector2(0, SIDE - 5), "×%d" % count, HORIZONTAL_ALIGNMENT_RIGHT, SIDE - 5, 13, 6, Color.BLACK)
			draw_string(font, Vector2(0, SIDE - 5), "×%d" % count, HORIZONTAL_ALIGNMENT_RIGHT, SIDE - 5, 13)


func lay_out(banner: SandsweepBanner) -> void:
	for place: Place in _places.values():
		place.free()
	_places.clear()
	_rarities = banner.get_rarities()
	var pool := banner.get_pool()
	for rarity in _rarities:
		for listed in pool.filter(func(each: Dictionary) -> bool: return each.rarity == rarity):
			var place := Place.new()
			place.custom_minimum_size = Vector2(SIDE, SIDE)
			place.pivot_offset = place.custom_minimum_size / 2
			place.colour = colour_of(rarity)
			add_child(place)
			_places[listed.id] = place
			_show(listed.id)


func colour_of(rarity: String) -> Color:
	return RARITY_COLOURS[clampi(_rarities.find(rarity), 0, RARITY_COLOURS.size() - 1)]


func holds(id: String) -> bool:
	return _counts.has(id)


# After `delay` seconds, its picture flies in from that part of the screen.
func add(id: String, image: Image, from: Rect2, delay: float) -> void:
	image.generate_mipmaps()
	_pictures[id] = ImageTexture.create_from_image(image)
	_counts[id] = _counts.get(id, 0) + 1
	if not _places.has(id):
		return
	var flier := TextureRect.new()
	flier.texture = _pictures[id]
	flier.texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	flier.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	flier.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
	flier.mouse_filter = MOUSE_FILTER_IGNORE
	flier.top_level = true
	flier.modulate.a = 0
	add_child(flier)
	flier.position = from.position
	flier.size = from.size
	var to := _places[id].get_global_rect().grow(-INSET)
	var flight := flier.create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_IN_OUT)
	flight.tween_interval(delay)
	flight.tween_property(flier, "modulate:a", 1.0, FLIGHT_SECONDS / 2)
	flight.parallel().tween_property(flier, "position", to.position, FLIGHT_SECONDS)
	flight.parallel().tween_property(flier, "size", to.size, FLIGHT_SECONDS)
	flight.tween_callback(_land.bind(id))
	flight.tween_callback(flier.queue_free)


func _land(id: String) -> void:
	if _places.has(id):
		_show(id)
		_places[id].create_tween().set_trans(Tween.TRANS_BACK).tween_property(_places[id], "scale", Vector2.ONE, 0.3).from(Vector2.ONE * 1.2)


func _show(id: String) -> void:
	var place := _places[id]
	place.texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	place.count = _counts.get(id, 0)
	place.picture = _pictures.get(id)
	place.tooltip_text = id.capitalize() if place.count > 0 else ""
	place.queue_redraw()
