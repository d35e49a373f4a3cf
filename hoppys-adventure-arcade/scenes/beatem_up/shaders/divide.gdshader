// Split Screen: ours in cyan and theirs in red, either side of a crackling seam.
shader_type canvas_item;

uniform vec3 ours : source_color = vec3(0.184, 0.902, 1.0);
uniform vec3 theirs : source_color = vec3(1.0, 0.24, 0.33);
// Both come from the game's ticks, so that a pause stops the effect.
uniform float seconds = 0.0;
uniform float strength : hint_range(0.0, 1.0) = 1.0;

void fragment() {
	float zigzag = abs(fract(UV.y * 9.0 + seconds * 0.6) - 0.5) - 0.25;
	float across = UV.x - 0.5 + (UV.y - 0.5) * 0.06 + zigzag * 0.018;
	float seam = 1.0 - smoothstep(0.0008, 0.0022, abs(across));
	float glow = exp(-abs(across) * 45.0);
	// It thins over the road, where warnings have to be read.
	float clear_road = mix(1.0, 0.4, smoothstep(0.55, 0.7, UV.y));
	COLOR = vec4(mix(across < 0.0 ? ours : theirs, vec3(1.0), seam), (0.14 + 0.35 * glow + 0.45 * seam) * clear_road * strength);
}
