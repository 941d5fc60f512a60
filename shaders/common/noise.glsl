uint hash_of(ivec2 cell, uint salt) { return mix32(uint(cell.x) * 0x8DA6B343u + uint(cell.y) * 0xD8163841u + salt); }

// Four numbers from 0 to 1.
vec4 bytes_of(uint hash) { return vec4(ivec4(uvec4(hash, hash >> 8, hash >> 16, hash >> 24) & 255u)) / 255.0; }

// Four independent fields of smooth noise, with features 1 apart.
vec4 value_noise(vec2 at, uint salt) {
  ivec2 cell = ivec2(floor(at));
  vec2 blend = smoothstep(0.0, 1.0, fract(at));
  return mix(mix(bytes_of(hash_of(cell, salt)), bytes_of(hash_of(cell + ivec2(1, 0), salt)), blend.x),
             mix(bytes_of(hash_of(cell + ivec2(0, 1), salt)), bytes_of(hash_of(cell + 1, salt)), blend.x), blend.y);
}
