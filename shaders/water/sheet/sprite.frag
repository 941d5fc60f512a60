#version 300 es
// What is on or over the sheet, with premultiplied alpha: drops, bubbles, streams, nozzles, obstacles and drains.
#include "water/sheet/values.glsl"

uniform sampler2D waves;
in vec2 spot;
flat in vec3 form;
layout(location = 0) out mediump vec4 colour;

const int kDrop = 3;
const int kBubble = 4;
const int kStream = 5;
const int kNozzle = 6;
const int kBall = 7;
const int kBlock = 8;

void main() {
  int kind = int(form.x);
  vec2 pixel = fwidth(spot);
  mediump float away = length(spot);
  mediump float disc = saturate((1.0 - away) / max(pixel.x, pixel.y));
  mediump vec2 sunward = normalize(light.xy + 1e-4);
  mediump vec3 pale = sqrt(mix(liquid_colour, vec3(1.0), 0.7));
  mediump vec4 shown;
  if (kind == kDrop) {
    shown = vec4(pale * (1.05 - 0.45 * away * away), 0.85) * (disc * 0.9);
  } else if (kind == kBubble) {
    mediump float rim = saturate(away * 3.2 - 2.0);
    mediump float glint = saturate(1.7 - 5.5 * length(spot - 0.45 * sunward));
    shown = vec4(pale * (0.55 * rim + glint), min(0.1 + 0.5 * rim + glint, 1.0)) * disc;
  } else if (kind == kStream) {
    // It frays and whitens as it falls.
    mediump vec4 cords = textureLod(waves, vec2(spot.x * 0.16, spot.y * 0.09 - form.z), 0.0);
    mediump float fallen = 0.5 + 0.5 * spot.y;
    mediump float across = abs(spot.x + (cords.x - 0.5) * 0.5 * fallen) / (0.66 + 0.2 * fallen);
    mediump float body = saturate((1.0 - across) * 7.0) * saturate(6.0 - 6.0 * abs(spot.y));
    mediump float white = saturate(0.1 + 0.4 * fallen + 2.0 * (cords.w - 0.5) + 0.8 * cords.z + 0.3 * across * across);
    shown = vec4(pale * (0.3 + 0.7 * white), 0.45 + 0.5 * white) * body;
  } else if (kind == kNozzle) {
    // Brass, tapering to its mouth behind a collar.
    mediump float width = min(1.0, 0.92 - 0.22 * spot.y) - 0.1 * step(0.1, abs(spot.y + 0.3));
    mediump float across = spot.x / width;
    mediump float body = saturate((1.0 - abs(across)) / pixel.x) * saturate((1.0 - abs(spot.y) - 0.12 * across * across) / pixel.y);
    mediump float shine = saturate(1.0 - abs(across + 0.35) * 4.0);
    shown = vec4(vec3(0.8, 0.62, 0.3) * (0.95 - 0.6 * across * across - 0.15 * across) + 0.4 * shine * shine, 1.0) * body;
  } else if (kind == kBall || kind == kBlock) {
    mediump vec2 slope = kind == kBall ? spot : sign(spot) * saturate(abs(spot) * 9.0 - 8.0) * 0.7;
    mediump float lit = dot(vec3(slope, sqrt(max(1.0 - dot(slope, slope), 0.0))), light);
    mediump float grit = textureLod(waves, spot * 0.5, 0.0).w;
    shown = vec4(vec3(0.62, 0.59, 0.54) * (0.4 + 0.6 * max(lit, 0.0) + 0.25 * grit), 1.0) * (kind == kBall ? disc : 1.0);
  } else {
    mediump float slot = saturate(min(0.3 - abs(fract(spot.x * 4.0) - 0.5), 3.2 - 4.0 * away) / (4.0 * pixel.x));
    shown = vec4(vec3(mix(0.5 + 0.1 * dot(spot, sunward), 0.06, slot)), 1.0) * disc;
  }
  colour = vec4(min(shown.rgb, shown.a), shown.a) * form.y;
}
