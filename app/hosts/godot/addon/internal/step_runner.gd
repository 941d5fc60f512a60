@tool
extends RefCounted
# Carries out one player's steps on Godot's RenderingDevice. sandsweep.h describes them. The numbers here are its own.

const Pipelines := preload("pipelines.gd")
const StepRunner := preload("step_runner.gd")

enum Kind { CREATE, DELETE, UPLOAD, MIPMAPS, PASS, DRAW }
# Where each field of a step is, in words.
enum { KIND, FLAGS, FORMAT, PROGRAM, RECT, TEXTURES = 8, SAMPLING = 18, ATTRIBUTES = 28, BYTES = 32, VERTICES = 34, INDICES = 36, DRAW_COUNT = 38 }

const CREATE_TARGET := 1
const CREATE_MIPMAPS := 2
const CLEAR_COLOURS := 3
const CLEAR_DEPTHS := 4
const GAME_TEXTURE := 0x40000000
const FORMATS: Array[RenderingDevice.DataFormat] = [
	RenderingDevice.DATA_FORMAT_R8G8B8A8_UNORM,
	RenderingDevice.DATA_FORMAT_R8G8_UNORM,
	RenderingDevice.DATA_FORMAT_R8_UNORM,
	RenderingDevice.DATA_FORMAT_R16G16B16A16_SFLOAT,
	RenderingDevice.DATA_FORMAT_R32_UINT,
	RenderingDevice.DATA_FORMAT_R16G16B16A16_UINT,
	RenderingDevice.DATA_FORMAT_R32G32B32A32_UINT,
	RenderingDevice.DATA_FORMAT_D16_UNORM,
]

var picture := Texture2DRD.new()

var _device := RenderingServer.get_rendering_device()
var _pipelines: Pipelines
var _textures: Dictionary[int, RID] = {}
var _framebuffers: Dictionary[Array, RID] = {}
var _levels: Dictionary[RID, Array] = {}
# These last for one run.
var _bytes: PackedByteArray
var _sources: Array[RID]
var _spent: Array[RID] = []


# These two are static so that the call keeps the runner alive until the rendering thread comes to it.
static func run(runner: StepRunner, steps: Dictionary, sources: Array[RID]) -> void:
	runner._run(steps, sources)


static func release(runner: StepRunner) -> void:
	runner.picture.texture_rd_rid = RID()
	for held: RID in runner._textures.values():
		runner._device.free_rid(held)
	if runner._pipelines != null:
		runner._pipelines.leave()


func _run(steps: Dictionary, sources: Array[RID]) -> void:
	if _pipelines == null:
		_pipelines = Pipelines.shared()
	_bytes = steps.bytes
	_sources = sources
	var packed: PackedByteArray = steps.steps
	var stride: int = steps.stride
	var list: Array[PackedInt32Array] = []
	for start in range(0, packed.size(), stride):
		list.append(packed.slice(start, start + stride).to_int32_array())
	for index in list.size():
		var step := list[index]
		var name := step[TEXTURES]
		match step[KIND]:
			Kind.CREATE:
				_textures[name] = _create(step, step[FLAGS], [])
			Kind.DELETE:
				_delete(name)
			Kind.UPLOAD:
				_upload(step)
			Kind.MIPMAPS:
				_make_mipmaps(step)
			Kind.PASS:
				_draw_pass(step, list.slice(index + 1, index + 1 + step[DRAW_COUNT]))
	# Only now may the last picture go.
	if picture.texture_rd_rid != _textures[steps.picture]:
		picture.texture_rd_rid = _textures[steps.picture]
	for spent in _spent:
		_device.free_rid(spent)
	_spent.clear()
	_bytes = []


func _part(step: PackedInt32Array, field: int) -> PackedByteArray:
	return _bytes.slice(step[field], step[field] + step[field + 1])


func _create(step: PackedInt32Array, uses: int, texels: Array[PackedByteArray]) -> RID:
	var format := RDTextureFormat.new()
	format.format = FORMATS[step[FORMAT]]
	format.width = step[RECT + 2]
	format.height = step[RECT + 3]
	format.usage_bits = (
		RenderingDevice.TEXTURE_USAGE_SAMPLING_BIT
		| RenderingDevice.TEXTURE_USAGE_CAN_COPY_FROM_BIT
		| RenderingDevice.TEXTURE_USAGE_CAN_COPY_TO_BIT
	)
	if format.format == RenderingDevice.DATA_FORMAT_D16_UNORM:
		format.usage_bits = RenderingDevice.TEXTURE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
		format.is_discardable = true
	elif uses & CREATE_TARGET:
		format.usage_bits |= RenderingDevice.TEXTURE_USAGE_COLOR_ATTACHMENT_BIT
	while uses & CREATE_MIPMAPS and maxi(format.width, format.height) >> format.mipmaps > 0:
		format.mipmaps += 1
	return _device.texture_create(format, RDTextureView.new(), texels)


# Godot frees a texture's views and framebuffers with it.
func _delete(name: int) -> void:
	var texture := _textures[name]
	_textures.erase(name)
	for gone: RID in _levels.get(texture, []) + [texture]:
		for targets: Array in _framebuffers.keys():
			if gone in targets:
				_framebuffers.erase(targets)
	_levels.erase(texture)
	_spent.append(texture)


# Godot updates only whole textures, so a part goes through one of its own.
func _upload(step: PackedInt32Array) -> void:
	var staging := _create(step, 0, [_part(step, BYTES)])
	var size := Vector3(step[RECT + 2], step[RECT + 3], 1)
	_device.texture_copy(staging, _textures[step[TEXTURES]], Vector3.ZERO, Vector3(step[RECT], step[RECT + 1], 0), size, 0, 0, 0, 0)
	_spent.append(staging)


func _framebuffer_of(targets: Array[RID]) -> RID:
	if not _framebuffers.has(targets):
		_framebuffers[targets] = _device.framebuffer_create(targets)
	return _framebuffers[targets]


func _make_mipmaps(step: PackedInt32Array) -> void:
	var texture := _textures[step[TEXTURES]]
	if not _levels.has(texture):
		_levels[texture] = range(_device.texture_get_format(texture).mipmaps).map(
			func(level: int) -> RID: return _device.texture_create_shared_from_slice(RDTextureView.new(), texture, 0, level)
		)
	var levels := _levels[texture]
	for level in range(1, levels.size()):
		var target: RID = levels[level]
		var source: RID = levels[level - 1]
		var framebuffer := _framebuffer_of([target])
		var draw := _ready_draw(step, framebuffer, 1, source)
		var list := _device.draw_list_begin(framebuffer, RenderingDevice.DRAW_IGNORE_COLOR_ALL)
		draw.call(list)
		_device.draw_list_end()


func _draw_pass(step: PackedInt32Array, draws: Array[PackedInt32Array]) -> void:
	var targets: Array[RID] = []
	for name in step.slice(TEXTURES, TEXTURES + 3):
		if name != 0:
			targets.append(_textures[name])
	var framebuffer := _framebuffer_of(targets)
	var colour_count := 1 if step[TEXTURES + 1] == 0 else 2
	# No buffer may be written while a list is open.
	var ready := draws.map(func(draw: PackedInt32Array) -> Callable: return _ready_draw(draw, framebuffer, colour_count))
	var clearing := step[FLAGS] & CLEAR_COLOURS | (RenderingDevice.DRAW_CLEAR_DEPTH if step[FLAGS] & CLEAR_DEPTHS else 0)
	var list := _device.draw_list_begin(framebuffer, clearing, _part(step, BYTES).to_color_array().slice(0, colour_count))
	for draw: Callable in ready:
		draw.call(list)
	_device.draw_list_end()


func _texture_named(name: int) -> RID:
	if name >= GAME_TEXTURE:
		return RenderingServer.texture_get_rd_texture(_sources[name - GAME_TEXTURE - 1])
	return _textures.get(name, RID())


# Returns what adds the draw to a list.
func _ready_draw(step: PackedInt32Array, framebuffer: RID, colour_count: int, only_texture := RID()) -> Callable:
	var program := _pipelines.program(step[PROGRAM])
	var uniforms: Array[RDUniform] = []
	if program.constants_size > 0:
		var constants := _part(step, BYTES)
		constants.resize(program.constants_size)
		_spent.append(_device.uniform_buffer_create(constants.size(), constants))
		uniforms.append(_uniform(RenderingDevice.UNIFORM_TYPE_UNIFORM_BUFFER, 0, [_spent.back()]))
	for unit in program.units:
		var texture := only_texture if only_texture.is_valid() else _texture_named(step[TEXTURES + unit])
		var pair: Array[RID] = [_pipelines.sampler(step[SAMPLING + unit]), texture if texture.is_valid() else _pipelines.blank()]
		uniforms.append(_uniform(RenderingDevice.UNIFORM_TYPE_SAMPLER_WITH_TEXTURE, 1 + unit, pair))
	var bound := RID() if uniforms.is_empty() else _device.uniform_set_create(uniforms, program.shader, 0)
	if bound.is_valid():
		_spent.push_front(bound)

	var layout := _pipelines.layout(step.slice(ATTRIBUTES, ATTRIBUTES + 4))
	var corners := _device.vertex_buffer_create(step[VERTICES + 1], _part(step, VERTICES))
	_spent.append(corners)
	var buffers: Array[RID] = []
	buffers.resize(layout.attribute_count)
	buffers.fill(corners)
	@warning_ignore("integer_division")
	var vertices := _device.vertex_array_create(step[VERTICES + 1] / layout.stride, layout.format, buffers)
	var indices := RID()
	var index_count := step[INDICES + 1] >> 2
	if index_count > 0:
		var order := _device.index_buffer_create(index_count, RenderingDevice.INDEX_BUFFER_FORMAT_UINT32, _part(step, INDICES))
		_spent.append(order)
		indices = _device.index_array_create(order, 0, index_count)
	var pipeline := _pipelines.pipeline(program, _device.framebuffer_get_format(framebuffer), layout, colour_count, step[FLAGS])

	return func(list: int) -> void:
		_device.draw_list_bind_render_pipeline(list, pipeline)
		if bound.is_valid():
			_device.draw_list_bind_uniform_set(list, bound, 0)
		_device.draw_list_bind_vertex_array(list, vertices)
		if indices.is_valid():
			_device.draw_list_bind_index_array(list, indices)
		_device.draw_list_draw(list, indices.is_valid(), 1)


func _uniform(type: RenderingDevice.UniformType, binding: int, ids: Array[RID]) -> RDUniform:
	var uniform := RDUniform.new()
	uniform.uniform_type = type
	uniform.binding = binding
	for id in ids:
		uniform.add_id(id)
	return uniform
