@tool
@icon("icon.svg")
class_name SandsweepBanner
extends SandsweepPreset
## A pile in which [method SandsweepPlayer.pull] buries what was won, and the list of its pool.
##
## The importer and [method SandsweepPreset.from_bytes] make one from a banner's file. It holds no prize, and no odds.

const Files := preload("internal/files.gd")

## Where the banner's export lies: a folder, or an address that starts with [code]http[/code]. The importer sets it.
@export var folder := ""

var _rules: Variant  # Null until they are asked for.


func _init() -> void:
	changed.connect(_forget_rules)


## The names of the rarities, commonest first.
func get_rarities() -> PackedStringArray:
	return _listed("rarities").map(func(rarity: Variant) -> String: return Files.member(rarity, "name", ""))


## The [code]id[/code], [code]rarity[/code] and [code]file[/code] of each prize that was exported with the banner.
func get_pool() -> Array[Dictionary]:
	var pool: Array[Dictionary] = []
	for listed: Variant in _listed("pool"):
		var entry := {}
		for key: String in ["id", "rarity", "file"]:
			entry[key] = Files.member(listed, key, "")
		pool.append(entry)
	return pool


## Reads or downloads that prize alone from [member folder]. Call it with [code]await[/code]. On a failure it logs the
## cause, and gives null.
func load_prize(id: String) -> SandsweepPrize:
	var fetched: Variant = "the banner's pool lacks it"
	for listed in get_pool():
		if listed.id == id:
			fetched = await Files.fetch(folder, listed.file)
	if fetched is String:
		push_error('Sandsweep: the prize "%s" cannot be loaded: %s' % [id, fetched])
		return null
	return SandsweepPrize.from_bytes(fetched)


func _listed(key: String) -> Array:
	if _rules == null:
		_rules = Files.member(Files.parse(data), "banner", {})
	return Files.member(_rules, key, [])


func _forget_rules() -> void:
	_rules = null
