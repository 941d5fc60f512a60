extends MarginContainer
# A small gacha. The server says what was won, only those prizes are loaded, and each is named once it is dug out.

const Server := preload("server.gd")
const Shelf := preload("shelf.gd")

# The payoff plays before a prize goes to the shelf.
const PAYOFF_SECONDS := 1.3
# From the middle of a prize that has risen, in its sizes.
const SNAPSHOT_REACH := 0.68

var _banner: SandsweepBanner
var _server: Server
var _out := 0

@onready var _view: SandsweepView = %View
@onready var _shelf: Shelf = %Shelf
@onready var _tools: OptionButton = %Tools


func _ready() -> void:
	_view.progress_changed.connect((%Progress as ProgressBar).set_value)
	_view.pulled.connect(_on_pulled)
	_view.prize_reached.connect(_on_prize_reached)
	_view.completed.connect(_on_completed)
	for tool: String in SandsweepView.Tool:
		_tools.add_item(tool.capitalize())
	_tools.item_selected.connect(_view.set_tool)
	(%Skip as Button).pressed.connect(_view.skip)
	(%Pull as Button).pressed.connect(_pull.bind(1))
	(%TenPull as Button).pressed.connect(_pull.bind(10))
	(%Sites as Button).pressed.connect(get_tree().change_scene_to_file.bind("res://sites.tscn"))
	_follow_banner()
	# Run it with "-- --link=ADDRESS" to follow Sandsweep's editor.
	for argument in OS.get_cmdline_user_args():
		if argument.begins_with("--link="):
			_view.live_link = argument.trim_prefix("--link=")
			_view.touchable = true


# The live link may have brought another.
func _follow_banner() -> void:
	if _view.get_banner() in [_banner, null]:
		return
	_banner = _view.get_banner()
	_server = Server.new(_banner)
	_shelf.lay_out(_banner)
	var odds := _server.get_odds()
	(%Odds as Label).text = "  ·  ".join(odds.keys().map(
		func(rarity: String) -> String: return "%s %.1f%%" % [rarity.capitalize(), 100 * odds[rarity]]
	))


func _pull(count: int) -> void:
	_follow_banner()
	_offer_pulls(false)
	var granted := _server.grant(count)
	var prizes: Array[SandsweepPrize] = []
	for id: String in granted.ids:
		prizes.append(await _banner.load_prize(id))
	if not _view.pull(prizes, granted.seed):
		_say("The pull failed", "The log has the cause")
		_offer_pulls(true)


func _on_pulled() -> void:
	_follow_banner()
	_out = 0
	_view.touchable = true
	_tools.select(int(_view.get_setting("tools.first")[0]))
	_show_buttons(true)
	var count := _view.get_prizes().size()
	_say("Brush the sand away", "Something is buried here" if count == 1 else "%d prizes are buried here" % count)
	print("Pulled %d" % count)


func _on_prize_reached(index: int, stage: String) -> void:
	var prizes := _view.get_prizes()
	if stage != "complete":
		if prizes.size() == 1:
			_say("Something glints…" if stage == "glimpse" else "Nearly there", "Keep brushing")
		return
	_out += 1
	var prize := prizes[index]
	var details := [prize.rarity.to_upper()]
	if not _shelf.holds(prize.id):
		details.append("NEW")
	if prizes.size() > 1:
		details.append("%d of %d" % [_out, prizes.size()])
	_say(prize.id.capitalize(), "  ·  ".join(details), _shelf.colour_of(prize.rarity))
	_pop_caption()
	create_tween().tween_callback(_shelve.bind(prize, index)).set_delay(PAYOFF_SECONDS)
	print("Won %s (%s)" % [prize.id, prize.rarity])


# The shelf gets a snapshot, since a prize's own picture is unlit.
func _shelve(prize: SandsweepPrize, index: int) -> void:
	if _view.get_prizes().slice(index, index + 1) != [prize]:
		return
	var whole := _view.get_picture_rect()
	var lying := _view.get_prize_rect(index)
	var reach := SNAPSHOT_REACH * maxf(lying.size.x, lying.size.y)
	var frame := Rect2(lying.get_center(), Vector2.ZERO).grow(reach).intersection(whole)
	var image := _view.get_texture().get_image()
	var pixels := Vector2(image.get_size()) / whole.size
	var snapshot := image.get_region(Rect2((frame.position - whole.position) * pixels, frame.size * pixels))
	_shelf.add(prize.id, snapshot, _view.get_global_transform() * frame, 0.06 * index)


func _on_completed(_ending: SandsweepView.Ending) -> void:
	_server.take_receipt(_view.get_receipt())
	(%Progress as ProgressBar).value = 1
	if _view.get_prizes().size() > 1:
		_sum_up(_view.get_prizes())
	_show_buttons(false)
	# A tap that was meant for Skip must not buy a pull.
	_offer_pulls(false)
	create_tween().tween_callback(_offer_pulls.bind(true)).set_delay(PAYOFF_SECONDS)


func _sum_up(prizes: Array[SandsweepPrize]) -> void:
	var best: SandsweepPrize
	var counts := PackedStringArray()
	for rarity in _banner.get_rarities():
		var these := prizes.filter(func(prize: SandsweepPrize) -> bool: return prize.rarity == rarity)
		if not these.is_empty():
			best = these[0]
			counts.insert(0, "%d %s" % [these.size(), rarity.to_upper()])
	_say("%s and %d more" % [best.id.capitalize(), prizes.size() - 1], "  ·  ".join(counts), _shelf.colour_of(best.rarity))


func _show_buttons(digging: bool) -> void:
	(%Digging as Control).visible = digging
	(%Offers as Control).visible = not digging
	(%Sites as Button).disabled = digging


func _offer_pulls(offered: bool) -> void:
	for button: Button in [%Pull, %TenPull]:
		button.disabled = not offered


func _say(news: String, detail: String, colour := Color.TRANSPARENT) -> void:
	(%News as Label).text = news
	(%Detail as Label).text = detail
	for label: Label in [%News, %Detail]:
		label.remove_theme_color_override(&"font_color")
		if colour.a > 0:
			label.add_theme_color_override(&"font_color", colour)


func _pop_caption() -> void:
	var caption: Control = %Caption
	caption.pivot_offset = caption.size / 2
	create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT).tween_property(caption, "scale", Vector2.ONE, 0.4).from(Vector2.ONE * 0.7)
