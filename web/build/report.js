// Writes the report's script and style into the crate, which must build without Node. With --check, only compares them.
import { readFileSync, writeFileSync } from "node:fs";
import { bundle, inWeb } from "./bundle.js";

const BANNER = "/* Generated from web/src by `node web/build/report.js`. */\n";

for (const [entry, name] of [["main.ts", "generated.js"], ["report.css", "generated.css"]]) {
  const path = inWeb(`../src/view/report/${name}`);
  const text = BANNER + (await bundle(`src/report/${entry}`, { minify: true }));
  if (!process.argv.includes("--check")) {
    writeFileSync(path, text);
  } else if (readFileSync(path, "utf8") !== text) {
    console.error(`${path} is stale; run \`node web/build/report.js\``);
    process.exitCode = 1;
  }
}
