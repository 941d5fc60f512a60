@tool
extends EditorImportPlugin
# Checks a preset as it is imported, and keeps its bytes as they are. Plain ".json" is left to Godot.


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
	var preset := SandsweepPreset.from_bytes(FileAccess.get_file_as_bytes(source))
	var runtime := SandsweepRuntime.new()
	if runtime.open(preset.data, {}) == null:
		push_error("%s: %s" % [source, runtime.error()])
		return ERR_PARSE_ERROR
	var warnings: String = runtime.warnings()
	for warning in warnings.split("\n", false):
		push_warning("%s: %s" % [source, warning])
	return ResourceSaver.save(preset, "%s.%s" % [save_path, _get_save_extension()], ResourceSaver.FLAG_COMPRESS)
