@tool
extends RefCounted
# The texture that a view shows. Each renderer has its own kind, and this one, for no renderer, draws nothing.

# As the extension numbers them.
enum Drawing { NOT_AT_ALL, WITH_GL, IN_STEPS }

var drawing := Drawing.NOT_AT_ALL
var texture: Texture2D
var draws := 0
# Why it cannot draw, if it cannot.
var refusal := ""


# Returns false if the runtime failed.
func draw(_runtime: SandsweepRuntime, _options: Dictionary) -> bool:
	return true


# What the next draw's options call a texture.
func name_of(_texture: RID) -> int:
	return 0


func forget_names() -> void:
	pass
