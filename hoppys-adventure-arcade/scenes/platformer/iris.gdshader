// Ink with a round hole in it. Lengths are the pixels of the rectangle that it fills.
shader_type canvas_item;

uniform vec2 centre = vec2(640.0, 360.0);
uniform float radius = 200.0;

varying vec2 place;

void vertex() {
	place = VERTEX;
}

void fragment() {
	COLOR.a = smoothstep(radius - 1.5, radius, distance(place, centre));
}
