// The small picture of the screen-space surface's depths, as floats' bits. Air is kFar.
uniform usampler2D depths;
in vec2 place;

float depth_at(vec2 at) { return uintBitsToFloat(textureLod(depths, at, 0.0).x); }
