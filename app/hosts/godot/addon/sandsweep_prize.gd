@tool
@icon("icon.svg")
class_name SandsweepPrize
extends Resource
## One prize of a banner, for [method SandsweepPlayer.pull].
##
## [method SandsweepBanner.load_prize] gives those of a pool. With the plugin on, a prize's file whose name ends in
## [code].sandsweep.json[/code] is also imported as one.

const Files := preload("internal/files.gd")

## Its file from the banner's export, or a PNG.
@export_storage var data: PackedByteArray
## What a receipt calls it.
@export var id := ""
## One of the banner's rarities.
@export var rarity := ""


## Makes one from a prize's file, such as one that was downloaded.
static func from_bytes(bytes: PackedByteArray) -> SandsweepPrize:
	var about: Variant = Files.parse(bytes).get("prize")
	return from_png(bytes, Files.member(about, "rarity", ""), Files.member(about, "id", ""))


## Makes one from a PNG of up to 2048 a side, such as a prize that was added after the banner's export.
static func from_png(png: PackedByteArray, its_rarity: String, its_id := "") -> SandsweepPrize:
	var prize := SandsweepPrize.new()
	prize.data = png
	prize.rarity = its_rarity
	prize.id = its_id
	return prize
