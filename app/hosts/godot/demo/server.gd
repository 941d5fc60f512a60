extends RefCounted
# Stands in for the game's server. The odds are its alone, and it settles what was won before any sand moves.

# Each rarity's weight is this share of the one before.
const RARER_BY := 0.3

var _rarities := PackedStringArray()
var _ids: Dictionary[String, Array] = {}
var _weights := PackedFloat32Array()
var _random := RandomNumberGenerator.new()


func _init(banner: SandsweepBanner) -> void:
	for listed in banner.get_pool():
		_ids.get_or_add(listed.rarity, []).append(listed.id)
	for rarity in banner.get_rarities():
		if _ids.has(rarity):
			_weights.append(pow(RARER_BY, _rarities.size()))
			_rarities.append(rarity)


# The chance of each rarity, from 0 to 1.
func get_odds() -> Dictionary[String, float]:
	var total := 0.0
	for weight in _weights:
		total += weight
	var odds: Dictionary[String, float] = {}
	for index in _rarities.size():
		odds[_rarities[index]] = _weights[index] / total
	return odds


# Gives the prizes' `ids`, and the pull's `seed`.
func grant(count: int) -> Dictionary:
	var ids := PackedStringArray()
	while ids.size() < count and not _rarities.is_empty():
		var among := _ids[_rarities[_random.rand_weighted(_weights)]]
		ids.append(among[_random.randi() % among.size()])
	return {"ids": ids, "seed": _random.randi()}


# A real one would run `sandsweep verify` on it, or Node's verify().
func take_receipt(receipt: String) -> void:
	FileAccess.open("user://last-receipt.json", FileAccess.WRITE).store_string(receipt)
