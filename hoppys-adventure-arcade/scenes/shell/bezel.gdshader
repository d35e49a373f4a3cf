// The cabinet round the picture: a printed panel, a moulded rim and a neon tube. Its origin is the picture's middle.
shader_type canvas_item;

uniform sampler2D print : repeat_enable, filter_linear_mipmap;
uniform float print_side = 160.0;
uniform vec2 half_picture = vec2(640.0, 360.0);
uniform vec3 ink : source_color = vec3(0.09, 0.047, 0.169);
uniform vec3 rim : source_color = vec3(0.235, 0.204, 0.522);
uniform vec3 upper_neon : source_color = vec3(1.0, 0.31, 0.68);
uniform vec3 lower_neon : source_color = vec3(0.184, 0.902, 1.0);

varying vec2 place;

void vertex() {
	place = VERTEX;
}

float band(float away, float middle, float half_width) {
	return 1.0 - smoothstep(half_width - 0.6, half_width + 0.6, abs(away - middle));
}

void fragment() {
	float away = length(max(abs(place) - half_picture, 0.0));
	vec3 neon = mix(upper_neon, lower_neon, smoothstep(-1.0, 1.0, place.y / half_picture.y));
	vec3 colour = texture(print, place / print_side).rgb * mix(1.0, 0.6, smoothstep(20.0, 260.0, away));
	colour += neon * 0.34 * exp(-abs(away - 15.0) / 18.0);
	colour = mix(colour, ink, band(away, 0.0, 13.0));
	colour = mix(colour, rim * mix(0.6, 1.2, away / 10.0), band(away, 6.5, 3.5));
	colour = mix(colour, neon, band(away, 15.0, 2.2));
	COLOR = vec4(mix(colour, vec3(1.0), 0.7 * band(away, 15.0, 0.6)), 1.0);
}
