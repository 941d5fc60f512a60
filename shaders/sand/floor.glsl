// Reads render/sand/floor_layer.hpp's texture.
uniform highp sampler2D floors;

// Its height, and what it is: 0 the ground or a prize, 1 ground that hides a prize, and the rest kinds of stone.
ivec2 floor_at(ivec2 at) {
  ivec2 bytes = ivec2(texelFetch(floors, at, 0).xy * 255.0 + 0.5);
  return ivec2(bytes.y << 8 | bytes.x & 248, bytes.x & 7);
}
