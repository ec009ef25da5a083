// Plays a GLB's first clip on a VRM in three-vrm, sixty steps a second, and prints as JSON where the named nodes go.
import { readFileSync } from "node:fs";
import { VRMLoaderPlugin } from "@pixiv/three-vrm";
import { AnimationMixer, Texture, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

const [avatar, clip, steps, ...names] = process.argv.slice(2);
const loader = new GLTFLoader()
  .register((parser) => new VRMLoaderPlugin(parser))
  .register(() => ({ name: "blank-textures", loadTexture: async () => new Texture() })); // Node decodes no images.
const load = (file) => loader.parseAsync(new Uint8Array(readFileSync(file)).buffer, "");
const { scene, userData } = await load(avatar);
const { animations } = await load(clip);
const mixer = new AnimationMixer(scene);
mixer.clipAction(animations[0]).play();
const frames = [];
for (let step = 0; step < Number(steps); ++step) {
  mixer.setTime(step / 60);
  scene.updateMatrixWorld(true);
  userData.vrm.springBoneManager.update(1 / 60);
  scene.updateMatrixWorld(true);
  frames.push(names.map((name) => scene.getObjectByName(name).getWorldPosition(new Vector3()).toArray()));
}
console.log(JSON.stringify(frames));
