// The sphere in a square of sphere.vert.
in vec2 within;
flat in vec2 depth_and_radius;

// Gives the depth of its front, and how far it bulges there, from 0 to 1.
vec2 round_off() {
  float room = 1.0 - dot(within, within);
  if (room < 0.0) discard;
  float bulge = sqrt(room);
  float depth = depth_and_radius.x - bulge * depth_and_radius.y;
  gl_FragDepth = (depth - nearest) / span;
  return vec2(depth, bulge);
}
