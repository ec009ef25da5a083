// Linear blend and dual quaternion skinning, held to `deformed` in core/skin/deform.h.

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 colour;
in vec4 tint;
in vec2 state;
in vec4 joints0, weights0, joints1, weights1;

// Five rows a joint: three of a matrix, then the real and dual parts of the rigid motion that follows it.
// For linear blending the matrix is the whole transform; for dual quaternions it is only the stretch.
layout(std140) uniform Joints { vec4 rows[4000]; };
uniform int influences; // 0 in the bind pose.
uniform bool dualQuaternions;
uniform mat4 toEye, toClip;

out vec3 eyePosition;
out vec3 eyeNormal;
out vec2 surfaceUv;
out vec4 surfaceColour;
out vec4 surfaceTint;
out vec2 surfaceState;

vec3 rotated(vec4 turn, vec3 v) {
    return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}

void skin(inout vec3 point, inout vec3 facing) {
    mat3x4 matrix = mat3x4(0.0);
    vec4 real = vec4(0.0), dual = vec4(0.0);
    vec4 leader = rows[int(joints0.x) * 5 + 3];
    for (int slot = 0; slot < influences; ++slot) {
        int row = int(slot < 4 ? joints0[slot & 3] : joints1[slot & 3]) * 5;
        float weight = slot < 4 ? weights0[slot & 3] : weights1[slot & 3];
        matrix += weight * mat3x4(rows[row], rows[row + 1], rows[row + 2]);
        if (dot(rows[row + 3], leader) < 0.0) weight = -weight; // Take the short way round.
        real += weight * rows[row + 3];
        dual += weight * rows[row + 4];
    }
    point = vec4(point, 1.0) * matrix;
    facing = vec4(facing, 0.0) * matrix;
    if (dualQuaternions) {
        dual /= length(real);
        real = normalize(real);
        point = rotated(real, point) + 2.0 * (real.w * dual.xyz - dual.w * real.xyz + cross(real.xyz, dual.xyz));
        facing = rotated(real, facing);
    }
}

void main() {
    vec3 point = position, facing = normal;
    if (influences > 0) skin(point, facing);
    vec4 eye = toEye * vec4(point, 1.0);
    eyePosition = eye.xyz;
    eyeNormal = mat3(toEye) * facing;
    surfaceUv = uv;
    surfaceColour = colour;
    surfaceTint = tint;
    surfaceState = state;
    gl_Position = toClip * eye;
}
