// Player 2's colours: Hoppy's strong reds and oranges turn green, and his fur, ears and ink stay as they are.
shader_type canvas_item;

void fragment() {
	vec3 plain = COLOR.rgb;
	float saturation = (plain.r - min(plain.g, plain.b)) / max(plain.r, 0.001);
	float warmth = smoothstep(0.45, 0.6, saturation) * smoothstep(0.04, 0.16, plain.r - max(plain.g, plain.b));
	COLOR.rgb = mix(plain, vec3(0.45 * plain.g, 0.86 * plain.r, 0.5 * plain.g + 0.4 * plain.b), warmth);
}
