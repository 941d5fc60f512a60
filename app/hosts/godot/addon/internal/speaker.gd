extends Node
# Plays a view's loops and clips.

const MOST_VOICES := 12
const CROSSFADE_SECONDS := 0.08
# A game that advances the dig by hand may stop in the middle of a stroke.
const LONGEST_GAP_MILLISECONDS := 300
const SILENT := 0.001

var _voices: Array[AudioStreamPlayer] = []  # The one that started longest ago is first.
var _loops: Dictionary[AudioStream, AudioStreamPlayer] = {}
var _shares: Dictionary[AudioStream, float] = {}
var _followed_at := 0


func _process(_delta: float) -> void:
	if Time.get_ticks_msec() - _followed_at > LONGEST_GAP_MILLISECONDS:
		_stop_loops()


func play(clip: AudioStream, gain: float, pitch: float, bus: StringName) -> void:
	if clip == null:
		return
	var idle := _voices.find_custom(func(each: AudioStreamPlayer) -> bool: return not each.playing)
	var voice: AudioStreamPlayer = _new_player() if idle < 0 and _voices.size() < MOST_VOICES else _voices.pop_at(maxi(idle, 0))
	_voices.append(voice)
	voice.stream = clip
	_tune(voice, gain, pitch, bus)
	voice.play()


# `wanted` fades in over the other loops.
func follow(wanted: AudioStream, level: float, pitch: float, bus: StringName, seconds: float) -> void:
	_followed_at = Time.get_ticks_msec()
	if wanted != null and not _loops.has(wanted):
		_loops[wanted] = _new_player()
		_loops[wanted].stream = _looping(wanted)
	for clip in _loops:
		_shares[clip] = move_toward(_shares.get(clip, 0.0), float(clip == wanted), seconds / CROSSFADE_SECONDS)
		var gain := level * sqrt(_shares[clip])
		var player := _loops[clip]
		_tune(player, gain, pitch, bus)
		if gain <= SILENT:
			player.stop()
		elif not player.playing:
			# So that no two strokes sound alike.
			player.play(randf() * clip.get_length())


func hush() -> void:
	_stop_loops()
	for voice in _voices:
		voice.stop()


func _stop_loops() -> void:
	for player: AudioStreamPlayer in _loops.values():
		player.stop()


func _new_player() -> AudioStreamPlayer:
	var player := AudioStreamPlayer.new()
	add_child(player)
	return player


func _tune(player: AudioStreamPlayer, gain: float, pitch: float, bus: StringName) -> void:
	player.volume_linear = maxf(gain, SILENT)
	player.pitch_scale = maxf(pitch, 0.5)
	player.bus = bus


# A stream of any other kind is started again when it ends.
func _looping(clip: AudioStream) -> AudioStream:
	if clip is AudioStreamWAV and (clip as AudioStreamWAV).loop_mode == AudioStreamWAV.LOOP_DISABLED:
		var wave: AudioStreamWAV = clip.duplicate()
		wave.loop_mode = AudioStreamWAV.LOOP_FORWARD
		wave.loop_end = roundi(wave.get_length() * wave.mix_rate) - 1
		return wave
	if clip.get(&"loop") == false:
		clip = clip.duplicate()
		clip.set(&"loop", true)
	return clip
