"""usage: for_unity.py SANDSWEEP FOLDER

Writes a Unity shader for each program, named by its key."""
import re
import sys
import tempfile
from pathlib import Path

from spirv import Program, programs, run

CONSTANTS = 96  # As StepRunner.cs sends.
# StepTextures.cs keeps the one integer texture that is uploaded as two texels of RGBA8 for each of its own.
STATE_IN_BYTES = """uniform highp sampler2D state;
uvec4 state_at(ivec2 at) {
  uvec4 first = uvec4(texelFetch(state, ivec2(2 * at.x, at.y), 0) * 255.0 + 0.5);
  uvec4 second = uvec4(texelFetch(state, ivec2(2 * at.x + 1, at.y), 0) * 255.0 + 0.5);
  return uvec4(first.xz, second.xz) | uvec4(first.yw, second.yw) << 8;
}
uvec4 state_at(ivec2 at, int level) { return state_at(at); }"""
# Outside OpenGL, Unity draws into a texture upside down, and has the nearest depth at 1.
CLIP = """#if defined(SHADER_API_GLCORE) || defined(SHADER_API_GLES3)
float4 UnityClip(float4 at) { return float4(at.xy, 2.0 * at.z - at.w, at.w); }
float UnityDepth(float depth) { return depth; }
#else
float4 UnityClip(float4 at) { return float4(at.x, -at.y, at.w - at.z, at.w); }
float UnityDepth(float depth) { return 1.0 - depth; }
#endif
"""
FORM = """// Generated from Sandsweep's shaders.
Shader "Hidden/Sandsweep/{key}"
{{
Properties {{ _Behind ("", Float) = 0 _ZTest ("", Float) = 8 _ZWrite ("", Float) = 0 _Cull ("", Float) = 0 }}
SubShader {{ Pass {{
Blend One [_Behind] ZTest [_ZTest] ZWrite [_ZWrite] Cull [_Cull]
HLSLPROGRAM
#pragma target 3.5
#pragma vertex Place
#pragma fragment Shade
float4 _Constants[{constants}];
{clip}
{varyings}
{vertex}
{fragment}
ENDHLSL
}} }}
}}
"""
INTERFACE = r"struct SPIRV_Cross_{}\n\{{.*?\}};\n"


def with_state_in_bytes(source: str) -> str:
    source = source.replace("texelFetch(state,", "state_at(").replace("textureSize(state, 0)", "(textureSize(state, 0) / ivec2(2, 1))")
    return source.replace("uniform usampler2D state;", STATE_IN_BYTES)


def as_hlsl(stage: bytes, folder: Path) -> str:
    """With Unity's names for the constants and the textures."""
    (folder / "stage.spv").write_bytes(stage)
    text = run("spirv-cross", folder / "stage.spv", "--hlsl", "--shader-model", 50)
    for name, first in re.findall(r"float4 (\w+)\[\d+\] : packoffset\(c(\d+)\)", text):
        text = re.sub(rf"\b{name}\[", f"_Constants[{first} + ", text)
    text = re.sub(r"cbuffer .*?\};\n", "", text, flags=re.DOTALL)
    for name, binding in re.findall(r"(\w+) : register\(t(\d+)\)", text):
        unit = f"_Unit{int(binding) - 1}"
        text = re.sub(rf"\b_{name}_sampler\b", f"sampler{unit}", text)
        text = re.sub(rf"\b{name}\b", unit, text)
    return re.sub(r" : register\(\w+\)", "", text)


def kept_apart(text: str, prefix: str) -> str:
    """Both stages are one text, so each needs names of its own at the top level."""
    names = re.findall(r"^(?:static (?:const )?\w+|struct|(?!static )\w+(?= \w+\()) (\w+)", text, re.MULTILINE)
    return re.sub(rf"(?<![\w.])({'|'.join(sorted(set(names)))})\b(?! :)", lambda found: prefix + found[1], text)


def shader_of(program: Program, folder: Path) -> str:
    if program.vectors > CONSTANTS:
        raise SystemExit(f"program {program.key} has more than {CONSTANTS} constants")
    vertex, fragment = as_hlsl(program.vertex, folder), as_hlsl(program.fragment, folder)
    # Direct3D matches varyings by their order, so both stages get the same struct.
    varyings = re.search(INTERFACE.format("Output"), vertex, re.DOTALL)[0]
    vertex = vertex.replace(varyings, "").replace("SPIRV_Cross_Output", "Varyings").replace(" : TEXCOORD0;", " : POSITION;")
    vertex = vertex.replace("stage_output.gl_Position = gl_Position;", "stage_output.gl_Position = UnityClip(gl_Position);")
    fragment = re.sub(INTERFACE.format("Input"), "", fragment, flags=re.DOTALL).replace("SPIRV_Cross_Input", "Varyings")
    fragment = fragment.replace("stage_input.gl_FragCoord", "stage_input.gl_Position")
    fragment = fragment.replace("stage_output.gl_FragDepth = gl_FragDepth;", "stage_output.gl_FragDepth = UnityDepth(gl_FragDepth);")
    return FORM.format(key=program.key, constants=CONSTANTS, clip=CLIP, varyings=varyings.replace("SPIRV_Cross_Output", "Varyings"),
                       vertex=kept_apart(vertex, "of_vertex_").replace("of_vertex_main(", "Place("),
                       fragment=fragment.replace(" main(", " Shade("))


if __name__ == "__main__":
    output = Path(sys.argv[2])
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as workshop:
        for each in programs(Path(sys.argv[1]), with_state_in_bytes, keep_names=True):
            (output / f"{each.key}.shader").write_text(shader_of(each, Path(workshop)))
