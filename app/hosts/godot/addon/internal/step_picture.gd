@tool
extends "picture.gd"
# For the Mobile and Forward+ renderers: the runtime lists its steps, which the rendering thread carries out.

const StepRunner := preload("step_runner.gd")

var _runner := StepRunner.new()
# The game's textures, each named by its place here, counted from 1.
var _sources: Array[RID] = []


func _init() -> void:
	drawing = Drawing.IN_STEPS
	texture = _runner.picture


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		RenderingServer.call_on_render_thread(Callable(StepRunner, &"release").bind(_runner))


func draw(runtime: SandsweepRuntime, options: Dictionary) -> bool:
	if not runtime.needs_draw(options):
		return true
	var steps: Variant = runtime.draw_steps(options)
	if steps != null:
		draws += 1
		RenderingServer.call_on_render_thread(Callable(StepRunner, &"run").bind(_runner, steps, _sources.duplicate()))
	return steps != null


func name_of(source: RID) -> int:
	_sources.append(source)
	return _sources.size()


func forget_names() -> void:
	_sources.clear()
