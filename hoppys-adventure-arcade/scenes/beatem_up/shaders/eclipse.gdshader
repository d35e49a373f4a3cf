// Total Eclipse: dusk closes in from the edges of the screen, and breathes.
shader_type canvas_item;
render_mode blend_mul;

// Both come from the game's ticks, so that a pause stops the effect.
uniform float seconds = 0.0;
uniform float strength : hint_range(0.0, 1.0) = 1.0;

void fragment() {
	float from_middle = length((UV - vec2(0.5, 0.62)) * vec2(1.0, 0.8));
	float dusk = 0.12 + 0.88 * smoothstep(0.24 + 0.02 * sin(seconds * 1.6), 0.66, from_middle);
	COLOR = vec4(mix(vec3(1.0), vec3(0.36, 0.27, 0.6), dusk * strength), 1.0);
}
