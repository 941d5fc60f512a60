@tool
extends RefCounted
# Fetches and looks into Sandsweep's files. It is for the runtime to say what is wrong with one.

const TIMEOUT_SECONDS := 30.0


# Empty unless it is a JSON object.
static func parse(bytes: PackedByteArray) -> Dictionary:
	# Godot would log each byte of a picture that is not UTF-8.
	if not bytes.slice(0, 64).get_string_from_ascii().contains("{") or bytes.slice(0, 64).has(0):
		return {}
	var json := JSON.new()
	return json.data if json.parse(bytes.get_string_from_utf8()) == OK and json.data is Dictionary else {}


# The value under `key`, if it has the type of `otherwise`.
static func member(object: Variant, key: String, otherwise: Variant) -> Variant:
	var value: Variant = object.get(key) if object is Dictionary else null
	return value if typeof(value) == typeof(otherwise) else otherwise


static func new_request() -> HTTPRequest:
	var request := HTTPRequest.new()
	request.process_mode = Node.PROCESS_MODE_ALWAYS
	request.timeout = TIMEOUT_SECONDS
	# Otherwise it reads one small chunk a frame.
	request.download_chunk_size = 1 << 22
	return request


# A folder may be an address. Gives the bytes, or a String with the cause of a failure.
static func fetch(folder: String, file: String) -> Variant:
	if folder.begins_with("http://") or folder.begins_with("https://"):
		return await _download(folder.path_join(file.uri_encode().replace("%2F", "/")))
	var path := folder.path_join(file)
	return FileAccess.get_file_as_bytes(path) if FileAccess.file_exists(path) else path + " is not there"


static func _download(url: String) -> Variant:
	var request := new_request()
	# The root takes no child while a scene is being made ready.
	(Engine.get_main_loop() as SceneTree).root.add_child.call_deferred(request, false, Node.INTERNAL_MODE_BACK)
	await request.ready
	var answer: Array = await request.request_completed if request.request(url) == OK else [HTTPRequest.RESULT_CANT_RESOLVE]
	request.queue_free()
	if answer[0] != HTTPRequest.RESULT_SUCCESS:
		return url + " does not answer"
	return answer[3] if answer[1] == HTTPClient.RESPONSE_OK else "%s answers with status %d" % [url, answer[1]]
