// Merge Chaos: the picture wavers, its colours part toward the edges, and a torn band rolls down it.
shader_type canvas_item;

uniform sampler2D screen : hint_screen_texture, filter_linear;
// Both come from the game's ticks, so that a pause stops the effect.
uniform float seconds = 0.0;
uniform float strength : hint_range(0.0, 1.0) = 1.0;

void fragment() {
	float waver = sin(SCREEN_UV.y * 22.0 + seconds * 3.0) * 0.0014;
	float tear = step(abs(fract(seconds * 0.3) - SCREEN_UV.y), 0.012) * 0.007;
	vec2 at = SCREEN_UV + vec2((waver + tear) * strength, 0.0);
	vec2 fringe = vec2((0.0006 + 0.005 * abs(SCREEN_UV.x - 0.5) + tear * 0.5) * strength, 0.0);
	COLOR = vec4(texture(screen, at + fringe).r, texture(screen, at - fringe).gb, 1.0);
}
