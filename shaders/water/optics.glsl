// What water does to a ray. It needs room.glsl.

uniform sampler2D thickness;  // Of water along each ray, and of the silt in it.
uniform sampler2D waves;      // Repeating: two slopes, and the net of light that they cast.

vec4 column_at(vec2 spot) { return textureLod(columns, spot * per_tank.xz, 0.0); }

// With waves finer than the particles can carry. Two sets cross, so that neither seems to slide.
vec3 rippled_normal(Surface surface) {
  vec2 at = (surface.point.xz + vec2(0.7, 1.3) * surface.point.y) * per_waves.x;
  vec2 slope = textureLod(waves, at + drift, 0.0).xy + textureLod(waves, at.yx * 1.37 - drift, 0.0).yx - 1.0;
  vec3 normal = surface.normal;
  normal.xz += slope * ((surface.on_wall ? 0.0 : ripples) * (1.0 - 0.45 * normal.y) * column_at(surface.point.xz).y);
  // Near a silhouette, a smoothed normal may face away.
  return normalize(normal - surface.sight * max(dot(normal, surface.sight) + 0.05, 0.0));
}

// Snell's law. Light always gets into a denser medium, so this is cheaper than refract().
vec3 refracted(vec3 sight, vec3 normal) {
  float across = -bending * dot(normal, sight);
  float squared = max(unbent + across * across, 1e-9);
  return bending * sight + (across - squared * inversesqrt(squared)) * normal;
}

// How the water above a spot changes the sun there. The net moves only as the water does, and stops with it.
float sunshine_at(vec2 spot, vec4 column, float above) {
  vec2 at = (spot + light.xz * (above * 0.7)) * per_waves.y;
  vec2 sway = column.zw * per_waves.z;
  float net = textureLod(waves, at + sway, 0.0).z + textureLod(waves, at.yx * 0.77 + 0.4 - sway.yx, 0.0).z * 0.6;
  float strength = caustics * (0.6 + 1.1 * column.y) * saturate(above * per_spacing * 0.6 - 0.2);
  return max(1.0 + strength * (net * 4.0 - 1.3), 0.0);
}

// The standing walls hide the low part of the room.
vec3 reflection(vec3 point, vec3 direction, float backdrop) {
  bvec2 onward = greaterThan(direction.xz, vec2(0.0));
  vec2 runs = mix(point.xz, tank.xz - point.xz, onward) / max(abs(direction.xz), 1e-4);
  vec2 stands = mix(standing.xy, standing.zw, onward);
  float height = (point.y + direction.y * min(runs.x, runs.y)) * per_tank.y;
  float wall = (runs.x < runs.y ? stands.x : stands.y) * saturate(5.0 - 5.0 * height) * backdrop;
  return mix(surroundings(direction), wall_colour * 0.75, wall);
}

// The water shows what is behind it times `tint`, plus its `own` light.
struct Optics {
  vec3 tint;
  vec3 own;
  float pooled;    // 1 in a pool, and 0 in a stream or a drop.
  float clear;     // The share of the ray that is neither mirrored nor scattered.
  float absorbed;  // The share of that which is lost on the way.
};

// The bent ray goes `reach` to a solid that has this much water `above` it. Unbent, it has `room`.
Optics optics_of(Surface surface, vec3 normal, float room, float reach, float above, float backdrop) {
  // In a pool the bent ray stays in water to its end. In a stream or a drop, only the thickness counts.
  vec2 along = textureLod(thickness, mapped(gl_FragCoord.xy, to_thickness), 0.0).xy;
  float thick = along.x;
  float pooled = saturate((thick + 0.5 * paths.x) / max(room, 1e-6) * 3.5 - 1.7);
  // The light's own way down counts too, so the water darkens with depth from the side as well.
  float pool_path = 0.65 * min(reach, 2.0 * thick + half_tank.y) + 0.35 * above;
  float path = mix(1.2 * thick + paths.x, max(pool_path, min(3.0 * pool_path, paths.y)), pooled);
  vec3 faded = exp2(-absorption * path);
  vec3 passed = faded * faded;
  passed *= passed;
  float unscattered = exp2(-scattering * path);

  // A thin body mirrors much of its light inward near its outline, which darkens it there.
  float grazing = 1.0 + dot(normal, surface.sight);
  float trapped = saturate((1.0 - pooled * saturate(0.5 * reach * per_spacing)) * square(grazing) * trapping);
  // Slopes that face the light let more of it in.
  float admitted = 1.0 + slope_gain * normal.y * dot(normal.xz, light.xz);

#ifdef FROM_TOP
  vec3 mirrored = reflect(normalize(surface.point - onlooker), normal);
#else
  vec3 mirrored = reflect(surface.sight, normal);
#endif
  float mirroring = saturate(fresnel.x + fresnel.y * square(square(grazing)));
  // The highlight widens where the normal turns fast, so that it does not flicker from texel to texel.
  vec3 turn = fwidth(normal);
  float blur = 0.0007 + min(dot(turn, turn), 0.0075);
  float glint = min(0.008, 1.8 * blur) * blur / square(blur + 1.0 - dot(mirrored, light));
  // A stream or a drop catches a strip of light along its upper side, whichever way it runs.
  float strip = square(saturate(1.0 - abs(grazing - 0.24) * 11.0) * (1.0 - pooled)) * saturate(0.5 + 1.3 * dot(normal, up));
  // The meniscus draws a bright line along the walls.
  vec2 gaps = half_tank.xz - abs(surface.point.xz - half_tank.xz);
  float meniscus = saturate(normal.y * 3.0 - 1.0) * saturate(1.0 - min(gaps.x, gaps.y) * per_meniscus);
  float white = saturate(gloss * (glint + strip + 0.55 * meniscus));

  mirroring *= 1.0 - white;
  float entering = 1.0 - white - mirroring;
#ifdef FROM_TOP
  // Silt from the top is the sheet's to draw.
  float clear = entering * unscattered;
  vec3 glow = liquid_colour * max(faded, least_glow) * (entering - clear);
#else
  float past_silt = entering * exp2(-1.3 * along.y);
  float clear = past_silt * unscattered;
  vec3 glow = liquid_colour * max(faded, least_glow) * (past_silt - clear) + silt_colour * (entering - past_silt);
#endif
  glow *= dot(exposure(normal), vec2(kSun.g, kRoom.g));
  float kept = clear * admitted;
  return Optics(passed * (liquid_colour * (0.3 * trapped * kept) + (kept - trapped * kept)),
                glow + reflection(surface.point, mirrored, backdrop) * mirroring + 1.4 * white, pooled, clear,
                1.0 - dot(passed, vec3(0.3)));
}
