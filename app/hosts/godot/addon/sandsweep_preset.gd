@tool
@icon("icon.svg")
class_name SandsweepPreset
extends Resource
## A preset that Sandsweep exported, for a [SandsweepView].
##
## With the plugin on, each file whose name ends in [code].sandsweep.json[/code] is imported as one.

## The file's bytes.
@export_storage var data: PackedByteArray:
	set(value):
		data = value
		emit_changed()


## Makes one from a preset's file, such as one that was downloaded. A banner's file gives a [SandsweepBanner].
static func from_bytes(bytes: PackedByteArray) -> SandsweepPreset:
	var banner := SandsweepBanner.new()
	banner.data = bytes
	if not banner.get_rarities().is_empty():
		return banner
	var preset := SandsweepPreset.new()
	preset.data = bytes
	return preset
