import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { BROWSERS } from "./browsers.js";

export const inWeb = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** A script or a style sheet with all that it imports, as text. */
export async function bundle(entry, options = {}) {
  const settings = { absWorkingDir: inWeb(""), entryPoints: [entry], bundle: true, write: false, charset: "utf8" };
  const { outputFiles } = await build({ ...settings, target: Object.entries(BROWSERS).map((browser) => browser.join("")), ...options });
  return outputFiles[0].text;
}
