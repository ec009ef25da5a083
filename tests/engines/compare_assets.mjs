// node compare_assets.mjs JOBS.json FORMATS.md: holds each output against the asset that it was made from, and prints
// every difference that the manual's table does not allow. three.js reads the files, and FBX goes through Autodesk's
// SDK first. A job is {source, output, steps, roles}: `steps` are the formats and the command that it went through, and
// `roles` gives the role of each of the output's bones.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { AnimationMixer, LoopOnce, Texture, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { packGlb, readGlb } from "./glb.mjs";

const [jobs, manual] = process.argv.slice(2).map((file) => readFileSync(file, "utf8"));
const converter = fileURLToPath(new URL("node_modules/fbx2gltf/bin/Linux/FBX2glTF", import.meta.url));
/** What FBX2glTF passes on. The other kinds are checked in the files that are made from an FBX. */
const seenInFbx = new Set(["nodes", "places", "node properties", "shapes", "cameras", "clips", "motion", "morph names"]);

/** The rows "| `kind`, `kind` | step, step | why |". */
const allowed = [...manual.matchAll(/^\| (`[^|]+`) \| ([^|]+) \|/gm)].map(([, kinds, steps]) => ({
  kinds: kinds.replaceAll("`", "").split(", "),
  steps: steps.toLowerCase().replaceAll("`", "").split(", "),
}));

function throughSdk(file) {
  execFileSync(converter, ["-b", "--user-properties", "--anim-framerate", "bake24", "--fbx-temp-dir", dirname(file), "-i", file, "-o", `${file}.glb`]);
  return `${file}.glb`;
}

/** Every fact about a file, under the key "kind: name". */
async function factsOf(file, roles) {
  const glb = readGlb(file.endsWith(".fbx") ? throughSdk(file) : file);
  const { json } = glb;
  const given = structuredClone(json);
  // Every node is loaded, in one scene, whatever scene or level of detail it belongs to.
  const children = new Set(json.nodes.flatMap((node) => node.children ?? []));
  Object.assign(json, { scene: 0, scenes: [{ nodes: [...json.nodes.keys()].filter((index) => !children.has(index)) }] });
  const loader = new GLTFLoader().register(() => ({ name: "blank-textures", loadTexture: async () => new Texture() }));
  const { scene, animations, parser } = await loader.parseAsync(new Uint8Array(packGlb(glb)).buffer, "");
  const objects = await parser.getDependencies("node");
  const parents = new Map(given.nodes.flatMap((node, index) => (node.children ?? []).map((child) => [child, index])));
  for (const [index, node] of given.nodes.entries())
    for (const lower of node.extensions?.MSFT_lod?.ids ?? []) if (parents.has(index)) objects[parents.get(index)].add(objects[lower]);
  scene.updateMatrixWorld(true);

  const facts = Object.assign(new Map(), { hidden: new Set() });
  const note = (kind, name, value) => value !== undefined && facts.set(`${kind}: ${name}`, value);
  const nameOf = (index) => roles[given.nodes[index]?.name] ?? given.nodes[index]?.name;
  const isBone = (index) => given.nodes[index].name in roles;
  const world = (index, point = [0, 0, 0]) => objects[index].localToWorld(new Vector3(...point)).toArray();
  const meshesOf = (index) => (objects[index].isMesh ? [objects[index]] : objects[index].children.filter((child) => child.isMesh && !objects.includes(child)));
  const boxOf = (index) => {
    const box = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
    for (const mesh of meshesOf(index))
      for (let vertex = 0; vertex < mesh.geometry.attributes.position.count; ++vertex)
        mesh.localToWorld(mesh.getVertexPosition(vertex, new Vector3())).toArray().forEach((value, axis) => {
          box[axis] = Math.min(box[axis], value);
          box[axis + 3] = Math.max(box[axis + 3], value);
        });
    return box;
  };
  const named = (value) => JSON.parse(JSON.stringify(value), (key, entry) => (key === "node" ? nameOf(entry) : entry));

  note("credit", "copyright", given.asset.copyright);
  for (const key of ["author", "title"]) note("credit", key, given.asset.extras?.[key]);
  for (const { name, nodes } of given.scenes.slice(1)) note("scenes", name, nodes.map(nameOf));
  const variants = given.extensions?.KHR_materials_variants?.variants;
  for (const { name, extras, extensions, pbrMetallicRoughness: pbr } of given.materials ?? []) {
    note("materials", name, [pbr?.baseColorFactor, pbr?.metallicFactor, pbr?.roughnessFactor]);
    note("material properties", name, extras);
    note("shading", name, extensions);
  }
  for (const [index, node] of given.nodes.entries()) {
    const name = nameOf(index);
    const user = node.extras?.fromFBX?.userProperties;
    note("node properties", name, user ? Object.fromEntries(Object.entries(user).map(([key, { value }]) => [key, value])) : node.extras);
    note(isBone(index) ? "bones" : "nodes", name, true);
    if (isBone(index)) {
      if (!/^root$|_end/.test(name)) note("joints", name, world(index));
      continue;
    }
    const lower = given.nodes.some((other) => other.extensions?.MSFT_lod?.ids.includes(index));
    const inLevels = lower || node.extensions?.MSFT_lod;
    if (!inLevels) note(node.mesh === undefined ? "parents" : "mesh parents", name, nameOf(parents.get(index)) ?? "");
    note("visibility", name, node.extensions?.KHR_node_visibility?.visible);
    note("levels", name, node.extensions?.MSFT_lod?.ids.map(nameOf));
    if (node.extensions?.STUDIO_tags) note("extensions", name, named(node.extensions.STUDIO_tags));
    const light = given.extensions?.KHR_lights_punctual?.lights[node.extensions?.KHR_lights_punctual?.light];
    if (light) note("lights", name, [light.type, light.color, light.intensity, light.spot, world(index, [0, 0, -1])]);
    if (node.camera !== undefined) note("cameras", name, [given.cameras[node.camera].perspective.yfov, world(index)]);
    if (node.mesh === undefined) {
      if (node.camera === undefined && !light) note(node.children?.some((child) => given.nodes[child].mesh !== undefined) ? "groups" : "places", name, [world(index), world(index, [0.1, 0.2, 0.3])]);
      continue;
    }
    const mesh = given.meshes[node.mesh];
    const [drawn] = meshesOf(index);
    const values = (attribute) => drawn.geometry.attributes[attribute]?.count === 3 ? [...drawn.geometry.attributes[attribute].array] : undefined;
    const turned = (attribute) => drawn.geometry.attributes[attribute]?.count === 3
      ? new Vector3().fromBufferAttribute(drawn.geometry.attributes[attribute], 0).transformDirection(drawn.matrixWorld).toArray() : undefined;
    note("shapes", name, boxOf(index));
    if (node.extensions?.KHR_node_visibility?.visible === false || given.scenes.slice(1).some(({ nodes }) => nodes.includes(index)))
      facts.hidden.add(name);
    note("normals", name, turned("normal"));
    note("tangents", name, turned("tangent") && [turned("tangent"), values("tangent")[3]]);
    note("UV sets", name, values("uv") && [values("uv"), values("uv1"), mesh.extras?.uvSetNames]);
    note("colour sets", name, values("color") && [values("color"), values("color_1")]);
    note("attributes", name, values("_cloth"));
    note("morph names", name, mesh.extras?.targetNames ?? mesh.primitives[0].targets?.map((target) => given.accessors[target.POSITION].name));
    note("morph weights", name, mesh.weights);
    note("variants", name, mesh.primitives[0].extensions?.KHR_materials_variants?.mappings.map((mapping) =>
      [given.materials[mapping.material].name, mapping.variants.map((variant) => variants[variant].name)]));
  }

  const { VRMC_vrm: vrm, VRMC_springBone: springs } = given.extensions ?? {};
  if (vrm) {
    note("VRM", "terms", { ...vrm.meta, thumbnailImage: given.images?.[vrm.meta.thumbnailImage]?.mimeType });
    note("VRM", "face", named([vrm.expressions, vrm.firstPerson]));
    note("VRM", "eyes", world(vrm.humanoid.humanBones.head.node, vrm.lookAt?.offsetFromHeadBone));
    note("VRM", "springs", springs && named(springs.springs));
    note("VRM", "colliders", springs?.colliders.map(({ node, shape: { capsule } }) => [nameOf(node), world(node, capsule.offset), world(node, capsule.tail), capsule.radius]));
  }

  for (const clip of animations) {
    note("clips", clip.name, clip.duration);
    const mixer = new AnimationMixer(scene);
    mixer.clipAction(clip).setLoop(LoopOnce).play();
    mixer.setTime(7 / 24);
    scene.updateMatrixWorld(true);
    for (const [index, node] of given.nodes.entries()) {
      if (node.camera !== undefined) note("motion", `${clip.name} ${nameOf(index)}`, world(index));
      if (node.name === "Badge" || (node.mesh !== undefined && meshesOf(index)[0].geometry.attributes.position.count > 3))
        note("motion", `${clip.name} ${nameOf(index)}`, boxOf(index));
    }
    mixer.stopAllAction();
  }
  return facts;
}

function agree(a, b, tolerance) {
  if (typeof a === "number" && typeof b === "number") return Math.abs(a - b) <= tolerance * Math.max(1, Math.abs(a));
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => agree(a[key], b[key], tolerance));
}

const sources = new Map();
let compared = 0;
for (const { source, sourceRoles, output, steps, roles } of JSON.parse(jobs)) {
  if (!sources.has(source)) sources.set(source, await factsOf(source, sourceRoles));
  const after = await factsOf(output, roles);
  const excused = allowed.filter((row) => row.steps.some((step) => steps.includes(step))).flatMap((row) => row.kinds);
  for (const [key, before] of sources.get(source)) {
    const [kind, name] = key.split(": ");
    // The SDK's converter keeps a hidden object's node and leaves out its mesh.
    const isLeftOut = output.endsWith(".fbx") && sources.get(source).hidden.has(name) && kind !== "nodes";
    const value = isLeftOut ? undefined : before;
    if (excused.includes(kind) || (output.endsWith(".fbx") && !seenInFbx.has(kind))) continue;
    // New joints and weights move the same clip's vertices by a little.
    const tolerance = kind === "motion" && (steps.includes("rig") || steps.includes("skin")) ? 0.06 : 2e-3;
    ++compared;
    if (agree(value, after.get(key), tolerance)) continue;
    console.log(`${steps.join(" > ")}: ${key} was ${JSON.stringify(value)} and is ${JSON.stringify(after.get(key))}`);
    process.exitCode = 1;
  }
}
if (!process.exitCode) console.log(compared);
