// Runs the Khronos validator on each file given, and prints one line for each error. Exits 1 if there are any.
import { readFileSync } from "node:fs";
import validator from "gltf-validator";

for (const file of process.argv.slice(2)) {
  const report = await validator.validateBytes(new Uint8Array(readFileSync(file)), { maxIssues: 1000 });
  for (const issue of report.issues.messages.filter((message) => message.severity === 0)) {
    console.log(`${file}: ${issue.code} ${issue.pointer}: ${issue.message}`);
    process.exitCode = 1;
  }
}
