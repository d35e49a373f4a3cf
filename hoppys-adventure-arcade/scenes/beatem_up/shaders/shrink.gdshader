// Shrinks a sheet that has no mipmaps: each pixel is the mean of a grid of samples.
shader_type canvas_item;

const int SIDE = 4;

varying vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	vec2 pixel = fwidth(UV);
	vec4 sum = vec4(0.0);
	for (int index = 0; index < SIDE * SIDE; index++) {
		vec2 offset = (vec2(ivec2(index % SIDE, index / SIDE)) + 0.5) / float(SIDE) - 0.5;
		vec4 texel = texture(TEXTURE, UV + offset * pixel);
		sum += vec4(texel.rgb * texel.a, texel.a);
	}
	COLOR = tint * vec4(sum.rgb / max(sum.a, 0.001), sum.a / float(SIDE * SIDE));
}
