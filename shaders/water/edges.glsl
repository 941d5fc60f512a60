// Reads the layer. Unless PLAIN_EDGES is defined, each edge is blurred along its length, which hides its steps.
uniform mediump sampler2D layer;
in vec2 on_layer;

#ifdef PLAIN_EDGES
vec2 along_edge(mediump vec4 weights) { return vec2(0.0); }
mediump vec4 smoothed(mediump sampler2D map, vec2 along) { return texture(map, on_layer); }
#else
mediump vec4 layer_at(vec2 offset) { return texture(layer, on_layer + offset * layer_texel); }

// Edges are found in the sum of the channels by these weights.
vec2 along_edge(mediump vec4 weights) {
  mediump vec2 slope = vec2(dot(layer_at(vec2(0.5, -0.5)), weights), dot(layer_at(vec2(-0.5, 0.5)), weights)) -
                       dot(layer_at(vec2(-0.5)), weights);
  mediump vec2 steepness = abs(slope);
  mediump float contrast = max(steepness.x, steepness.y);
  // The nearer an edge is to an axis, the longer its steps.
  mediump float stretch = clamp(contrast * 16.0 - 0.32, 0.0, 1.0) / (max(2.86 * min(steepness.x, steepness.y), 0.8 * contrast) + 0.001);
  return vec2(-slope.y, slope.x) * stretch * layer_texel;
}

mediump vec4 smoothed(mediump sampler2D map, vec2 along) {
  return 0.5 * (texture(map, on_layer + along) + texture(map, on_layer - along));
}
#endif
