// A sprite's foot, mirrored in a polished floor: faint, and fading with distance.
shader_type canvas_item;

uniform float strength : hint_range(0.0, 1.0) = 0.26;
uniform float reach : hint_range(0.0, 1.0) = 0.14;

void fragment() {
	COLOR.a *= strength * smoothstep(1.0 - reach, 1.0, UV.y);
}
