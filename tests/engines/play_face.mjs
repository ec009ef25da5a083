// Plays a VRM's face in @pixiv/three-vrm, and prints as JSON where its vertices go: for each expression and gaze, the
// mean place and the mean move of those that move.
import { readFileSync } from "node:fs";
import { VRMLoaderPlugin } from "@pixiv/three-vrm";
import { Texture, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

const loader = new GLTFLoader()
  .register((parser) => new VRMLoaderPlugin(parser))
  .register(() => ({ name: "blank-textures", loadTexture: async () => new Texture() })); // Node decodes no images.
const { vrm } = (await loader.parseAsync(new Uint8Array(readFileSync(process.argv[2])).buffer, "")).userData;

function vertices() {
  vrm.update(0);
  vrm.scene.updateMatrixWorld(true);
  const all = [];
  vrm.scene.traverse((mesh) => {
    if (!mesh.isMesh) return;
    for (let index = 0; index < mesh.geometry.attributes.position.count; ++index)
      all.push(mesh.getVertexPosition(index, new Vector3()).applyMatrix4(mesh.matrixWorld));
  });
  return all;
}

const rest = vertices();

function change() {
  const [place, move] = [new Vector3(), new Vector3()];
  let count = 0;
  vertices().forEach((vertex, index) => {
    if (vertex.distanceTo(rest[index]) < 1e-3) return;
    place.add(rest[index]);
    move.add(vertex.sub(rest[index]));
    ++count;
  });
  return { count, place: place.divideScalar(count || 1).toArray(), move: move.divideScalar(count || 1).toArray() };
}

const found = { custom: Object.keys(vrm.expressionManager?.customExpressionMap ?? {}).length };
for (const name of ["blink", "blinkLeft", "aa", "ih", "ou", "ee", "oh"]) {
  vrm.expressionManager?.setValue(name, 1);
  found[name] = change();
  vrm.expressionManager?.setValue(name, 0);
}
for (const [name, x, y] of [
  ["left", 1, 0],
  ["right", -1, 0],
  ["up", 0, 1],
]) {
  vrm.lookAt?.lookAt(vrm.lookAt.getLookAtWorldPosition(new Vector3()).add(new Vector3(x, y, 1)));
  found[name] = change();
}
console.log(JSON.stringify(found));
