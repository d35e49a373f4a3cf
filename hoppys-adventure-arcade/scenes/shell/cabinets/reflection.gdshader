// A sprite's foot, mirrored in a polished floor: faint, and fading with distance.
shader_type canvas_item;

uniform float strength : hint_range(0.0, 1.0) = 0.26;
uniform float reach : hint_range(0.0, 1.0) = 0.14;

// The rest of the sprite would be clear, so it is cut off and costs no pixels.
void vertex() {
	float top = max(UV.y, 1.0 - reach);
	VERTEX.y += (top - UV.y) / TEXTURE_PIXEL_SIZE.y;
	UV.y = top;
}

void fragment() {
	COLOR.a *= strength * smoothstep(1.0 - reach, 1.0, UV.y);
}
