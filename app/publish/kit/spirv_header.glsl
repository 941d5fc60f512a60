#version 310 es
// Replaces a shader's first line before it is translated. Direct3D cannot sample an integer texture, so this
// fetches the texel that a nearest, clamping sampler would give.
highp uvec4 sample_level(highp usampler2D map, highp vec2 at, highp float level) {
  highp ivec2 size = textureSize(map, 0);
  return texelFetch(map, clamp(ivec2(floor(at * vec2(size))), ivec2(0), size - 1), 0);
}
highp vec4 sample_level(highp sampler2D map, highp vec2 at, highp float level) { return textureLod(map, at, level); }
#define textureLod sample_level
