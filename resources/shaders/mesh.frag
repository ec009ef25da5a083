// glTF's metallic-roughness materials under studio lights that follow the camera. Inputs are display (sRGB) values;
// the lighting is linear, with a square for the curve between them.

const int Materials = 0, Clay = 1, Tint = 2, Heat = 3;

in vec3 eyePosition;
in vec3 eyeNormal;
in vec2 surfaceUv;
in vec4 surfaceColour;
in vec4 surfaceTint; // A colour, and an amount on the heat scale.
in vec2 surfaceState; // How far it is hidden, and how far outside the selected region.

uniform int paint;
uniform bool xray;
uniform vec3 heat0, heat1, heat2, heat3, heat4;

uniform sampler2D colourMap, normalMap, metalMap, occlusionMap, emissionMap;
uniform bool hasMaps; // Any but the first. Those that the material lacks are white.
uniform vec4 baseColour;
uniform vec3 emission;
uniform float cutoff; // Below 0: the material is blended.
uniform float metallic, roughness, normalStrength, occlusionStrength;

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

// The tangents come from how the UVs run across the screen, so they follow any pose. V runs down the image.
vec3 bumped(vec3 normal, vec3 alongX, vec3 alongY, vec2 uvX, vec2 uvY) {
    vec3 acrossY = cross(alongY, normal), acrossX = cross(normal, alongX);
    vec3 right = acrossY * uvX.x + acrossX * uvY.x, up = -(acrossY * uvX.y + acrossX * uvY.y);
    vec3 bump = 2.0 * texture(normalMap, surfaceUv).xyz - 1.0;
    float size = max(length(right), length(up));
    if (size == 0.0 || normalStrength == 0.0) return normal;
    return normalize(normalStrength * (bump.x * right + bump.y * up) / size + max(bump.z, 0.01) * normal);
}

// The GGX highlight of a lamp, seen along -Z, with Kelemen's visibility term.
float highlight(vec3 normal, vec3 lamp, float alpha) {
    vec3 between = normalize(lamp + vec3(0.0, 0.0, 1.0));
    float cosine = dot(normal, between), spread = cosine * cosine * (alpha * alpha - 1.0) + 1.0;
    return alpha * alpha / (4.0 * spread * spread * between.z * between.z) * max(dot(normal, lamp), 0.0);
}

// A bright sky over a dark floor, whose horizon roughness blurs.
vec3 surroundings(vec3 way, float rough) {
    float sky = smoothstep(-0.1 - 1.3 * rough, 0.1 + 1.3 * rough, way.y + 0.15);
    return mix(vec3(0.13, 0.12, 0.11), vec3(0.62, 0.66, 0.72), sky);
}

void main() {
    vec4 material = baseColour * surfaceColour * texture(colourMap, surfaceUv);
    vec3 alongX = dFdx(eyePosition), alongY = dFdy(eyePosition);
    vec2 uvX = dFdx(surfaceUv), uvY = dFdy(surfaceUv);

    vec3 albedo = paint == Materials ? material.rgb : paint == Clay ? vec3(0.70, 0.69, 0.68) : surfaceTint.rgb;
    if (paint == Heat) albedo = heatColour(surfaceTint.a);
    vec3 normal = normalize(eyeNormal);
    if (dot(normal, cross(alongX, alongY)) < 0.0) normal = -normal; // Both sides are lit, whichever way the faces wind.

    float metal = 0.0, rough = 0.65, open = 1.0;
    vec3 glow = vec3(0.0);
    if (paint == Materials) {
        metal = metallic, rough = roughness, glow = emission;
        if (hasMaps) {
            normal = bumped(normal, alongX, alongY, uvX, uvY);
            vec3 finish = texture(metalMap, surfaceUv).rgb, light = texture(emissionMap, surfaceUv).rgb;
            metal *= finish.b, rough *= finish.g, glow *= light * light;
            open = mix(1.0, texture(occlusionMap, surfaceUv).r, occlusionStrength);
        }
    }
    if (material.a < (cutoff < 0.0 ? stipple() : cutoff) || surfaceState.x > 0.5) discard;

    const vec3 keyLamp = vec3(-0.42, 0.52, 0.74), fillLamp = vec3(0.80, -0.05, 0.60);
    float key = max(dot(normal, keyLamp), 0.0), fill = max(dot(normal, fillLamp), 0.0);
    float rim = 1.0 - abs(normal.z), edge = rim * rim * rim;
    float alpha = max(rough * rough, 0.03);
    vec3 colour = albedo * albedo, mirror = mix(vec3(0.04), colour, metal);
    vec3 lit = (1.0 - metal) * colour *
               (open * (0.17 + 0.06 * normal.y) + 0.74 * key * vec3(1.03, 1.0, 0.95) + 0.2 * fill * vec3(0.9, 0.98, 1.12));
    lit += mirror * (0.74 * highlight(normal, keyLamp, alpha) + 0.2 * highlight(normal, fillLamp, alpha));
    lit += open * (mirror * mix(0.4, 1.0, metal) + 0.12 * edge) *
           surroundings(2.0 * normal.z * normal - vec3(0.0, 0.0, 1.0), rough);
    vec3 shown = sqrt(lit + glow);

    float outside = smoothstep(0.4, 0.6, surfaceState.y);
    shown = mix(shown, vec3(0.12 + 0.2 * dot(shown, vec3(0.33))) + 0.15 * shown, outside);
    pixel = xray ? vec4(mix(albedo, vec3(0.6, 0.75, 0.9), 0.5), 0.07 + 0.4 * rim * rim) : vec4(shown, 1.0);
}
