// Plays reports in headless Chromium, and compares the page with `samegame check`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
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

/** Makes the checkpoint of igra.01 tell of eight hours, with a last gain of 2 after 440 s. */
function pretendNight(cwd) {
  const path = join(cwd, "igra.01.checkpoint");
  const checkpoint = JSON.parse(readFileSync(path));
  const score = checkpoint.runs[0].gains.at(-1).score;
  const gains = [[0.01, -2000], [0.9, -300], [20, -40], [100, -2], [440, 0]];
  Object.assign(checkpoint.runs[0], { seconds: 28800, gains: gains.map(([seconds, gap]) => ({ seconds, score: score + gap })) });
  writeFileSync(path, JSON.stringify(checkpoint));
  writeFileSync(join(cwd, "best.csv"), `board,score\nigra.01,${score + 30}\n`);
}

async function openReport(context, rules, viewport, colorScheme = "light") {
  const cwd = mkdtempSync(join(tmpdir(), "samegame-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  const samegame = (line) => execFileSync(program, line.split(" "), { cwd, encoding: "utf8", stdio: "pipe" });
  samegame("generate --count 2 --out-dir .");
  renameSync(join(cwd, "igra.02.in"), join(cwd, `${HOSTILE}.in`));
  samegame(`solve . --playouts 3000 --seed 1 ${rules}`);
  pretendNight(cwd);
  samegame(`report . --best best.csv ${rules}`);
  const page = await browser.newPage({ viewport, colorScheme, offline: true });
  page.on("pageerror", assert.ifError);
  await page.goto(pathToFileURL(join(cwd, "report.html")).href);
  const answer = readFileSync(join(cwd, `${HOSTILE}.out`), "utf8").trim().split("\n").slice(1);
  return { page, answer, boards: JSON.parse(samegame(`check . --json ${rules}`)).boards };
}

/** The board as it is drawn, read back from where its letters stand. */
const drawnBoard = (player) => player.locator(".board").evaluate((svg) => {
  const rows = Array.from({ length: 15 }, () => Array(15).fill("-"));
  for (const letter of svg.querySelectorAll("text")) {
    rows[Math.floor(letter.getAttribute("y") / 10)][Math.floor(letter.getAttribute("x") / 10)] = letter.textContent;
  }
  return rows.map((row) => row.join(""));
});

for (const rules of ["--rules contest", "--rules standard", "--close-columns false --min-group 3", "--rules bubble-breaker", "--rules popstar"]) {
  test(`stepping to the end agrees with check: ${rules}`, async (context) => {
    const { page, boards } = await openReport(context, rules, { width: 1000, height: 800 });
    for (const [index, board] of boards.entries()) {
      await page.getByRole("link", { name: board.board }).click();
      const player = page.locator(`#game-${index} .player`);
      await player.getByRole("button", { name: "Step" }).click();
      assert.equal(await player.locator(".board path").count(), 2, "the next group is marked");
      for (let move = 1; move < board.moves; move++) await page.keyboard.press("ArrowRight");
      assert.deepEqual(await drawnBoard(player), board.final_board);
      assert.equal(await player.locator(".score").textContent(), String(board.score));
    }
  });
}

test("a game for the fewest moves is played to its end, and counted in moves", async (context) => {
  const { page, boards } = await openReport(context, "--rules former", { width: 1000, height: 800 });
  const player = page.locator("#game-0 .player");
  await player.locator("input").fill(String(boards[0].moves));
  assert.deepEqual(await drawnBoard(player), boards[0].final_board);
  assert.equal(await page.locator("tbody td[data-heading='Score']").first().textContent(), `${boards[0].moves} moves`);
});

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

const DESKTOP = { width: 1280, height: 800 };

test("the curve runs to the end of the search, with its late gains and the best known score", async (context) => {
  const { page } = await openReport(context, "--rules contest", DESKTOP);
  await page.getByRole("link", { name: "igra.01" }).click();
  const figure = page.locator("#game-1 figure");
  assert.deepEqual(await figure.locator(".time").allTextContents(), ["1s", "10s", "1m", "10m", "8h"]);
  const [curve, best] = await Promise.all([".curve", "line.best"].map((part) => figure.locator(part).boundingBox()));
  assert.ok(Math.abs(curve.x + curve.width - best.x - best.width) < 8 && best.y < curve.y);
  const heights = await figure.locator("circle").evaluateAll((dots) => dots.map((dot) => dot.getBoundingClientRect().y));
  assert.ok(heights.at(-2) - heights.at(-1) > 8, "a gain of 2 can be seen");
  assert.match(await figure.locator("figcaption").textContent(), /\+2, came after 7m 20s.*7h 53m since/);
});

test("the table has the status columns, and sorts by value", async (context) => {
  const { page } = await openReport(context, "--rules contest", DESKTOP);
  const column = (heading) => page.locator(`tbody td[data-heading='${heading}']`).allTextContents();
  assert.deepEqual(await column("Verdict"), ["worth more time", "slowing"]);
  for (const names of [[HOSTILE, "igra.01"], ["igra.01", HOSTILE]]) {
    await page.getByRole("button", { name: "Searched" }).click();
    assert.deepEqual(await column("Board"), names);
  }
  assert.equal(await page.locator("tr").last().locator("td").first().textContent(), "Total");
});

test("a move can be read off, and picked from the list", async (context) => {
  const { page, answer } = await openReport(context, "--rules contest", DESKTOP);
  const player = page.locator("#game-0 .player");
  assert.equal(await player.locator(".numbers text").count(), 30);
  assert.deepEqual(await player.locator(".moves span").allTextContents(), answer);
  await player.locator(".moves button").nth(7).click();
  assert.match(await player.locator(".next").textContent(), new RegExp(`^Next: ${answer[7]} `));
  assert.equal((await player.locator(".named").allTextContents()).join(" "), answer[7]);
  await player.locator(".moves .large").first().click();
  assert.match(await player.locator(".next").textContent(), /, \d\d tiles/);
});

test("nothing is clipped on a phone or a tablet, and there is a dark theme", async (context) => {
  for (const width of [320, 800, 1040]) {
    const { page } = await openReport(context, "--rules contest", { width, height: 700 }, "dark");
    await page.getByRole("link", { name: "igra.01" }).click();
    const clipped = await page.locator("td, th, button, .status span, svg text").evaluateAll((parts) => parts.filter((part) => {
      const box = part.getBoundingClientRect();
      const frame = (part.ownerSVGElement ?? document.documentElement).getBoundingClientRect();
      const overflows = !part.ownerSVGElement && part.clientWidth > 0 && part.scrollWidth > part.clientWidth + 1;
      return box.width > 0 && (box.left < frame.left - 1 || box.right > frame.right + 1 || overflows);
    }).map((part) => part.textContent));
    assert.deepEqual(clipped, []);
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(20, 23, 26)");
  }
});
