// Loads a GLB in PlayCanvas and prints what it found as JSON: load_playcanvas.mjs FILE CLIP SECONDS. See readers.h.
import { readFileSync } from "node:fs";
import * as pc from "playcanvas";

const [file, clipName, seconds] = process.argv.slice(2);
const canvas = { id: "none", width: 1, height: 1, getBoundingClientRect: () => ({ width: 1, height: 1 }) };
const app = new pc.AppBase(canvas);
app.init(
  Object.assign(new pc.AppOptions(), {
    graphicsDevice: new pc.NullGraphicsDevice(canvas),
    componentSystems: [pc.RenderComponentSystem, pc.AnimComponentSystem],
    resourceHandlers: [pc.ContainerHandler, pc.RenderHandler, pc.MaterialHandler, pc.TextureHandler],
  }),
);

// Node decodes no images.
function blankImage(_, done) {
  const image = new pc.Asset("blank", "texture");
  image.resource = new pc.Texture(app.graphicsDevice);
  image.loaded = true;
  done(null, image);
}

const contents = new Uint8Array(readFileSync(file)).buffer;
const asset = new pc.Asset("model", "container", { url: "model.glb", contents }, null, { image: { processAsync: blankImage } });
await new Promise((resolve, reject) => {
  asset.once("load", resolve);
  asset.once("error", reject);
  app.assets.add(asset);
  app.assets.load(asset);
});
const entity = asset.resource.instantiateRenderEntity();
app.root.addChild(entity);
const instances = entity.findComponents("render").flatMap((render) => render.meshInstances);

function rowsOf(mesh, semantic, width) {
  const data = [];
  return Array.from({ length: mesh.getVertexStream(semantic, data) }, (_, at) => data.slice(width * at, width * (at + 1)));
}

let updates = 0;

// What the engine's vertex shader would do with its matrices. It keeps morph targets on the graphics card alone.
function positionsOf({ mesh, node, skinInstance }) {
  const points = rowsOf(mesh, pc.SEMANTIC_POSITION, 3).map((row) => new pc.Vec3(row));
  if (skinInstance) {
    skinInstance._updateMatrices(node, ++updates);
    const joints = rowsOf(mesh, pc.SEMANTIC_BLENDINDICES, 4), weights = rowsOf(mesh, pc.SEMANTIC_BLENDWEIGHT, 4);
    points.forEach((point, at) => {
      const moved = joints[at].map((joint, slot) => skinInstance.matrices[joint].transformPoint(point).mulScalar(weights[at][slot]));
      point.copy(moved.reduce((sum, part) => sum.add(part)));
    });
  }
  return points.map((point) => node.getWorldTransform().transformPoint(point).toArray());
}

const rest = instances.flatMap(positionsOf);
const normals = instances.flatMap(({ mesh, node }) =>
  rowsOf(mesh, pc.SEMANTIC_NORMAL, 3).map((row) => node.getWorldTransform().transformVector(new pc.Vec3(row)).toArray()),
);
const clip = asset.resource.animations.map((animation) => animation.resource).find(({ name }) => name === clipName);
entity.addComponent("anim", { activate: true }).assignAnimation("clip", clip);
entity.anim.update(0);
entity.anim.update(Number(seconds));

const materialOf = (material) => ({
  colour: [...material.diffuse.clone().linear().toArray().slice(0, 3), material.opacity],
  metallic: material.metalness,
  roughness: material.glossInvert ? material.gloss : 1 - material.gloss,
  maps: Object.entries({ colour: material.diffuseMap, normal: material.normalMap, roughness: material.glossMap })
    .filter(([, texture]) => texture)
    .map(([name]) => name),
});
console.log(
  JSON.stringify({
    bones: instances.find(({ skinInstance }) => skinInstance).skinInstance.bones.map((bone) => bone.name),
    seconds: clip.duration,
    rest,
    normals,
    posed: instances.flatMap(positionsOf),
    materials: Object.fromEntries(instances.map(({ material }) => [material.name, materialOf(material)])),
  }),
);
