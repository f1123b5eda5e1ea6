// page.js FILE: puts the page's markup, style, script and engine into one file.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { bundle, inWeb } from "./bundle.js";

const MOST_BYTES = 4_000_000;

const path = process.argv[2];
const minify = true;
const worker = await bundle("src/page/worker.ts", { minify });
const script = await bundle("src/page/main.ts", { minify, define: { WORKER_SOURCE: JSON.stringify(worker) } });
const parts = {
  style: await bundle("src/page/page.css", { minify }),
  script,
  scriptHash: `sha256-${createHash("sha256").update(script).digest("base64")}`,
  engine: gzipSync(readFileSync(inWeb("target/bound/engine_bg.wasm")), { level: 9 }).toString("base64"),
};
const page = Buffer.from(readFileSync(inWeb("src/page/page.html"), "utf8").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]));
if (page.length > MOST_BYTES) throw new Error(`the page has ${page.length} bytes, and may have ${MOST_BYTES}`);
mkdirSync(dirname(path), { recursive: true });
writeFileSync(path, page);
console.log(`Wrote ${path}: ${(page.length / 1e6).toFixed(2)} MB`);
