// The program, which judges what the pages show.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const PAGE = process.env.SAMEGAME_PAGE ?? inProject("web/target/samegame.html");
const program = process.env.SAMEGAME ?? inProject("target/release/samegame");

export function newFolder(context) {
  const cwd = mkdtempSync(join(tmpdir(), "samegame-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  const path = (name) => join(cwd, name);
  return {
    path,
    read: (name) => readFileSync(path(name), "utf8"),
    write: (name, content) => writeFileSync(path(name), content),
    samegame: (line) => execFileSync(program, line.split(" "), { cwd, encoding: "utf8", stdio: "pipe" }),
  };
}
