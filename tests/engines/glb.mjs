// A glTF as its JSON and its one buffer.
import { readFileSync, writeFileSync } from "node:fs";

export function readGlb(file) {
  const bytes = readFileSync(file);
  if (bytes.toString("latin1", 0, 4) !== "glTF") {
    const json = JSON.parse(bytes);
    const buffer = Buffer.from(json.buffers[0].uri.split(",")[1], "base64");
    delete json.buffers[0].uri;
    return { json, buffer };
  }
  const end = 20 + bytes.readUInt32LE(12);
  return { json: JSON.parse(bytes.subarray(20, end)), buffer: bytes.subarray(end + 8) };
}

export function packGlb({ json, buffer }) {
  const chunk = (type, content, fill) => {
    const padded = Buffer.concat([content, Buffer.alloc(-content.length & 3, fill)]);
    return Buffer.concat([Buffer.from(Uint32Array.of(padded.length).buffer), Buffer.from(type), padded]);
  };
  json.buffers = [{ byteLength: buffer.length }];
  const body = Buffer.concat([chunk("JSON", Buffer.from(JSON.stringify(json)), 32), chunk("BIN\0", buffer, 0)]);
  return Buffer.concat([Buffer.from("glTF"), Buffer.from(Uint32Array.of(2, 12 + body.length).buffer), body]);
}

export const writeGlb = (file, glb) => writeFileSync(file, packGlb(glb));
