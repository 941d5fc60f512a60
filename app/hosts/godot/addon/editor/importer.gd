@tool
extends EditorImportPlugin
# Checks a preset, a banner or a prize as it is imported, and keeps its bytes as they are. Plain ".json" is left to Godot.

const Files := preload("../internal/files.gd")


func _get_importer_name() -> String:
	return "sandsweep.preset"


func _get_visible_name() -> String:
	return "Sandsweep Preset"


func _get_recognized_extensions() -> PackedStringArray:
	return ["sandsweep.json"]


func _get_save_extension() -> String:
	return "res"


func _get_resource_type() -> String:
	return "Resource"


func _get_import_options(_path: String, _preset_index: int) -> Array[Dictionary]:
	return []


func _get_preset_count() -> int:
	return 0


func _get_priority() -> float:
	return 1.0


func _get_import_order() -> int:
	return IMPORT_ORDER_DEFAULT


func _import(source: String, save_path: String, _options: Dictionary, _variants: Array[String], _made: Array[String]) -> Error:
	var bytes := FileAccess.get_file_as_bytes(source)
	var made: Resource = _prize(source, bytes) if Files.parse(bytes).has("prize") else _preset(source, bytes)
	if made == null:
		return ERR_PARSE_ERROR
	return ResourceSaver.save(made, "%s.%s" % [save_path, _get_save_extension()], ResourceSaver.FLAG_COMPRESS)


# Only a pull can check the rest, since that depends on the banner.
func _prize(source: String, bytes: PackedByteArray) -> SandsweepPrize:
	var prize := SandsweepPrize.from_bytes(bytes)
	if prize.id == "" or prize.rarity == "":
		push_error("%s: a prize's file needs prize.id and prize.rarity" % source)
		return null
	return prize


func _preset(source: String, bytes: PackedByteArray) -> SandsweepPreset:
	var runtime := SandsweepRuntime.new()
	if runtime.open(bytes, {}) == null:
		push_error("%s: %s" % [source, runtime.error()])
		return null
	var warnings: String = runtime.warnings()
	for warning in warnings.split("\n", false):
		push_warning("%s: %s" % [source, warning])
	var preset := SandsweepPreset.from_bytes(bytes)
	if preset is SandsweepBanner:
		(preset as SandsweepBanner).folder = source.get_base_dir()
	return preset
