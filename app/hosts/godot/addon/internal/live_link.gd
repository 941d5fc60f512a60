extends Node
# Follows Sandsweep's live link: fetches each new preset and the prizes of a pull, and sends each dig back.

signal preset_arrived(preset: SandsweepPreset)
signal pull_arrived(prizes: Array[SandsweepPrize], pull_seed: int)

const Dig := preload("dig.gd")
const Files := preload("files.gd")

const POLL_SECONDS := 0.2
const RETRY_SECONDS := 2.0
const IDLE_MILLISECONDS := 1500
const MOST_FRAME_TIMES := 7200

var _url: String
var _played: Dig
var _banner: SandsweepBanner
var _served: Array[SandsweepPrize] = []  # Those of the pull, as this revision has them.
var _pulls := 0
var _poll := Files.new_request()
var _post := Files.new_request()
var _timer := Timer.new()
var _revision := ""
var _warned := false
var _dig := ""
var _frame_times := PackedFloat64Array()
var _touched_at := -1  # Unless the editor has every touch.
var _outbox: Dictionary[String, String] = {}


func _init(url: String, played: Dig) -> void:
	_url = url if url.ends_with("/") else url + "/"
	_played = played
	process_mode = Node.PROCESS_MODE_ALWAYS
	begin_dig()


func _ready() -> void:
	for request: HTTPRequest in [_poll, _post]:
		request.timeout = 10.0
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


# The editor's prizes take the place of the game's with the same ids. Until the game pulls, the first of the pool is dug.
func follow_pull() -> void:
	_pulls += 1
	if _banner == null or (_played.prizes == _served and not _served.is_empty()):
		return
	var this_pull := _pulls
	var banner := _banner
	var ids := banner.get_pool().map(func(listed: Dictionary) -> String: return listed.id)
	var own := _played.prizes
	var served: Array[SandsweepPrize] = []
	if own.is_empty() and not ids.is_empty():
		served.append(await banner.load_prize(ids[0]))
	for prize in own:
		served.append(await banner.load_prize(prize.id) if prize.id in ids else prize)
	if this_pull != _pulls or null in served:
		return
	_served = served
	var data_of := func(prize: SandsweepPrize) -> PackedByteArray: return prize.data
	if served.map(data_of) != own.map(data_of):
		pull_arrived.emit(served, 1 if own.is_empty() else _played.pull_seed)


func note_touch() -> void:
	_touched_at = Time.get_ticks_msec()


func note_frame(seconds: float, at_rest: bool) -> void:
	if not at_rest and _frame_times.size() < MOST_FRAME_TIMES:
		_frame_times.append(snappedf(seconds * 1000.0, 0.01))
	if _touched_at >= 0 and Time.get_ticks_msec() - _touched_at > IDLE_MILLISECONDS:
		send_dig()


# As it stands. The editor replaces what it had of this dig.
func send_dig() -> void:
	var runtime := _played.runtime
	var gesture: Variant = runtime.recording() if runtime != null and _touched_at >= 0 and _revision != "" else null
	_touched_at = -1
	if gesture == null:
		return
	var about := {
		"dig": _dig,
		"device": "%s, Godot" % (OS.get_name() if OS.get_model_name() == "GenericDevice" else OS.get_model_name()),
		"preset": _revision,
		"ticks": runtime.status().tick,
		"hash": runtime.state_hash(),
		"frame_ms": Array(_frame_times),
	}
	var ids := _played.prizes.map(func(prize: SandsweepPrize) -> Dictionary: return {"id": prize.id})
	# The editor can check only prizes that have ids.
	if not ids.is_empty() and {"id": ""} not in ids:
		about.pull = {"seed": _played.pull_seed, "prizes": ids}
	# Parsed by Godot, the gesture's integers would become floats.
	_outbox[_dig] = '%s,"gesture":%s}' % [JSON.stringify(about).left(-1), gesture]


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
		var preset := SandsweepPreset.from_bytes(body)
		_banner = preset as SandsweepBanner
		if _banner != null:
			_banner.folder = _url
		_served = []
		preset_arrived.emit(preset)
		follow_pull()
	_timer.start(POLL_SECONDS if answered else RETRY_SECONDS)
