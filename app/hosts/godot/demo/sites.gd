extends MarginContainer
# Digs at one plain preset after another, and counts the prizes.

const WATER_HINTS: Array[String] = ["Stir the water", "Aim the jet", "Drag to tip the water"]

@export var sites: Array[SandsweepPreset] = []

var _site := 0
var _found := 0

@onready var _view: SandsweepView = %View
@onready var _news: Label = %News
@onready var _skip: Button = %Skip
@onready var _tools: OptionButton = %Tools


func _ready() -> void:
	_view.progress_changed.connect((%Progress as ProgressBar).set_value)
	_view.glimpsed.connect(_news.set_text.bind("Something glints…"))
	_view.recognised.connect(_news.set_text.bind("Nearly there"))
	_view.completed.connect(_award)
	for tool: String in SandsweepView.Tool:
		_tools.add_item(tool.capitalize())
	_tools.item_selected.connect(_view.set_tool)
	_skip.pressed.connect(_view.skip)
	(%Next as Button).pressed.connect(_go_to_next_site)
	(%Back as Button).pressed.connect(get_tree().change_scene_to_file.bind("res://gacha.tscn"))
	print("Sites: %d" % sites.size())


func _award(_ending: SandsweepView.Ending) -> void:
	_found += 1
	_news.text = "It is yours!"
	(%Found as Label).text = "Prizes found: %d" % _found
	_skip.disabled = true
	_view.pivot_offset = _view.size / 2
	var pop := create_tween().set_trans(Tween.TRANS_BACK)
	pop.tween_property(_view, "scale", Vector2.ONE * 1.05, 0.2)
	pop.tween_property(_view, "scale", Vector2.ONE, 0.3)


func _go_to_next_site() -> void:
	_site = (_site + 1) % sites.size()
	_view.preset = sites[_site]
	_skip.disabled = not _view.reveals()
	_tools.disabled = _view.is_water()
	if not _view.is_water():
		_tools.select(int(_view.get_setting("tools.first")[0]))
	_news.text = WATER_HINTS[int(_view.get_setting("brush.control")[0])] if _view.is_water() else "Brush the sand away"
