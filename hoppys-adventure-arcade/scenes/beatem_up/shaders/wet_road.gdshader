// An actor's reflection: faint, broken into ripples, and gone a little way from the feet.
shader_type canvas_item;

uniform float opacity : hint_range(0.0, 1.0) = 0.26;
// In screen pixels, since sheets differ in scale.
uniform float reach = 125.0;

varying float height;

void vertex() {
	height = -VERTEX.y * length(MODEL_MATRIX[1].xy);
}

void fragment() {
	float ripple = 0.75 + 0.25 * sin(height * 0.94);
	COLOR.rgb *= vec3(0.85, 0.8, 1.0);
	COLOR.a *= opacity * ripple * (1.0 - smoothstep(0.0, reach, height));
}
