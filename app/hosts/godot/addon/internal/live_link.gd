extends Node
# Follows Sandsweep's live link: fetches each new preset, and sends each dig back.

signal preset_arrived(bytes: PackedByteArray)

const POLL_SECONDS := 0.2
const RETRY_SECONDS := 2.0
const IDLE_MILLISECONDS := 1500
const MOST_FRAME_TIMES := 7200

var _url: String
var _runtime_of: Callable
var _poll := HTTPRequest.new()
var _post := HTTPRequest.new()
var _timer := Timer.new()
var _revision := ""
var _warned := false
var _dig := ""
var _frame_times := PackedFloat64Array()
var _touched_at := -1  # Unless the editor has every touch.
var _outbox: Dictionary[String, String] = {}


# `runtime_of` gives the runtime that plays, or null.
func _init(url: String, runtime_of: Callable) -> void:
	_url = url if url.ends_with("/") else url + "/"
	_runtime_of = runtime_of
	process_mode = Node.PROCESS_MODE_ALWAYS
	begin_dig()


func _ready() -> void:
	for request: HTTPRequest in [_poll, _post]:
		request.timeout = 10.0
		# Otherwise it reads one small chunk a frame.
		request.download_chunk_size = 1 << 22
		add_child(request)
	_poll.request_completed.connect(_on_polled)
	_timer.one_shot = true
	_timer.ignore_time_scale = true
	_timer.timeout.connect(_fetch)
	add_child(_timer)
	_fetch()


func begin_dig() -> void:
	_dig = Crypto.new().generate_random_bytes(8).hex_encode()
	_frame_times.clear()
	_touched_at = -1


func note_touch() -> void:
	_touched_at = Time.get_ticks_msec()


func note_frame(seconds: float, at_rest: bool) -> void:
	if not at_rest and _frame_times.size() < MOST_FRAME_TIMES:
		_frame_times.append(snappedf(seconds * 1000.0, 0.01))
	if _touched_at >= 0 and Time.get_ticks_msec() - _touched_at > IDLE_MILLISECONDS:
		send_dig()


# As it stands. The editor replaces what it had of this dig.
func send_dig() -> void:
	var runtime: SandsweepRuntime = _runtime_of.call()
	var gesture: Variant = runtime.recording() if runtime != null and _touched_at >= 0 and _revision != "" else null
	_touched_at = -1
	if gesture == null:
		return
	var about := JSON.stringify({
		"dig": _dig,
		"device": "%s, Godot" % (OS.get_name() if OS.get_model_name() == "GenericDevice" else OS.get_model_name()),
		"preset": _revision,
		"ticks": runtime.status().tick,
		"hash": runtime.state_hash(),
		"frame_ms": Array(_frame_times),
	})
	# Parsed by Godot, the gesture's integers would become floats.
	_outbox[_dig] = '%s,"gesture":%s}' % [about.left(-1), gesture]


func _fetch() -> void:
	if not _outbox.is_empty() and _post.get_http_client_status() == HTTPClient.STATUS_DISCONNECTED:
		var dig: String = _outbox.keys()[0]
		_post.request(_url + "take", ["Content-Type: application/json"], HTTPClient.METHOD_POST, _outbox[dig])
		_outbox.erase(dig)
	if _poll.request(_url + "preset?have=" + _revision) != OK:
		push_error("Sandsweep: the live link %s is no address" % _url)


func _on_polled(result: int, status: int, headers: PackedStringArray, body: PackedByteArray) -> void:
	var answered := result == HTTPRequest.RESULT_SUCCESS and status in [HTTPClient.RESPONSE_OK, HTTPClient.RESPONSE_NO_CONTENT]
	if not answered and not _warned:
		push_warning("Sandsweep: the live link does not answer, and will be tried again")
	_warned = not answered
	if answered and status == HTTPClient.RESPONSE_OK:
		send_dig()
		for header in headers:
			if header.to_lower().begins_with("sandsweep-revision:"):
				_revision = header.get_slice(":", 1).strip_edges()
		preset_arrived.emit(body)
	_timer.start(POLL_SECONDS if answered else RETRY_SECONDS)
