// Loads a VRM with @pixiv/three-vrm, which throws if a required bone is missing, and prints what it found as JSON.
import { readFileSync } from "node:fs";
import { VRMLoaderPlugin } from "@pixiv/three-vrm";
import { Texture } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

const loader = new GLTFLoader()
  .register((parser) => new VRMLoaderPlugin(parser))
  .register(() => ({ name: "blank-textures", loadTexture: async () => new Texture() })); // Node decodes no images.
const { vrm } = (await loader.parseAsync(new Uint8Array(readFileSync(process.argv[2])).buffer, "")).userData;
console.log(
  JSON.stringify({
    meta: vrm.meta,
    bones: Object.fromEntries(Object.entries(vrm.humanoid.rawHumanBones).map(([bone, { node }]) => [bone, node.name])),
    springJoints: vrm.springBoneManager?.joints.size ?? 0,
    colliders: vrm.springBoneManager?.colliders.length ?? 0,
  }),
);
