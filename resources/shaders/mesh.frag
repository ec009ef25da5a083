// Studio lights that follow the camera. All colours are display (sRGB) values.

const int Materials = 0, Clay = 1, Tint = 2, Heat = 3;

in vec3 eyePosition;
in vec3 eyeNormal;
in vec2 surfaceUv;
in vec4 surfaceColour;
in vec4 surfaceTint; // A colour, and an amount on the heat scale.

uniform int paint;
uniform bool xray;
uniform vec3 heat0, heat1, heat2, heat3, heat4;
uniform sampler2D colourMap;
uniform vec4 baseColour;
uniform float cutoff; // Below 0: the material is blended.
uniform float gloss;

out vec4 pixel;

vec3 heatColour(float amount) {
    vec4 steps = clamp(4.0 * amount - vec4(0.0, 1.0, 2.0, 3.0), 0.0, 1.0);
    return mix(mix(mix(mix(heat0, heat1, steps.x), heat2, steps.y), heat3, steps.z), heat4, steps.w);
}

// Blended materials are stippled, which needs no sorting and becomes smooth when the picture is scaled down.
float stipple() {
    ivec2 cell = ivec2(gl_FragCoord.xy) & 1;
    return (float((cell.x ^ cell.y) * 2 + cell.y) + 0.5) / 4.0;
}

void main() {
    vec4 material = baseColour * surfaceColour * texture(colourMap, surfaceUv);
    vec3 towardsEye = cross(dFdx(eyePosition), dFdy(eyePosition));
    if (material.a < (cutoff < 0.0 ? stipple() : cutoff)) discard;

    vec3 albedo = paint == Materials ? material.rgb : paint == Clay ? vec3(0.70, 0.69, 0.68) : surfaceTint.rgb;
    if (paint == Heat) albedo = heatColour(surfaceTint.a);

    vec3 normal = normalize(eyeNormal);
    if (dot(normal, towardsEye) < 0.0) normal = -normal; // Both sides are lit, whichever way the faces wind.
    float key = max(dot(normal, vec3(-0.42, 0.52, 0.74)), 0.0);
    float fill = max(dot(normal, vec3(0.80, -0.05, 0.60)), 0.0);
    float rim = 1.0 - abs(normal.z);
    float shine = max(dot(normal, vec3(-0.225, 0.279, 0.933)), 0.0);
    shine /= 40.0 - 39.0 * shine;
    vec3 lit = albedo * sqrt(0.13 + 0.05 * normal.y + 0.85 * key * key + 0.22 * fill);
    lit += 0.3 * gloss * shine + rim * rim * rim * vec3(0.09, 0.10, 0.12);
    pixel = xray ? vec4(mix(albedo, vec3(0.6, 0.75, 0.9), 0.5), 0.07 + 0.4 * rim * rim) : vec4(lit, 1.0);
}
