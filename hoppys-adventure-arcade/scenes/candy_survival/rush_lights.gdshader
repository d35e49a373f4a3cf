// Candy stripes that wheel round the edge of the screen during a Sugar Rush.
shader_type canvas_item;
render_mode blend_add;

uniform float strength : hint_range(0.0, 1.0) = 1.0;
uniform float clock = 0.0;

void fragment() {
	vec2 from_middle = UV - 0.5;
	float turn = atan(from_middle.y, from_middle.x);
	float stripe = smoothstep(-0.15, 0.15, sin(turn * 16.0 + clock * 0.14));
	vec3 rainbow = 0.6 + 0.4 * cos(turn * 2.0 + clock * 0.05 + vec3(0.0, 2.1, 4.2));
	float edge = smoothstep(0.12, 0.6, length(from_middle));
	COLOR = vec4(rainbow, strength * edge * (0.14 + 0.36 * stripe));
}
