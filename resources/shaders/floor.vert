in vec2 position; // From -1 to 1.
in vec3 colour;

uniform mat4 floorToClip;

out vec2 place;
out vec3 lineColour;

void main() {
    place = position;
    lineColour = colour;
    gl_Position = floorToClip * vec4(position.x, 0.0, position.y, 1.0);
}
