in vec2 place;
in vec3 lineColour;

uniform vec3 background;

out vec4 pixel;

void main() {
    if (length(place) > 1.0) discard;
    pixel = vec4(mix(lineColour, background, smoothstep(0.2, 1.0, length(place))), 1.0);
}
