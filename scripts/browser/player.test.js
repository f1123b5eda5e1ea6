// Plays reports in headless Chromium, and compares the page with `samegame check`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const program = process.env.SAMEGAME ?? fileURLToPath(new URL("../../target/release/samegame", import.meta.url));
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
const HOSTILE = `<img src=x onerror="document.title='run'">'&amp;`;
after(() => browser.close());

async function openReport(context, rules, viewport) {
  const cwd = mkdtempSync(join(tmpdir(), "samegame-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  const samegame = (line) => execFileSync(program, line.split(" "), { cwd, encoding: "utf8", stdio: "pipe" });
  samegame("generate --count 2 --out-dir .");
  renameSync(join(cwd, "igra.02.in"), join(cwd, `${HOSTILE}.in`));
  samegame(`solve . --playouts 3000 --seed 1 ${rules}`);
  samegame(`report . ${rules}`);
  const page = await browser.newPage({ viewport, offline: true });
  page.on("pageerror", assert.ifError);
  await page.goto(pathToFileURL(join(cwd, "report.html")).href);
  return { page, boards: JSON.parse(samegame(`check . --json ${rules}`)).boards };
}

/** The board as it is drawn, read back from where its letters stand. */
const drawnBoard = (player) => player.locator(".board").evaluate((svg) => {
  const rows = Array.from({ length: 15 }, () => Array(15).fill("-"));
  for (const letter of svg.querySelectorAll("text")) {
    rows[Math.floor(letter.getAttribute("y") / 10)][Math.floor(letter.getAttribute("x") / 10)] = letter.textContent;
  }
  return rows.map((row) => row.join(""));
});

for (const rules of ["--rules contest", "--rules standard", "--close-columns false --min-group 3"]) {
  test(`stepping to the end agrees with check: ${rules}`, async (context) => {
    const { page, boards } = await openReport(context, rules, { width: 1000, height: 800 });
    for (const [index, board] of boards.entries()) {
      await page.getByRole("link", { name: board.board }).click();
      const player = page.locator(`#game-${index} .player`);
      await player.getByRole("button", { name: "Step" }).click();
      assert.equal(await player.locator("path").count(), 2, "the next group is marked");
      for (let move = 1; move < board.moves; move++) await page.keyboard.press("ArrowRight");
      assert.deepEqual(await drawnBoard(player), board.final_board);
      assert.equal(await player.locator(".score").textContent(), String(board.score));
    }
  });
}

test("it plays and scrubs at phone width, and names stay text", async (context) => {
  const { page, boards } = await openReport(context, "--rules contest", { width: 360, height: 700 });
  const [player, last] = [page.locator("#game-0 .player"), boards[0].moves];
  await player.locator("input").fill(String(last - 2));
  await player.getByRole("button", { name: "Play" }).click();
  await player.getByText(`${last} of ${last}`).waitFor();
  await page.keyboard.press("Home");
  assert.equal(await player.locator(".turn").textContent(), `0 of ${last}`);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  assert.equal(await page.locator("summary b").first().textContent(), HOSTILE);
  assert.deepEqual([await page.title(), await page.locator("img").count()], ["SameGame report", 0]);
});
