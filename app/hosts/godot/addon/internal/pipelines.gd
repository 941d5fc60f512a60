@tool
extends RefCounted
# The programs, pipelines and samplers that all views share. They are freed with the last view.

const Pipelines := preload("pipelines.gd")
const Generated := preload("programs.gd")

const DRAW_BLEND := 1
const DRAW_DEPTH := 2
const DRAW_CULL := 4
const SAMPLE_NEAREST := 1
const SAMPLE_REPEAT := 2
const SAMPLE_MIPMAPS := 4
const FLOATS: Array[RenderingDevice.DataFormat] = [
	RenderingDevice.DATA_FORMAT_R32_SFLOAT,
	RenderingDevice.DATA_FORMAT_R32G32_SFLOAT,
	RenderingDevice.DATA_FORMAT_R32G32B32_SFLOAT,
	RenderingDevice.DATA_FORMAT_R32G32B32A32_SFLOAT,
]


class Program:
	var shader: RID
	var constants_size: int
	var units: PackedInt32Array


class Layout:
	var format: int
	var stride: int
	var attribute_count: int


static var _shared: Pipelines

var _device := RenderingServer.get_rendering_device()
var _users := 0
var _programs: Dictionary[int, Program] = {}
var _layouts: Dictionary[PackedInt32Array, Layout] = {}
var _pipelines: Dictionary[Array, RID] = {}
var _samplers: Dictionary[int, RID] = {}
var _blank: RID


# Each call needs a leave(). Both are for the rendering thread.
static func shared() -> Pipelines:
	if _shared == null:
		_shared = Pipelines.new()
	_shared._users += 1
	return _shared


func leave() -> void:
	_users -= 1
	if _users > 0:
		return
	_shared = null
	for held: Program in _programs.values():
		_device.free_rid(held.shader)
	for held: RID in _samplers.values() + ([_blank] if _blank.is_valid() else []):
		_device.free_rid(held)


# For a unit that a program could read, but in this draw does not.
func blank() -> RID:
	if not _blank.is_valid():
		var format := RDTextureFormat.new()
		format.usage_bits = RenderingDevice.TEXTURE_USAGE_SAMPLING_BIT
		_blank = _device.texture_create(format, RDTextureView.new(), [PackedByteArray([0])])
	return _blank


func program(key: int) -> Program:
	if not _programs.has(key):
		var entry: Array = Generated.PROGRAMS[key]
		var stages := RDShaderSPIRV.new()
		stages.bytecode_vertex = _inflated(entry[2], entry[3])
		stages.bytecode_fragment = _inflated(entry[4], entry[5])
		var made := Program.new()
		made.shader = _device.shader_create_from_spirv(stages, "Sandsweep %d" % key)
		made.constants_size = entry[0]
		made.units = entry[1]
		_programs[key] = made
	return _programs[key]


func sampler(how: int) -> RID:
	if not _samplers.has(how):
		var state := RDSamplerState.new()
		state.min_filter = RenderingDevice.SAMPLER_FILTER_NEAREST if how & SAMPLE_NEAREST else RenderingDevice.SAMPLER_FILTER_LINEAR
		state.mag_filter = state.min_filter
		state.mip_filter = state.min_filter
		if not how & SAMPLE_MIPMAPS:
			state.max_lod = 0.0
		if how & SAMPLE_REPEAT:
			state.repeat_u = RenderingDevice.SAMPLER_REPEAT_MODE_REPEAT
			state.repeat_v = RenderingDevice.SAMPLER_REPEAT_MODE_REPEAT
		_samplers[how] = _device.sampler_create(state)
	return _samplers[how]


func layout(floats: PackedInt32Array) -> Layout:
	if not _layouts.has(floats):
		var made := Layout.new()
		var attributes: Array[RDVertexAttribute] = []
		for count in floats:
			if count > 0:
				var attribute := RDVertexAttribute.new()
				attribute.location = attributes.size()
				attribute.format = FLOATS[count - 1]
				attribute.offset = made.stride
				attributes.append(attribute)
				made.stride += 4 * count
		for attribute in attributes:
			attribute.stride = made.stride
		made.format = _device.vertex_format_create(attributes)
		made.attribute_count = attributes.size()
		_layouts[floats] = made
	return _layouts[floats]


func pipeline(of: Program, target_format: int, vertices: Layout, colour_count: int, flags: int) -> RID:
	var key: Array = [of.shader, target_format, vertices.format, flags]
	if not _pipelines.has(key):
		var raster := RDPipelineRasterizationState.new()
		# Clip space has y down here, so what GL calls anticlockwise is clockwise.
		raster.front_face = RenderingDevice.POLYGON_FRONT_FACE_CLOCKWISE
		raster.cull_mode = RenderingDevice.POLYGON_CULL_BACK if flags & DRAW_CULL else RenderingDevice.POLYGON_CULL_DISABLED
		var depth := RDPipelineDepthStencilState.new()
		depth.enable_depth_test = flags & DRAW_DEPTH != 0
		depth.enable_depth_write = depth.enable_depth_test
		depth.depth_compare_operator = RenderingDevice.COMPARE_OP_LESS
		var over := RDPipelineColorBlendStateAttachment.new()
		over.set_as_mix()
		over.src_color_blend_factor = RenderingDevice.BLEND_FACTOR_ONE
		over.src_alpha_blend_factor = RenderingDevice.BLEND_FACTOR_ONE
		over.enable_blend = flags & DRAW_BLEND != 0
		var each: Array[RDPipelineColorBlendStateAttachment] = []
		each.resize(colour_count)
		each.fill(over)
		var blend := RDPipelineColorBlendState.new()
		blend.attachments = each
		_pipelines[key] = _device.render_pipeline_create(
			of.shader, target_format, vertices.format, RenderingDevice.RENDER_PRIMITIVE_TRIANGLES,
			raster, RDPipelineMultisampleState.new(), depth, blend
		)
	return _pipelines[key]


func _inflated(size: int, text: String) -> PackedByteArray:
	return Marshalls.base64_to_raw(text).decompress(size, FileAccess.COMPRESSION_DEFLATE)
