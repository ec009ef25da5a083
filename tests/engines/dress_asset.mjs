// node dress_asset.mjs IN OUT SEED: gives a rigged humanoid, whose bones are named by their roles, one or more of every
// kind of thing that an artist's file holds. The seed chooses how many, where, and with what values.
import { readGlb, writeGlb } from "./glb.mjs";

const [input, output, seed] = process.argv.slice(2);
const glb = readGlb(input);
const { json } = glb;

let state = Number(seed) * 7919 + 1;
const random = (low = 0, high = 1) => low + ((state = (state * 48271) % 2147483647) / 2147483647) * (high - low);
const pick = (items) => items[Math.floor(random(0, items.length))];
const several = (make) => Array.from({ length: pick([1, 2, 3]) }, (_, index) => make(index));
const numbers = (count, low, high) => Array.from({ length: count }, () => random(low, high));
const unit = (count) => ((vector) => vector.map((value) => value / Math.hypot(...vector)))(numbers(count, -1, 1));
const properties = () => ({ label: `é "${Math.floor(random(0, 999))}"`, amount: Math.floor(random(1, 99)) / 4 });
const add = (owner, list, entry) => (owner[list] ??= []).push(entry) - 1;
const bone = (role) => json.nodes.findIndex((node) => node.name === role);
const extend = (owner, name, value) => {
  (owner.extensions ??= {})[name] = value;
  json.extensionsUsed = [...new Set([...(json.extensionsUsed ?? []), name])];
};

function view(bytes) {
  const byteOffset = glb.buffer.length;
  glb.buffer = Buffer.concat([glb.buffer, bytes, Buffer.alloc(-bytes.length & 3)]);
  return add(json, "bufferViews", { buffer: 0, byteOffset, byteLength: bytes.length });
}

function accessor(values, width) {
  const floats = Float32Array.from(values);
  const bound = (of) => Array.from({ length: width }, (_, at) => floats.filter((_, i) => i % width === at).reduce((a, b) => of(a, b)));
  const type = width === 1 ? "SCALAR" : `VEC${width}`;
  const bufferView = view(Buffer.from(floats.buffer));
  return add(json, "accessors", { bufferView, componentType: 5126, count: values.length / width, type, min: bound(Math.min), max: bound(Math.max) });
}

function node(name, parent, more = {}) {
  const index = add(json, "nodes", { name, translation: numbers(3, -0.03, 0.03), rotation: unit(4), ...more });
  if (parent !== undefined) add(parent, json.scenes.includes(parent) ? "nodes" : "children", index);
  return index;
}

/** A small triangle with every attribute. */
function prop(name) {
  const each = (make) => [0, 1, 2].flatMap(make);
  const attributes = {
    POSITION: accessor([0, 0, 0, random(0.01, 0.02), 0, 0, 0, random(0.01, 0.02), 0], 3),
    NORMAL: accessor(each(() => [0, 0, 1]), 3),
    TANGENT: accessor(each(() => [1, 0, 0, -1]), 4),
    TEXCOORD_0: accessor(numbers(6), 2),
    TEXCOORD_1: accessor(numbers(6), 2),
    COLOR_0: accessor(numbers(12), 4),
    COLOR_1: accessor(numbers(12), 4),
    _CLOTH: accessor(numbers(3), 1),
  };
  const targets = several(() => ({ POSITION: accessor(numbers(9, -0.01, 0.01), 3) }));
  const primitive = { attributes, targets, material: paints[0] };
  extend(primitive, "KHR_materials_variants", { mappings: paints.map((material, index) => ({ material, variants: [index] })) });
  const extras = { targetNames: targets.map((_, index) => `${name}Shape${index}`), uvSetNames: ["Atlas", "Lightmap"] };
  return add(json, "meshes", { name: `${name}Geometry`, primitives: [primitive], weights: numbers(targets.length), extras });
}

const [stage] = json.scenes;
const limbs = ["hand_l", "hand_r", "head", "foot_l", "pelvis", "lowerarm_r"].map((role) => json.nodes[bone(role)]);
Object.assign(json.asset, { generator: "test", copyright: `© ${seed} Studio`, extras: { author: "A. Maker", title: "Hero" } });
const paints = [0, 1].map((index) =>
  add(json, "materials", {
    name: `Paint${index}`,
    pbrMetallicRoughness: { baseColorFactor: [...numbers(3), 1], metallicFactor: random(), roughnessFactor: random() },
    extras: properties(),
  }),
);
extend(json.materials[paints[1]], "KHR_materials_clearcoat", { clearcoatFactor: random() });
extend(json, "KHR_materials_variants", { variants: [{ name: "Blue" }, { name: "Red" }] });
pick(limbs).extras = properties();

const sockets = several((index) => node(`Socket${index}`, pick(limbs), { extras: properties() }));
node("Muzzle", json.nodes[sockets[0]], { scale: Array(3).fill(random(0.5, 2)) });
const group = json.nodes[node("Set", stage, { extras: properties() })];
extend(group, "STUDIO_tags", { tags: ["hero"], node: sockets[0] });
const badge = node("Badge", json.nodes[bone("head")], { mesh: prop("Badge"), extras: properties() });
extend(json.nodes[node("Proxy", group, { mesh: prop("Proxy") })], "KHR_node_visibility", { visible: false });
const rock = prop("Rock");
several((index) => node(`Rock${index}`, group, { mesh: rock }));
extend(json.nodes[node("Near", group, { mesh: prop("Near") })], "MSFT_lod", { ids: several((index) => node(`Far${index}`, undefined, { mesh: prop(`Far${index}`) })) });
node("Spare", json.scenes[add(json, "scenes", { name: "Wardrobe" })], { mesh: prop("Spare") });

const perspective = { yfov: random(0.3, 1), aspectRatio: 1.5, znear: 0.1, zfar: 100 };
const camera = node("Camera", stage, { camera: add(json, "cameras", { type: "perspective", perspective }), translation: [0, 1, 3] });
const spot = { innerConeAngle: 0.2, outerConeAngle: random(0.3, 1) };
extend(json, "KHR_lights_punctual", { lights: [{ type: "spot", color: numbers(3), intensity: random(1, 50), spot }] });
extend(json.nodes[node("Lamp", pick([stage, group, ...limbs]))], "KHR_lights_punctual", { light: 0 });

const times = accessor([0, 7 / 24, 1], 1);
function clip(name, ...channels) {
  const samplers = channels.map(([, , values, width]) => ({ input: times, output: accessor(values, width) }));
  add(json, "animations", { name, samplers, channels: channels.map(([node, path], sampler) => ({ sampler, target: { node, path } })) });
}
const [sine, size] = [random(0.2, 0.5), random(1.2, 1.6)];
clip("Wave", [bone("upperarm_l"), "rotation", [0, 0, 0, 1, 0, 0, sine, Math.sqrt(1 - sine * sine), 0, 0, 0, 1], 4],
  [bone("head"), "scale", [1, 1, 1, size, size, size, 1, 1, 1], 3]);
clip("Talk", [badge, "weights", numbers(3 * json.meshes[json.nodes[badge].mesh].weights.length), 1]);
clip("Dolly", [camera, "translation", numbers(9, 1, 3), 3]);

const humanBones = { hips: "pelvis", spine: "spine_01", head: "head" };
for (const [name, role] of Object.entries({ UpperArm: "upperarm", LowerArm: "lowerarm", Hand: "hand", UpperLeg: "thigh", LowerLeg: "calf", Foot: "foot" }))
  Object.assign(humanBones, { [`left${name}`]: `${role}_l`, [`right${name}`]: `${role}_r` });
for (const [name, role] of Object.entries({ chest: "spine_02", upperChest: "spine_03", neck: "neck_01" })) humanBones[name] = role;
const pixel = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
const thumbnailImage = add(json, "images", { mimeType: "image/png", bufferView: view(Buffer.from(pixel, "base64")) });
extend(json, "VRMC_vrm", {
  specVersion: "1.0",
  meta: {
    name: "Hero", authors: ["A. Maker"], licenseUrl: "https://vrm.dev/licenses/1.0/", thumbnailImage,
    copyrightInformation: json.asset.copyright, avatarPermission: "everyone", commercialUsage: pick(["personalProfit", "corporation"]),
    creditNotation: "unnecessary", modification: "allowModification", allowRedistribution: true, allowExcessivelyViolentUsage: true,
  },
  humanoid: { humanBones: Object.fromEntries(Object.entries(humanBones).map(([name, role]) => [name, { node: bone(role) }])) },
  expressions: { preset: { happy: { morphTargetBinds: [{ node: badge, index: 0, weight: random() }] } } },
  firstPerson: { meshAnnotations: [{ node: badge, type: "thirdPersonOnly" }] },
  lookAt: { type: "expression", offsetFromHeadBone: numbers(3, 0, 0.1) },
});
const strand = node("Strand", json.nodes[bone("head")]);
extend(json, "VRMC_springBone", {
  specVersion: "1.0",
  colliders: [{ node: bone("lowerarm_r"), shape: { capsule: { offset: numbers(3, 0, 0.1), tail: numbers(3, 0, 0.1), radius: random(0.02, 0.1) } } }],
  colliderGroups: [{ colliders: [0] }],
  springs: [{ joints: [{ node: strand, stiffness: random(), hitRadius: 0.02 }, { node: node("StrandTip", json.nodes[strand]) }], colliderGroups: [0] }],
});
extend(json.materials[paints[0]], "VRMC_materials_mtoon", { specVersion: "1.0", shadeColorFactor: numbers(3) });
writeGlb(output, glb);
