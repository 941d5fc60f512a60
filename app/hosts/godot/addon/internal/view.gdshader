// Shows the finished picture, whose alpha is premultiplied. Its look is the runtime's alone.
shader_type canvas_item;
render_mode blend_premul_alpha;

// Whether the viewport blends linear light, as one with HDR 2D does.
uniform bool linear = false;
varying vec4 tint;

vec3 saturate(vec3 value) {
	return clamp(value, 0.0, 1.0);
}

void vertex() {
	tint = vec4(COLOR.rgb * COLOR.a, COLOR.a);
}

void fragment() {
	vec4 shown = texture(TEXTURE, UV);
	if (linear) {
		vec3 straight = shown.rgb / max(shown.a, 0.001);
		vec3 lifted = saturate((straight + 0.055) / 1.055);
		shown.rgb = mix(pow(lifted, vec3(2.4)), straight / 12.92, lessThan(straight, vec3(0.04045))) * shown.a;
	}
	COLOR = shown * tint;
}
