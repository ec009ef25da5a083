// Loads a GLB in Babylon.js and prints what it found as JSON: load_babylon.mjs FILE CLIP SECONDS. See readers.h.
import { readFileSync } from "node:fs";
import babylon from "babylonjs";
import "babylonjs-loaders";

const [file, clipName, seconds] = process.argv.slice(2);
babylon.Logger.LogLevels = babylon.Logger.ErrorLogLevel;
const scene = new babylon.Scene(new babylon.NullEngine());
scene.useRightHandedSystem = true;
await babylon.AppendSceneAsync(new Uint8Array(readFileSync(file)), scene, {
  pluginExtension: ".glb",
  pluginOptions: { gltf: { animationStartMode: 0 } },
});
const meshes = scene.meshes.filter((mesh) => mesh.getTotalVertices() > 0);

function inWorld(dataOf, transform) {
  for (const node of scene.transformNodes) node.computeWorldMatrix(true);
  for (const skeleton of scene.skeletons) skeleton.prepare(true);
  return meshes.flatMap((mesh) => {
    const data = dataOf(mesh), world = mesh.computeWorldMatrix(true);
    return Array.from({ length: data.length / 3 }, (_, at) => transform(babylon.Vector3.FromArray(data, 3 * at), world).asArray());
  });
}

const positions = () => inWorld((mesh) => mesh.getPositionData(true, true), babylon.Vector3.TransformCoordinates);
const rateOf = (group) => group.targetedAnimations[0].animation.framePerSecond;
const rest = positions();
const normals = inWorld((mesh) => mesh.getVerticesData("normal"), babylon.Vector3.TransformNormal);
const clip = scene.getAnimationGroupByName(clipName);
clip.start();
clip.goToFrame(Number(seconds) * rateOf(clip));

const materialOf = (material) => ({
  colour: [...material.albedoColor.asArray(), material.alpha],
  metallic: material.metallic,
  roughness: material.roughness,
  maps: Object.entries({ colour: material.albedoTexture, normal: material.bumpTexture, roughness: material.metallicTexture })
    .filter(([, texture]) => texture)
    .map(([name]) => name),
});
console.log(
  JSON.stringify({
    bones: scene.skeletons[0].bones.map((bone) => bone.name),
    seconds: clip.to / rateOf(clip),
    rest,
    normals,
    posed: positions(),
    materials: Object.fromEntries(meshes.map(({ material }) => [material.name, materialOf(material)])),
  }),
);
scene.getEngine().dispose();
