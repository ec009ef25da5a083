// Morph targets, then linear blend or dual quaternion skinning: held to `addMorph` and `deformed` in core/model.

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 colour;
in vec4 tint;
in vec2 state;
in vec4 joints0, weights0, joints1, weights1;
in vec3 offsetRun; // Where the vertex's entries start in `offsets`, as a column and a row, and how many they are.

// Five rows a joint: three of a matrix, then the real and dual parts of the rigid motion that follows it.
// For linear blending the matrix is the whole transform; for dual quaternions it is only the stretch.
layout(std140) uniform Joints { vec4 rows[4000]; };
uniform int influences; // In the attributes. 0 in the bind pose.
// A rig that is too large for the above has the same rows, and a joint and a weight for each slot, in tables.
uniform highp sampler2D rowTable, influenceTable;
uniform int tabledInfluences;
uniform highp sampler2D offsets; // Each entry is an offset and the number of its shape.
layout(std140) uniform Shapes { vec4 shares[4000]; }; // Four shapes to a row.
uniform bool morphed;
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

vec4 entry(highp sampler2D table, int index) {
    return texelFetch(table, ivec2(index & 4095, index >> 12), 0);
}

vec3 morphOffset() {
    vec3 sum = vec3(0.0);
    int first = int(offsetRun.x) + (int(offsetRun.y) << 12), count = morphed ? int(offsetRun.z) : 0;
    for (int index = 0; index < count; ++index) {
        vec4 offset = entry(offsets, first + index);
        int shape = int(offset.w);
        sum += shares[shape >> 2][shape & 3] * offset.xyz;
    }
    return sum;
}

mat3x4 matrix = mat3x4(0.0);
vec4 real = vec4(0.0), dual = vec4(0.0), leader = vec4(0.0);

void blend(float weight, mat3x4 jointMatrix, vec4 jointReal, vec4 jointDual) {
    if (leader == vec4(0.0)) leader = jointReal;
    matrix += weight * jointMatrix;
    if (dot(jointReal, leader) < 0.0) weight = -weight; // Take the short way round.
    real += weight * jointReal;
    dual += weight * jointDual;
}

void skin(inout vec3 point, inout vec3 facing) {
    for (int slot = 0; slot < influences; ++slot) {
        int row = int(slot < 4 ? joints0[slot & 3] : joints1[slot & 3]) * 5;
        float weight = slot < 4 ? weights0[slot & 3] : weights1[slot & 3];
        blend(weight, mat3x4(rows[row], rows[row + 1], rows[row + 2]), rows[row + 3], rows[row + 4]);
    }
    for (int slot = 0; slot < tabledInfluences; ++slot) {
        int place = gl_VertexID * tabledInfluences + slot;
        vec4 pair = entry(influenceTable, place >> 1);
        vec2 influence = (place & 1) == 0 ? pair.xy : pair.zw;
        int row = int(influence.x) * 5;
        blend(influence.y, mat3x4(entry(rowTable, row), entry(rowTable, row + 1), entry(rowTable, row + 2)),
              entry(rowTable, row + 3), entry(rowTable, row + 4));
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
    vec3 point = position + morphOffset(), facing = normal;
    if (influences + tabledInfluences > 0) skin(point, facing);
    vec4 eye = toEye * vec4(point, 1.0);
    eyePosition = eye.xyz;
    eyeNormal = mat3(toEye) * facing;
    surfaceUv = uv;
    surfaceColour = colour;
    surfaceTint = tint;
    surfaceState = state;
    gl_Position = toClip * eye;
}
